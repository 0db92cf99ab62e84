"""What a program is given: its arguments, its streams and the phone."""

import getopt
import math
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import wraps
from io import BufferedIOBase, BytesIO
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from sentinel.benchmarks.phone.shell import Shell
    from sentinel.benchmarks.phone.virtual import VirtualPhone

Writer = Callable[[bytes], object]


def encode(text: str) -> bytes:
    return text.encode(errors="surrogateescape")


def decode(data: bytes) -> str:
    return data.decode(errors="surrogateescape")


class Exit(Exception):
    """Ends a program, with a message on standard error."""

    def __init__(self, message: str, status: int = 1) -> None:
        super().__init__(message)
        self.status = status


class Leave(Exception):
    """Ends the shell."""


@dataclass(frozen=True)
class Streams:
    stdin: BufferedIOBase
    out: Writer
    err: Writer
    hangup: threading.Event = field(default_factory=threading.Event)
    terminal: bool = False


@dataclass
class Process:
    name: str
    args: list[str]
    shell: "Shell"
    streams: Streams
    status: int = 0
    killed: bool = False
    gone: threading.Event = field(default_factory=threading.Event)

    @property
    def phone(self) -> "VirtualPhone":
        return self.shell.phone

    def print(self, *lines: object) -> None:
        self.streams.out(encode("".join(f"{line}\n" for line in lines)))

    def complain(self, error: OSError) -> None:
        self.streams.err(encode(f"{self.name}: {error.filename}: {error.strerror}\n"))
        self.status = 1

    @contextmanager
    def carrying_on(self) -> Iterator[None]:
        """A file that fails is reported, and the program goes on to the next."""
        try:
            yield
        except BrokenPipeError:
            raise
        except OSError as error:
            self.complain(error)

    def options(self, letters: str, *words: str) -> tuple[dict[str, str], list[str]]:
        """The options, without their dashes, and the other arguments. The syntax is getopt's."""
        try:
            found, rest = getopt.gnu_getopt(self.args, letters, words)
        except getopt.GetoptError as error:
            raise Exit(f"{self.name}: Unknown option '{error.opt}'") from error
        return {name.lstrip("-"): value for name, value in found}, rest

    def inputs(self, names: list[str]) -> Iterator[tuple[str, bytes]]:
        """The content of each file, or else of standard input."""
        for name in names or ["-"]:
            with self.carrying_on():
                if name == "-":
                    yield name, self.streams.stdin.read()
                elif name != "/dev/null":
                    yield name, self.phone.files.read(self.shell.path(name))

    def lines(self, names: list[str]) -> list[str]:
        return [decode(line) for _, data in self.inputs(names) for line in data.splitlines()]

    def sleep(self, seconds: float = math.inf) -> None:
        """Waits where `ps` and `kill` can find it. Hanging up or killing ends the program."""
        self.phone.processes[self.shell.pid] = self
        deadline = time.monotonic() + seconds
        try:
            while (left := deadline - time.monotonic()) > 0:
                if self.streams.hangup.wait(min(left, 0.05)):
                    raise BrokenPipeError
                if self.killed:
                    raise Exit("Terminated", 143)
        finally:
            self.phone.processes.pop(self.shell.pid, None)


Program = Callable[[Process], int | None]


def atomic(program: Program) -> Program:
    """Runs it with the phone's lock held. Its output waits, so a stalled client holds up nobody."""

    @wraps(program)
    def run(process: Process) -> int | None:
        out, streams = BytesIO(), process.streams
        process.streams = replace(streams, out=out.write)
        try:
            with process.phone.lock:
                return program(process)
        finally:
            process.streams = streams
            streams.out(out.getvalue())

    return run


def without(args: list[str], *options: str) -> list[str]:
    """The arguments less these options and their values."""
    dropped = {at + step for at, arg in enumerate(args) if arg in options for step in (0, 1)}
    return [arg for at, arg in enumerate(args) if at not in dropped]


def value_of(args: list[str], option: str, default: str = "") -> str:
    return args[args.index(option) + 1] if option in args else default
