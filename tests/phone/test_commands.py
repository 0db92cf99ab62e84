"""`sentinel phone`, run as a user runs it."""

import os
import re
import signal
import socket
import subprocess
import sys

import pytest

from rig.adb import adb, tool
from sentinel.benchmarks.phone.server import HOST

SENTINEL = [sys.executable, "-m", "sentinel"]


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGTERM])
def test_the_phone_serves_until_a_signal(ending, tmp_path):
    tool("adb")
    env = os.environ | {"TMPDIR": str(tmp_path)}
    with subprocess.Popen(
        [*SENTINEL, "phone"], env=env, stdout=subprocess.PIPE, text=True
    ) as phone:
        try:
            port = next(int(m[1]) for line in phone.stdout if (m := re.search(r"PORT=(\d+)", line)))
            adb(port, "shell", "input tap 150 450")
        finally:
            phone.send_signal(ending)
        assert 'tap 150 450 "Notes" in com.android.launcher3' in phone.stdout.read()
    assert phone.returncode == 0 and not list(tmp_path.iterdir())
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection((HOST, port))


def test_a_taken_port_is_named(adb_server):
    command = [*SENTINEL, "phone", "--port", str(adb_server.port)]
    done = subprocess.run(command, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (2, f"Error: port {adb_server.port} is not free\n")
