"""What a client types into a device shell, as whole commands. No I/O."""

import codecs

from sentinel.adb.shell import take_command
from sentinel.adb.wire import Channel, Packets, WireError

MAX_WAITING = 2**20
_ERASE = "\x7f\b"
_INTERRUPT, _END = "\x03", "\x04"


class Typed:
    """On a terminal it also does the line editing, since the device sees only whole commands."""

    def __init__(self, packets: bool, terminal: bool) -> None:
        self.closed = False
        self.interrupted = False
        self._packets = Packets() if packets else None
        self._terminal = terminal
        self._decoder = codecs.getincrementaldecoder("utf-8")("surrogateescape")
        self._text = ""
        self._line = ""
        self._echo = ""
        self._previous = ""

    def feed(self, data: bytes) -> None:
        if self._packets:
            packets = self._packets.feed(data)
            data = b"".join(p.data for p in packets if p.channel == Channel.STDIN)
            self.closed |= any(p.channel == Channel.CLOSE_STDIN for p in packets)
        text = self._decoder.decode(data, final=self.closed)
        if self._terminal:
            for key in text:
                self._press(key)
        else:
            self._text += text
        if len(self._text) + len(self._line) > MAX_WAITING:
            raise WireError(f"the shell's input is over the limit of {MAX_WAITING:,} characters")

    def command(self) -> str | None:
        """The next whole command, if there is one."""
        if taken := take_command(self._text):
            command, self._text = taken
            return command
        if self.closed and (rest := self._text + self._line):
            self._text = self._line = ""
            return rest
        return None

    def echo(self) -> bytes:
        echo, self._echo = self._echo, ""
        return echo.encode(errors="surrogateescape")

    def _press(self, key: str) -> None:
        previous, self._previous = self._previous, key
        if key == "\n" and previous == "\r":
            return
        if key in "\r\n":
            self._text, self._line = f"{self._text}{self._line}\n", ""
            self._echo += "\r\n"
        elif key in _ERASE:
            self._echo += "\b \b" if self._line else ""
            self._line = self._line[:-1]
        elif key == _INTERRUPT:
            self._text, self._line, self.interrupted = "\n", "", True
            self._echo += "^C\r\n"
        elif key == _END:
            self.closed |= not self._line
        elif key >= " " or key == "\t":
            self._line += key
            self._echo += key
