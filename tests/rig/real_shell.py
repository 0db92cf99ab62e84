"""The phone with real mksh and toybox, for tests that skip where it cannot run."""

from contextlib import contextmanager

import pytest

from sentinel.benchmarks.phone import real_shell


@contextmanager
def _skipping():
    try:
        yield
    except real_shell.MissingTool as missing:
        pytest.skip(f"missing tool: {missing}")


class RealShellPhone(real_shell.RealShellPhone):
    __init__ = _skipping()(real_shell.RealShellPhone.__init__)
    start = _skipping()(real_shell.RealShellPhone.start)
