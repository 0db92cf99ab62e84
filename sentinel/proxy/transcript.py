"""What a device command printed, and whether it failed. No I/O."""

import regex

from sentinel.adb.wire import Channel, Packet, Packets

MAX_CAPTURE = 32 * 2**20  # A PNG of noise at 1440 by 3200 takes 18 MiB.
_TAIL = 4096

_STATUS_MARKER = regex.compile(rb"X4EXIT:([0-9]{1,3})\s*+\Z")
# Without the shell protocol there is no status, and Android's tools often exit 0 on an error.
_COMPLAINT = regex.compile(
    rb"(?m)^(?:[\w.$]{1,200}(?:Exception|Error)\b|Error\b|ERROR\b|Failure \[|Killed\b"
    rb"|Security exception|\*\* No activities found"
    rb"|.{0,300}: (?:Permission denied|Read-only file system|inaccessible or not found)).*"
)


class Transcript:
    """Follows a command's output. All of it is kept only if asked, and only up to a limit."""

    def __init__(self, packets: bool, keep: bool = False) -> None:
        self.stdout = bytearray() if keep else None
        self.tail = b""
        self._packets = Packets() if packets else None
        self.exit: int | None = None

    def feed(self, data: bytes) -> list[Packet]:
        """Returns the output in `data`, less the exit status."""
        packets = self._packets.feed(data) if self._packets else [Packet(Channel.STDOUT, data)]
        for channel, content in packets:
            if channel == Channel.EXIT:
                self.exit = int.from_bytes(content[:1])
                continue
            self.tail = (self.tail + content[-_TAIL:])[-_TAIL:]
            if channel == Channel.STDOUT and self.stdout is not None:
                self.stdout += content
                if len(self.stdout) > MAX_CAPTURE:
                    self.stdout = None
        return [packet for packet in packets if packet.channel != Channel.EXIT]

    def watch(self, data: bytes) -> bytes:
        self.feed(data)
        return data

    @property
    def status(self) -> int | None:
        """None if the stream carries none, or was cut short."""
        marker = _STATUS_MARKER.search(self.tail[-32:])
        return int(marker[1]) if marker and not self.exit else self.exit

    @property
    def failure(self) -> str | None:
        """The device's complaint, once the output has ended."""
        if complaint := _COMPLAINT.search(self.tail):
            return complaint[0].decode(errors="replace").strip()
        if self.status:
            return f"exit status {self.status}"
        if self._packets and self.exit is None:
            return "the command ended without an exit status"
        return None
