"""Interactive shells, and scripts on standard input.

The client never gets a real shell's input, where a command could queue behind a slow one, or
change what later ones mean. Each command is judged in its turn and run in a new shell.
"""

import shlex
from dataclasses import replace

import regex

from sentinel.adb import wire
from sentinel.adb.decoded import Decoded, Piece
from sentinel.adb.services import Command
from sentinel.adb.shell import decode
from sentinel.core.actions import Unknown
from sentinel.core.errors import SentinelError
from sentinel.proxy.commands import Series, run_command
from sentinel.proxy.net import Relay, Stream
from sentinel.proxy.phones import Phone, Refused
from sentinel.proxy.typed import Typed
from sentinel.proxy.upstream import ask

_PROMPT = b"sentinel $ "
_EXIT = regex.compile(r"exit(?: ++([0-9]{1,3}))?+")
_COMMENT = regex.compile(r"(?:#[^\n]*+)?")
# What a shell remembers. Such a command is repeated at the start of each later one.
_SETTING = regex.compile(
    r"(?P<setting>(?:cd\b|export |umask |set [-+]|\w++=)[^;&|<>()`\n#]*+)"
    r"(?:(?P<operator>;|&&)(?P<rest>.*))?",
    regex.DOTALL,
)
_STOP_ON_ERROR = regex.compile(r"set -[a-df-z]*+e")


def run_script(
    phone: Phone, client: Stream, device: Stream, request: bytes, command: Command, decoded: Decoded
) -> None:
    if decoded.actions or decoded.captures or decoded.after.folders != ("/",):
        unseen = Unknown(command.line, "it opens a shell that the guard cannot follow")
        opaque = replace(decoded, actions=(*decoded.actions, unseen))
        run_command(phone, client, device, request, command, opaque)
    elif phone.enforcing:
        _Script(phone, client, command).run()
    else:
        _record(phone, client, device, request, command)


class _Script:
    def __init__(self, phone: Phone, client: Stream, command: Command) -> None:
        self._phone = phone
        self._client = client
        self._terminal = command.terminal
        self._typed = Typed(command.packets, command.terminal)
        self._series = Series(phone, client, command, self._hear)
        self._settings: list[str] = []
        self._folders: tuple[str, ...] = ("/",)
        self._ended = False

    def run(self) -> None:
        series = self._series
        series.release()
        try:
            while not self._ended and (line := self._next()) is not None:
                try:
                    self._run(line.strip())
                except Refused as refused:
                    series.refuse(str(refused))
                    # The rest of a script counts on what was refused. A person can go on.
                    self._ended = not self._terminal
        except SentinelError as error:
            series.refuse(f"sentinel: {error}")
        series.end()

    def _next(self) -> str | None:
        if self._terminal:
            self._series.say(_PROMPT)
        while True:
            if echo := self._typed.echo():
                self._series.say(echo)
            line = self._typed.command()
            if line is not None or self._typed.closed:
                self._series.interrupted = self._typed.interrupted = False
                return line
            if not (data := self._client.receive()):
                return None
            self._hear(data)

    def _hear(self, data: bytes) -> bytes:
        self._typed.feed(data)
        self._series.interrupted = self._typed.interrupted
        return b""

    def _run(self, line: str) -> None:
        series = self._series
        if _COMMENT.fullmatch(line):
            return
        if leave := _EXIT.fullmatch(line):
            series.status, self._ended = int(leave[1] or series.status), True
            return
        setting = _SETTING.fullmatch(line)
        if setting and not _is_setting(setting["setting"]):
            setting = None
        own = setting["setting"].strip() if setting else Piece(";", line).line(series.status)
        whole = "; ".join([*self._settings, own])
        decoded = decode(whole, self._phone.context_for(whole))
        if not setting and not decoded.actions and decoded.after.folders != self._folders:
            raise Refused("sentinel: in a guarded shell, put `cd` at the start of a line")
        series.run(whole, decoded)
        if setting and not series.status and not decoded.actions:
            self._settings.append(own)
            self._folders = decoded.after.folders
        if setting and setting["rest"] and (setting["operator"] == ";" or not series.status):
            self._run(setting["rest"].strip())
        elif series.status and any(map(_STOP_ON_ERROR.match, self._settings)):
            self._ended = True


def _is_setting(text: str) -> bool:
    """False if it was cut inside quotes, or if it sets a variable for one command only."""
    try:
        words = shlex.split(text)
    except ValueError:
        return False
    return "=" not in words[0] or len(words) == 1


def _record(phone: Phone, client: Stream, device: Stream, request: bytes, command: Command) -> None:
    """Monitor mode: a real shell, whose commands are only journalled."""
    typed = Typed(command.packets, command.terminal)
    context = replace(phone.context, session="terminal" if command.terminal else "script")

    def overhear(data: bytes) -> bytes:
        nonlocal context
        typed.feed(data)
        typed.echo()
        while (line := typed.command()) is not None:
            decoded = decode(line, context)
            context = decoded.after
            if decoded.actions:
                with phone.turn(decoded.actions, client):
                    pass
        return data

    ask(device, request)
    client.send(wire.OKAY)
    Relay(client, device, overhear).run()
