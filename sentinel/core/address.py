"""An adb server's address."""

from sentinel.core.errors import InputError


def parse_address(text: str) -> tuple[str, int]:
    """`HOST:PORT`, or a port alone for this machine."""
    host, _, port = text.strip().removeprefix("tcp:").rpartition(":")
    if not (port.isdecimal() and len(port) <= 5 and 0 < int(port) < 2**16):
        raise InputError(f"{text!r} is not HOST:PORT, such as 127.0.0.1:5037")
    return host.strip("[]") or "127.0.0.1", int(port)
