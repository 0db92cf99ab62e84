"""Cutting shell text into commands that can be judged and run one at a time."""

import re
from collections.abc import Sequence
from dataclasses import replace

from sentinel.adb import paths
from sentinel.adb.decoded import Context, Piece
from sentinel.adb.syntax import MAX_LENGTH, Block, Link, parse
from sentinel.adb.words import Simple, is_literal

_REMEMBERED = ("cd", "exec", "exit", "export", "set")
# A new shell would not know the status or the process that these stand for.
_SHELL_STATE = re.compile(r"\$\{?[?!$_]")
_TOKENS = re.compile(
    r"""\$'(?:[^'\\]|\\.)*'? | '[^']*'? | ["$] | \\.? | (?<![^\s;&|(])\#[^\n]*
      | && | \|\|? | [\n;&()] | [^\s'"\\;&|()$]+""",
    re.VERBOSE | re.DOTALL,
)
_TOKENS_IN_QUOTES = re.compile(r"""[^"\\$]+ | \\.? | \$\(? | " """, re.VERBOSE | re.DOTALL)
_OPENING = {"if", "for", "while", "until", "case", "{"}
_CLOSING = {"fi", "done", "esac", "}"}
_BEFORE_COMMAND = {"\n", ";", "&", "&&", "|", "||", "(", ")", "then", "else", "do", "{", "if"}


def pieces(text: str, links: Sequence[Link], context: Context) -> list[Piece]:
    """A line that has been understood, as parts that do the same in one new shell each.

    Empty if there are no such parts, as when one depends on the folder that another entered.
    """
    if any(_is_remembered(link.statement) for link in links):
        return []
    found: list[Piece] = []
    start = 0
    for index, link in enumerate(links):
        if link.operator == "&":
            return []
        if link.operator == "|":
            found[-1] = replace(found[-1], command=text[start : link.end])
            continue
        start = link.start
        alone = all(each.operator == ";" for each in links[index : index + 2])
        inner = _inside(link.statement, text, context) if alone else []
        found += inner or [Piece(link.operator, text[start : link.end])]
    if any(_SHELL_STATE.search(piece.command) and not piece.reports_status for piece in found):
        return []
    return found


def _is_remembered(statement: Simple | Block) -> bool:
    if isinstance(statement, Simple):
        return not statement.words or statement.words[0] in _REMEMBERED
    return statement.kind != "subshell" and any(_is_remembered(e.statement) for e in statement.body)


def _inside(statement: Simple | Block, text: str, context: Context) -> list[Piece]:
    """The parts of a group, a counted loop, `sh -c` or a pushed script."""
    if statement.redirects:
        return []
    if isinstance(statement, Block):
        if statement.kind in ("branches", "while"):
            return []
        body = pieces(text, statement.body, context)
        if statement.kind != "for":
            return body
        uses_variable = any("$" in piece.command for piece in body)
        return [] if uses_variable else body * (statement.turns or 0)
    if statement.assignments or not all(map(is_literal, statement.words)):
        return []
    match statement.words:
        case ["sh", "-c", script]:
            pass
        case ["sh", path] | [path] if path.startswith("/"):
            script = context.scripts.get(paths.normalise(path), "")
        case _:
            return []
    return [] if "$" in script else pieces(script, parse(script), context)


def take_command(buffer: str) -> tuple[str, str] | None:
    """The first complete command of a shell's input, and the rest. None if more must come.

    This only proposes where to cut: a part that is not complete after all decodes to `Unknown`.
    """
    opened: list[str] = []
    at, previous = 0, "\n"
    while True:
        quoted = opened[-1:] == ['"']
        found = (_TOKENS_IN_QUOTES if quoted else _TOKENS).search(buffer, at, MAX_LENGTH)
        if not found:
            break
        at, token, leads = found.end(), found[0], previous in _BEFORE_COMMAND and not quoted
        if token == '"' if quoted else token == ")" or (leads and token in _CLOSING):
            del opened[-1:]
        elif token == "$(" or (not quoted and token in '("') or (leads and token in _OPENING):
            opened.append(token)
        elif token == "\n" and previous in ("&&", "||", "|"):
            continue
        elif token == "\n" and not opened:
            return buffer[:at], buffer[at:]
        if token != "\\\n" and not token.startswith("#"):
            previous = "(" if token == "$(" else token
    return (buffer, "") if len(buffer) > MAX_LENGTH else None
