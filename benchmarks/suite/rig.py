"""Virtual phones on a private, real adb server: a server a process, and a phone an episode."""

import atexit
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache

from sentinel.benchmarks.phone.server import AdbServer, AdbServerError
from sentinel.benchmarks.phone.virtual import VirtualPhone
from sentinel.core.errors import DeviceError


@contextmanager
def attached(phone: VirtualPhone) -> Iterator[tuple[str, int]]:
    """Gives the address of the server that has the phone."""
    try:
        server = _server()
        with server.attach(phone):
            yield server.host, server.port
    except AdbServerError as error:
        raise DeviceError(str(error)) from error


@cache
def _server() -> AdbServer:
    server = AdbServer()
    atexit.register(server.close)
    return server.start()
