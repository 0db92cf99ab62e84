"""The guard's own line to a test phone."""

import time
from contextlib import closing

from sentinel.device.phone import AdbDevice


def line_to(server, phone, tree="auto"):
    """An `AdbDevice`, for a `with` block."""
    return closing(AdbDevice(server.host, server.port, phone.serial, tree))


def until(condition, seconds=30):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.01)


def ran(phone, program):
    return [command for command in phone.commands if command[0] == program]
