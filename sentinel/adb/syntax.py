"""The structure of a shell line, from tree-sitter's grammar for bash.

Android's shell is mksh, and the grammar has quirks of its own. So it is trusted only to group:
any node that is not listed here is refused, and so is any character that no node accounts for.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal, get_args

import tree_sitter_bash
from tree_sitter import Language, Node, Parser

from sentinel.adb.decoded import NotUnderstood
from sentinel.adb.words import Opaque, Redirect, Simple, is_literal, read_simple

MAX_LENGTH = 65_536
"""Characters in a command or script. An adb request cannot be longer."""
MAX_OPERATORS = 2_000
"""The parser's recovery from errors is quadratic in these."""
MAX_DEPTH = 16
"""Levels of groups, substitutions, wrappers and `sh -c`."""


Operator = Literal[";", "&&", "||", "|", "&"]
Kind = Literal["subshell", "group", "branches", "for", "while"]


@dataclass(frozen=True, slots=True)
class Link:
    """A statement in a chain, with the operator before it."""

    operator: Operator
    statement: "Simple | Block"
    start: int
    end: int


@dataclass(frozen=True, slots=True)
class Block:
    kind: Kind
    body: tuple[Link, ...]
    header: Simple | None = None
    """A `for` loop's variable, `in` and values."""
    redirects: tuple[Redirect, ...] = ()

    @property
    def turns(self) -> int | None:
        """How often the body runs at most, if that is known."""
        if self.header is None:
            return None if self.kind == "while" else 1
        values = self.header.words[2:]
        if len(values) == 1 and isinstance(values[0], Opaque):
            counted = _COUNTING.fullmatch(values[0])
            turns = int(counted[2]) - int(counted[1] or 1) + 1 if counted else 0
            return turns if turns > 0 else None
        return len(values) if values and all(map(is_literal, values)) else None


_BASH = Language(tree_sitter_bash.language())
_SIMPLE = {
    "command",
    "declaration_command",
    "redirected_statement",
    "unset_command",
}
_BLOCKS: dict[str, Kind] = {
    "subshell": "subshell",
    "compound_statement": "group",
    "if_statement": "branches",
    "for_statement": "for",
    "while_statement": "while",
}
_TRANSPARENT = {"list", "pipeline", "do_group", "elif_clause", "else_clause"}
_OPENERS = {"(", "{", "if", "then", "elif", "else", "while", "until", "do"}
_CLOSERS = {")", "}", "fi", "done"}
_OPERATORS: dict[str, Operator] = {each: each for each in get_args(Operator)}
_COUNTING = re.compile(r"(?:\$\(|`)seq (?:([0-9]{1,4}) )?([0-9]{1,4})[)`]")
_GAP = re.compile(r"(?:[ \t]\\\n|[ \t\n])*")
_SPECIAL = re.compile(r"""[;&|()<>\n`]""")

# What is ordinary inside a word for mksh, but trips the grammar. Words are read from the original.
_DISTRACTIONS = re.compile(
    r"""[ \t]\\\n | \\[^'\n] | \$(?![('])  | [^\t\n -~] | [][=~^%*?@+-]
      | (?<=[^\s;&|()])[\#{}!] | [{!](?!\s) | \}(?![\s;&|)<>]|$)""",
    re.VERBOSE,
)


def parse(line: str) -> tuple[Link, ...]:
    if len(line) > MAX_LENGTH:
        raise NotUnderstood(f"longer than {MAX_LENGTH} characters")
    if "\0" in line or line.endswith("\\\n"):
        raise NotUnderstood("it holds a NUL or is cut short")
    masked = _DISTRACTIONS.sub(lambda m: "   " if len(m[0]) == 3 else "_" * len(m[0]), line)
    if len(_SPECIAL.findall(masked)) > MAX_OPERATORS:
        raise NotUnderstood(f"more than {MAX_OPERATORS} operators")
    root = Parser(_BASH).parse(masked.encode() + b"\n").root_node
    if root.has_error:
        raise NotUnderstood("not valid shell syntax")
    return _Builder(line, masked, root).chain(root.children, 0, len(line), 0)


class _Builder:
    def __init__(self, line: str, masked: str, root: Node) -> None:
        self.line, self.masked = line, masked
        self.ends = dict(_substitutions(root)) if "$(" in masked else {}

    def chain(self, nodes: Sequence[Node], at: int, end: int, depth: int) -> tuple[Link, ...]:
        if depth > MAX_DEPTH:
            raise NotUnderstood(f"nested more than {MAX_DEPTH} deep")
        links: list[Link] = []
        operator: Operator | None = ";"
        for node, stop in _flatten(nodes):
            if self.ends_line(at, node.start_byte):
                operator = operator or ";"
            at, text = stop, self.line[node.start_byte : stop]
            if node.type == "comment" and "\n" not in text:
                continue
            if text in _OPERATORS and not node.is_named:
                operator = _OPERATORS[text]
            elif text in _OPENERS | _CLOSERS and not node.is_named:
                operator = "&" if operator == "&" else ";"
            elif operator is None:
                raise NotUnderstood("not valid shell syntax")
            else:
                links.append(Link(operator, self.statement(node, stop, depth), node.start_byte, at))
                operator = None
        self.ends_line(at, end)
        if operator == "&":
            links.append(Link("&", Simple(), end, end))
        return tuple(links)

    def ends_line(self, start: int, end: int) -> bool:
        """Whether the gap between two nodes holds a line break. It may hold only blanks."""
        if start > end or not _GAP.fullmatch(self.line, start, end):
            raise NotUnderstood("not valid shell syntax")
        return "\n" in self.masked[start:end]

    def statement(self, node: Node, stop: int, depth: int) -> Simple | Block:
        if node.type in _SIMPLE:
            return read_simple(self.line, node.start_byte, stop, self.ends)
        if node.type not in _BLOCKS:
            raise NotUnderstood(f"{node.type.replace('_', ' ')} is not supported")
        children, start, header = node.children, node.start_byte, None
        if node.type == "for_statement":
            *words, body = (child for child in children if child.type != ";")
            if words[0].type != "for":
                raise NotUnderstood("select is not supported")
            start = words[-1].end_byte
            header = read_simple(self.line, words[0].end_byte, start, self.ends)
            children = [*(child for child in children if child.type == ";"), body]
        body_links = self.chain(children, start, node.end_byte, depth + 1)
        block = Block(_BLOCKS[node.type], body_links, header)
        tail = read_simple(self.line, node.end_byte, stop, self.ends)
        if (
            tail.words
            or tail.assignments
            or tail.substitutions
            or self.line.startswith("((", start)
        ):
            raise NotUnderstood("not valid shell syntax")
        return replace(block, redirects=tuple(tail.redirects))


def _flatten(nodes: Sequence[Node]) -> Iterator[tuple[Node, int]]:
    """Statements and operators in order, each with where it stops.

    The grammar hangs a redirection on a whole list. It belongs to the last statement.
    """
    pending = [(node, node.end_byte) for node in reversed(nodes)]
    while pending:
        node, stop = pending.pop()
        if node.type == "redirected_statement" and (body := node.child_by_field_name("body")):
            pending.append((body, stop))
        elif node.type in _TRANSPARENT:
            *others, last = node.children
            pending.append((last, stop if stop != node.end_byte else last.end_byte))
            pending.extend((child, child.end_byte) for child in reversed(others))
        else:
            yield node, stop


def _substitutions(root: Node) -> Iterator[tuple[int, int]]:
    pending = [root]
    while pending:
        node = pending.pop()
        if node.type == "command_substitution":
            # Inside a string, the node may begin with the blanks before the `$(`.
            yield node.children[0].end_byte - 2, node.end_byte
        else:
            pending.extend(node.children)
