"""Real adb clients, pointed at a port of the test's own."""

import os
import shutil
import subprocess

import adbutils
import pytest

from sentinel.benchmarks.phone.server import HOST, NO_SCANNING, bundled_adb, client_environment


def tool(name):
    """The path of a program that the test needs."""
    return shutil.which(name) or pytest.skip(f"missing tool: {name}")


def adb_binary(which="system"):
    """`system` is the adb on PATH (29 on Debian 12), and `bundled` is adbutils' (36)."""
    if which == "system":
        return tool("adb")
    return bundled_adb() or pytest.skip("missing tool: the adb in adbutils' wheel")


def environment(port):
    """For a child process whose adb clients should all use `port`."""
    return os.environ | NO_SCANNING | client_environment(port)


def adb(port, *args, serial=None, which="system", text=True, timeout=60, **options):
    """Runs the adb command and returns its CompletedProcess. It never starts a server."""
    command = [adb_binary(which), *(["-s", serial] if serial else []), *map(str, args)]
    if "input" not in options:
        options.setdefault("stdin", subprocess.DEVNULL)
    return subprocess.run(
        command, env=environment(port), capture_output=True, text=text, timeout=timeout, **options
    )


def device(port, serial):
    """An adbutils device."""
    return adbutils.AdbClient(HOST, port, socket_timeout=60).device(serial)


def automator(port, serial):
    """A uiautomator2 device. Its server runs until `stop_uiautomator()`, or the phone closes."""
    import uiautomator2

    return uiautomator2.connect(device(port, serial))
