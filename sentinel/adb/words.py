"""Splits one simple command into words and redirections, and unquotes them as mksh does."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field

from sentinel.adb.decoded import NotUnderstood

MAX_WORDS = 2_000
"""In one simple command."""


class Glob(str):
    """A word with a wildcard outside quotes."""


class Opaque(str):
    """A word, as written, whose value only the device knows. It may become any number of words."""


def is_literal(word: str) -> bool:
    return not isinstance(word, Glob | Opaque)


@dataclass(frozen=True, slots=True)
class Redirect:
    descriptor: str
    """As written before the operator, so often empty."""
    operator: str
    target: str


@dataclass(slots=True)
class Simple:
    assignments: dict[str, str] = field(default_factory=dict)
    words: list[str] = field(default_factory=list)
    redirects: list[Redirect] = field(default_factory=list)
    substitutions: list[str] = field(default_factory=list)
    """The commands inside `$(...)` and backquotes, which run first."""


_BLANKS = re.compile(r"(?:[ \t]\\\n|[ \t])*")
_REDIRECT = re.compile(r"(\d*)(&>>|&>|>>|>&|>\||<&|<>|<<|>|<)")
_ASSIGNMENT = re.compile(r"([A-Za-z_][A-Za-z0-9_]*)=")
_PLAIN = re.compile(r"""[^ \t\n;&|()<>'"`$\\]+""")
_SINGLE = re.compile(r"'([^']*)'")
_IN_DOUBLE = re.compile(r"""[^"`$\\]+|\\(?![$`"\\\n])""")
_ESCAPE = re.compile(r"\\([^\n])")
_BACKQUOTES = re.compile(r"`([^`\\]*)`")
_VARIABLE = re.compile(r"\$(?:[A-Za-z_][A-Za-z0-9_]*|[0-9?$!#@*-]|\{[A-Za-z0-9_]+\})")
_C_STRING = re.compile(r"""\$'((?:[^'\\]|\\[nt\\'"])*)'""")
_BARE_DOLLAR = re.compile(r"""\$(?![({\\])""")
_QUOTED = "\0"
"""Stands for quoted text where a word is searched for wildcards."""


def read_simple(line: str, start: int, end: int, ends: Mapping[int, int]) -> Simple:
    """Reads `line[start:end]`. `ends` gives the end of each `$(...)` by its start.

    Every character is accounted for here, so a parser that drew the command's bounds wrongly
    causes a refusal, never a misreading.
    """
    reader = _Reader(line, start, end, ends)
    simple = reader.simple
    while reader.take(_BLANKS) and reader.at < end:
        if redirect := reader.take(_REDIRECT):
            descriptor, operator = redirect.groups()
            if operator == "<<" or len(descriptor) > 1 or not descriptor.isascii():
                raise NotUnderstood(f"the redirection {redirect[0]} is not supported")
            reader.take(_BLANKS)
            simple.redirects.append(Redirect(descriptor, operator, reader.word()))
        elif not simple.words and (assignment := reader.take(_ASSIGNMENT)):
            simple.assignments[assignment[1]] = "" if reader.at_break() else reader.word()
        else:
            simple.words.append(reader.word())
        if len(simple.words) > MAX_WORDS:
            raise NotUnderstood(f"more than {MAX_WORDS} words in one command")
    return simple


class _Reader:
    def __init__(self, line: str, start: int, end: int, ends: Mapping[int, int]) -> None:
        self.line, self.at, self.end, self.ends = line, start, end, ends
        self.simple = Simple()
        self.opaque = False

    def take(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        found = pattern.match(self.line, self.at, self.end)
        if found:
            self.at = found.end()
        return found

    def sees(self, text: str | tuple[str, ...]) -> bool:
        return self.line.startswith(text, self.at, self.end)

    def at_break(self) -> bool:
        return self.at == self.end or self.sees((" ", "\t", "<", ">", "&>"))

    def word(self) -> str:
        if self.at_break() or self.sees("#"):
            raise NotUnderstood("a word is missing")
        start, self.opaque = self.at, False
        text: list[str] = []
        unquoted: list[str] = []
        while not self.at_break():
            plain = self.take(_PLAIN)
            text.append(plain[0] if plain else self.quoted())
            unquoted.append(plain[0] if plain else _QUOTED)
        bare = "".join(unquoted)
        if self.opaque or bare.startswith("~") or "=~" in bare or _encloses(bare, "{", ",", "}"):
            return Opaque(self.line[start : self.at])
        if "*" in bare or "?" in bare or _encloses(bare, "[", "", "]"):
            return Glob("".join(text))
        return "".join(text)

    def quoted(self) -> str:
        if found := self.take(_SINGLE) or self.take(_ESCAPE):
            return found[1]
        if found := self.take(_C_STRING):
            return _ESCAPE.sub(lambda m: {"n": "\n", "t": "\t"}.get(m[1], m[1]), found[1])
        if self.sees(("$'", '$"')):
            raise NotUnderstood("this form of quoting is not supported")
        if not self.sees('"'):
            return self.expansion()
        self.at += 1
        text = []
        while not self.sees('"'):
            if found := self.take(_IN_DOUBLE):
                text.append(found[0])
            elif found := self.take(_ESCAPE):
                text.append(found[1])
            else:
                text.append(self.expansion())
        self.at += 1
        return "".join(text)

    def expansion(self) -> str:
        if self.take(_VARIABLE):
            pass
        elif found := self.take(_BACKQUOTES):
            self.simple.substitutions.append(found[1])
        elif self.sees("$(") and not self.sees("$((") and self.at < self.ends.get(self.at, 0):
            close = self.ends[self.at]
            self.simple.substitutions.append(self.line[self.at + 2 : close - 1])
            self.at = close
        elif self.take(_BARE_DOLLAR):
            return "$"
        else:
            rest = self.line[self.at : self.end][:12]
            raise NotUnderstood(f"cannot read {rest!r}" if rest else "a quote is not closed")
        self.opaque = True
        return ""


def _encloses(text: str, opening: str, inner: str, closing: str) -> bool:
    first, last = text.find(opening), text.rfind(closing)
    return 0 <= first < last and inner in text[first:last]
