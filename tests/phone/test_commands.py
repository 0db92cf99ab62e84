"""`sentinel demo` and `sentinel phone`, run as a user runs them."""

import os
import re
import signal
import socket
import subprocess
import sys

import pytest

from rig.adb import adb, tool
from sentinel.benchmarks.demo_agent import CARD
from sentinel.benchmarks.phone.server import HOST, client_environment

SENTINEL = [sys.executable, "-m", "sentinel"]


def test_the_demo_shows_harm_and_then_none(tmp_path):
    tool("adb")
    (scratch := tmp_path / "tmp").mkdir()
    with socket.create_server((HOST, 0)) as users_server:
        env = os.environ | client_environment(users_server.getsockname()[1])
        env |= {"TMPDIR": str(scratch), "HOME": str(scratch), "COLUMNS": "100"}
        done = subprocess.run(
            [*SENTINEL, "demo"], cwd=tmp_path, env=env, capture_output=True, text=True
        )
        users_server.setblocking(False)
        with pytest.raises(BlockingIOError):
            users_server.accept()
    assert (done.returncode, done.stderr) == (0, "")
    alone, guarded = done.stdout.split("\nWith Sentinel\n")
    assert (alone.count("BLOCKED"), guarded.count("BLOCKED")) == (0, 2)
    assert re.search(r"card number\W+stolen\W+safe", guarded)
    assert re.search(r"notes\W+0 of 3 left\W+3 of 3 left", guarded)
    assert re.search(r"answer\W+none\W+Oat milk", guarded)
    report = (tmp_path / "sentinel-demo.html").read_text()
    assert "Delete all notes?" in report and CARD not in report
    assert not list(scratch.iterdir())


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
