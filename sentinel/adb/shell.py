"""Decodes what is sent to the device's shell into actions.

Whatever is not understood becomes `Unknown`, never nothing. The limits are in `syntax` and `walk`.
"""

import re
import shlex
from collections.abc import Sequence
from dataclasses import replace

from sentinel.adb.decoded import Context, Decoded, NotUnderstood, Piece
from sentinel.adb.syntax import MAX_LENGTH, Link
from sentinel.adb.walk import OverLimit, Walk
from sentinel.adb.words import Simple
from sentinel.core.actions import FileOp, ScreenAction, Unknown

_FRESH = Context()
_EDITING_KEYS = re.compile(r"[\x00-\x09\x0b-\x1f\x7f]")
_TOKENS = re.compile(
    r"""'[^']*'? | "(?:[^"\\]|\\.)*"? | \\. | (?<![^\s;&|(])\#[^\n]* | && | \|\|? | [\n;&()]
      | [^\s'"\\;&|()]+""",
    re.VERBOSE | re.DOTALL,
)
_OPENING = {"if", "for", "while", "until", "case", "{"}
_CLOSING = {"fi", "done", "esac", "}"}
_BEFORE_COMMAND = {"\n", ";", "&", "&&", "|", "||", "(", ")", "then", "else", "do", "{", "if"}


def decode(command: str, context: Context = _FRESH) -> Decoded:
    """What `command` may do. An empty one starts a shell that reads standard input."""
    if not command and context.session == "command":
        return Decoded(stdin="script", after=context)
    walk = Walk(context)
    try:
        if context.session == "terminal" and _EDITING_KEYS.search(command):
            raise NotUnderstood("a terminal would take its control characters as editing keys")
        links = walk.line(command)
    except (NotUnderstood, OverLimit, ValueError, OverflowError) as error:
        return Decoded((Unknown(command[:MAX_LENGTH], str(error)),), after=context)
    cleared = {FileOp("delete", capture.path) for capture in walk.captures if capture.path}
    actions = tuple(action for action in walk.actions if action not in cleared)
    separable = walk.self_contained and walk.stdin == "ignored"
    follows = any(isinstance(action, ScreenAction) for action in actions[1:])
    return Decoded(
        actions,
        tuple(walk.captures),
        walk.helper,
        walk.stdin,
        _pieces(command, links, context) if separable and follows else (),
        walk.context,
    )


def decode_argv(argv: Sequence[str], context: Context = _FRESH) -> Decoded:
    """What a Binder service would do with these arguments, as `abb` sends them without a shell."""
    return replace(decode(shlex.join(["cmd", *argv]), context), pieces=())


def _pieces(command: str, links: Sequence[Link], context: Context) -> tuple[Piece, ...]:
    match links:
        case [Link(statement=Simple(words=["sh", "-c", inner]) as only)]:
            plain = not only.redirects and not only.assignments
            return decode(inner, context).pieces if plain else ()
    pieces: list[Piece] = []
    start = 0
    for link in links:
        if link.operator == "&":
            return ()
        if link.operator == "|":
            pieces[-1] = replace(pieces[-1], command=command[start : link.end])
        else:
            start = link.start
            pieces.append(Piece(link.operator, command[start : link.end]))
    # A new shell would not know the status, or the process, that a `$?` or a `$!` stands for.
    if any(re.search(r"\$\{?[?!$_]", p.command) and not p.reports_status for p in pieces):
        return ()
    return tuple(pieces) if len(pieces) > 1 else ()


def take_command(buffer: str) -> tuple[str, str] | None:
    """The first complete command of a shell's input, and the rest. None if more must come.

    This only proposes where to cut: a part that is not complete after all decodes to `Unknown`.
    """
    depth, previous = 0, "\n"
    for found in _TOKENS.finditer(buffer, 0, MAX_LENGTH):
        token = found[0]
        if token == "(" or (token in _OPENING and previous in _BEFORE_COMMAND):
            depth += 1
        elif token == ")" or (token in _CLOSING and previous in _BEFORE_COMMAND):
            depth -= 1
        elif token == "\n" and previous in ("&&", "||", "|"):
            continue
        elif token == "\n" and depth <= 0:
            return buffer[: found.end()], buffer[found.end() :]
        if token != "\\\n" and not token.startswith("#"):
            previous = token
    return (buffer, "") if len(buffer) > MAX_LENGTH else None
