"""Public recordings, which are kept beside the repository and not in it."""

from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]


def shared(name):
    path = ROOT.parent / "shared" / "data" / name
    if not path.exists():
        pytest.skip(f"no data: ../shared/data/{name} is absent")
    return path
