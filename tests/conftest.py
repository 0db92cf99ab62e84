"""Fixtures for every test, and a net that keeps them all away from the user's own adb server."""

import os
import socket
import sys
from contextlib import ExitStack
from pathlib import Path

import pytest

from rig.adb import adb_binary
from rig.real_shell import RealShellPhone
from sentinel.benchmarks.phone.server import HOST, NO_SCANNING, AdbServer, client_environment
from sentinel.benchmarks.phone.virtual import VirtualPhone

USERS_PORT = 5037


def pytest_configure(config):
    """By default every client, here or in a child, finds a port that refuses it."""
    dead_end = socket.socket()
    dead_end.bind((HOST, 0))  # Never listened on, and held so that no server can take it.
    config.add_cleanup(dead_end.close)
    os.environ.update(NO_SCANNING | client_environment(dead_end.getsockname()[1]))
    os.environ.pop("ANDROID_SERIAL", None)
    sys.addaudithook(_refuse_users_port)


def _refuse_users_port(event, args):
    if event in ("socket.connect", "socket.bind"):
        reaches = isinstance(args[1], tuple) and args[1][1] == USERS_PORT
    elif event == "subprocess.Popen" and Path(os.fsdecode(args[0])).name == "adb":
        reaches = any(str(arg).rpartition(":")[2] == str(USERS_PORT) for arg in args[1])
    else:
        return
    if reaches:
        pytest.fail(f"a test may use port {USERS_PORT} only in a network namespace of its own")


@pytest.fixture(scope="session")
def adb_server():
    """One real adb server for this test process. To stop or restart one, make your own."""
    with AdbServer(adb_binary()) as server:
        yield server


@pytest.fixture
def attach(adb_server):
    """Starts a phone and connects it, until the test ends."""
    with ExitStack() as stack:
        yield lambda phone: stack.enter_context(adb_server.attach(phone))


@pytest.fixture
def phone(attach):
    return attach(VirtualPhone())


@pytest.fixture
def real_shell_phone(attach, tmp_path_factory):
    """Like `phone`, but its shell is real mksh and toybox, and its files are on disk."""
    return attach(RealShellPhone(tmp_path_factory.mktemp("phone")))


@pytest.fixture(params=["phone", "real_shell_phone"])
def either_phone(request):
    return request.getfixturevalue(request.param)


@pytest.fixture(params=["system", "bundled"])
def which_adb(request):
    """Runs the test with each adb client. Pass it to `rig.adb.adb` as `which`."""
    return request.param
