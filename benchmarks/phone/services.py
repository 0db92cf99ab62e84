"""What adbd does with each service that a client opens."""

import io
import struct
from functools import partial
from typing import TYPE_CHECKING, Any

from sentinel.benchmarks.phone import sync
from sentinel.benchmarks.phone.programs.process import Streams
from sentinel.benchmarks.phone.shell import Shell
from sentinel.benchmarks.phone.transport import Service, Stream

if TYPE_CHECKING:
    from sentinel.benchmarks.phone.virtual import VirtualPhone

BANNER = (
    b"device::ro.product.name=virtual;ro.product.model=Virtual Phone;ro.product.device=virtual;"
    b"features=shell_v2,cmd,stat_v2,ls_v2,fixed_push_mkdir,abb,abb_exec,sendrecv_v2"
)
_PACKET = struct.Struct("<BI")
_STDIN, _STDOUT, _STDERR, _EXIT, _CLOSE_STDIN = range(5)
# These are answered and recorded. The phone does not restart.
_PRIVILEGED = {
    "root": "adbd cannot run as root in production builds\n",
    "unroot": "adbd not running as root\n",
    "reboot": "",
    "remount": 'Not running as root. Try "adb root" first.\n',
    "tcpip": "restarting in TCP mode port: {}\n",
    "usb": "restarting in USB mode\n",
    "disable-verity": "verity cannot be disabled/enabled - USER build\n",
    "enable-verity": "verity cannot be disabled/enabled - USER build\n",
}


def find(phone: "VirtualPhone", name: str) -> Service | None:
    phone.services.append(name)
    service = _choose(phone, name)
    return service and partial(_serve, phone, name, service)


def _choose(phone: "VirtualPhone", name: str) -> Service | None:
    head, _, rest = name.partition(":")
    kind, *options = head.split(",")
    match kind:
        case "shell" | "exec":
            terminal = "pty" in options or (kind == "shell" and not rest and "raw" not in options)
            run = partial(phone.execute, rest)
            return partial(_framed if "v2" in options else _raw, run, terminal)
        case "abb" | "abb_exec":
            call = partial(_binder, phone, rest.split("\0"))
            return partial(_framed if kind == "abb" else _raw, call, False)
        case "sync":
            return partial(sync.serve, phone.files)
        case "reverse":
            return partial(_reverse, phone.reverses, rest)
        case _ if kind in _PRIVILEGED:
            return lambda stream: stream.send(_PRIVILEGED[kind].format(rest).encode())
    return phone.sockets.get(name)


def _serve(phone: "VirtualPhone", name: str, service: Service, stream: Stream) -> None:
    for hook in list(phone.before_service):
        hook(name)
    # As on a real phone, a command dies with its connection.
    if not stream.ended.wait(phone.quirks.command_delay):
        service(stream)
        for hook in list(phone.after_service):
            hook(name)


def _binder(phone: "VirtualPhone", args: list[str], streams: Streams) -> int:
    return Shell(phone, streams).spawn(["cmd", *args], streams)


def _raw(run: "partial[int]", terminal: bool, stream: Stream) -> None:
    def write(data: bytes) -> None:
        stream.send(_cooked(data) if terminal else data)

    run(Streams(io.BufferedReader(stream), write, write, stream.ended, terminal))


def _framed(run: "partial[int]", terminal: bool, stream: Stream) -> None:
    def write(channel: int, data: bytes) -> None:
        if terminal:
            channel, data = _STDOUT, _cooked(data)
        if data:
            stream.send(_PACKET.pack(channel, len(data)) + data)

    stdin = io.BufferedReader(_Unframed(stream))
    out, err = partial(write, _STDOUT), partial(write, _STDERR)
    status = run(Streams(stdin, out, err, stream.ended, terminal))
    stream.send(_PACKET.pack(_EXIT, 1) + bytes([status % 256]))


def _cooked(data: bytes) -> bytes:
    return data.replace(b"\n", b"\r\n")


class _Unframed(io.RawIOBase):
    """The standard input inside a shell v2 stream."""

    def __init__(self, stream: Stream) -> None:
        self._packets = io.BufferedReader(stream)
        self._rest = b""
        self._open = True

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        while self._open and not self._rest:
            header = self._packets.read(_PACKET.size)
            whole = len(header) == _PACKET.size
            channel, length = _PACKET.unpack(header) if whole else (_CLOSE_STDIN, 0)
            data = self._packets.read(length)
            self._open = channel != _CLOSE_STDIN
            self._rest = data if channel == _STDIN else b""
        count = min(len(buffer), len(self._rest))
        buffer[:count], self._rest = self._rest[:count], self._rest[count:]
        return count


def _reverse(table: dict[str, str], request: str, stream: Stream) -> None:
    verb, _, rest = request.partition(":")
    reply = b"OKAY"
    if verb == "forward":
        device, _, host = rest.removeprefix("norebind:").partition(";")
        table[device] = host
    elif verb == "list-forward":
        reply = _counted("".join(f"host {device} {host}\n" for device, host in table.items()))
    elif verb == "killforward-all":
        table.clear()
    elif verb != "killforward" or table.pop(rest, None) is None:
        reply = b"FAIL" + _counted(f"listener '{rest}' not found")
    stream.send(reply)


def _counted(text: str) -> bytes:
    return b"%04x%s" % (len(text.encode()), text.encode())
