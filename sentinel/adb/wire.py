"""The framing of adb's client-server protocol and of its shell protocol. No I/O.

A request is four hex digits of length, then that many bytes. The answer is `OKAY`, or `FAIL` and
a framed reason. After `OKAY` the connection belongs to the service that was asked for.
"""

import struct
from enum import IntEnum
from typing import NamedTuple

import regex

from sentinel.core.errors import SentinelError

OKAY = b"OKAY"
FAIL = b"FAIL"
MAX_FRAME = 0xFFFF
MAX_PACKET = 2**20  # adb's own MAX_PAYLOAD.

_LENGTH = regex.compile(rb"[0-9a-fA-F]{4}")
_PACKET_HEADER = struct.Struct("<BI")


class WireError(SentinelError):
    """The peer broke the protocol, or went past a limit."""


def frame(payload: bytes) -> bytes:
    if len(payload) > MAX_FRAME:
        raise WireError(f"the request is over adb's limit of {MAX_FRAME:,} bytes")
    return b"%04x%b" % (len(payload), payload)


def frame_length(header: bytes) -> int:
    # int() alone would also take a sign, spaces and underscores, which adb reads differently.
    if not _LENGTH.fullmatch(header):
        raise WireError(f"a frame starts with four hex digits of length, not {header!r}")
    return int(header, 16)


def ascii_line(reason: str) -> bytes:
    """Clients decode errors in their locale's encoding, and some crash on anything but ASCII."""
    return reason.encode("ascii", "backslashreplace")[:4000]


def failure(reason: str) -> bytes:
    return FAIL + frame(ascii_line(reason))


class Channel(IntEnum):
    STDIN = 0
    STDOUT = 1
    STDERR = 2
    EXIT = 3
    CLOSE_STDIN = 4
    RESIZE = 5


class Packet(NamedTuple):
    """One message of the shell protocol, version 2."""

    channel: int
    data: bytes = b""

    def encode(self) -> bytes:
        return _PACKET_HEADER.pack(self.channel, len(self.data)) + self.data


class Packets:
    """Reassembles shell packets, however the stream is cut."""

    def __init__(self) -> None:
        self._buffer = bytearray()

    def feed(self, data: bytes) -> list[Packet]:
        self._buffer += data
        packets = []
        while len(self._buffer) >= _PACKET_HEADER.size:
            channel, size = _PACKET_HEADER.unpack_from(self._buffer)
            if size > MAX_PACKET:
                raise WireError(f"a shell packet is over the limit of {MAX_PACKET:,} bytes")
            end = _PACKET_HEADER.size + size
            if len(self._buffer) < end:
                break
            packets.append(Packet(channel, bytes(self._buffer[_PACKET_HEADER.size : end])))
            del self._buffer[:end]
        return packets
