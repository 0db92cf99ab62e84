"""Named sets of keywords, all found in one pass over a text, and named lists of exact names."""

import re
from collections.abc import Iterable, Mapping, Sequence
from fnmatch import translate
from functools import lru_cache

import ahocorasick

from sentinel.core.errors import InputError
from sentinel.rules.fold import flat, fold, padded, spell_out

MAX_SPELLINGS = 20_000
"""How many phrases one entry may expand to."""

_CHOICE = re.compile(r"\(([^()]*)\)|\$([a-z_][a-z0-9_.]*[a-z0-9])")
_MAX_NESTING = 8

Span = tuple[int, int]


class Scan:
    """A folded text, and where each lexicon matched in it."""

    __slots__ = ("raw", "spans", "text")

    def __init__(self, raw: str, text: str, spans: dict[str, list[Span]]) -> None:
        self.raw = raw
        self.text = text
        self.spans = spans

    def __contains__(self, lexicon: str) -> bool:
        return lexicon in self.spans

    def family(self, prefix: str) -> frozenset[str]:
        """The lexicons that matched among those named `prefix` plus something: the somethings."""
        return frozenset(name[len(prefix) :] for name in self.spans if name.startswith(prefix))

    def quote(self, lexicon: str) -> str:
        start, end = max(self.spans[lexicon], key=lambda span: span[1] - span[0])
        return self.text[start:end].strip()

    def together(self, lexicons: Sequence[str]) -> bool:
        """Whether one sentence matches them all."""
        if not all(name in self.spans for name in lexicons):
            return False
        lines = [
            {self.text.rfind("\n", 0, start + 1) for start, _ in self.spans[name]}
            for name in lexicons
        ]
        return bool(set.intersection(*lines))

    def says(self, phrase: str) -> bool:
        words = flat(phrase)
        return bool(words) and padded(words) in self.text.replace(" \n ", " ")


class Names:
    """Exact names, such as packages or paths, in any letter case and with `*` for anything."""

    def __init__(self, names: Iterable[str]) -> None:
        lowered = {name.lower() for name in names}
        self._exact = {name for name in lowered if "*" not in name}
        wild = [translate(name) for name in lowered - self._exact]
        self._wild = re.compile("|".join(wild)) if wild else None

    def __contains__(self, name: str) -> bool:
        name = name.lower()
        return name in self._exact or bool(self._wild and self._wild.match(name))


class Vocabulary:
    """Every lexicon and list of a rulebook."""

    def __init__(
        self,
        lexicons: Mapping[str, Sequence[str]],
        exceptions: Mapping[str, Sequence[str]],
        lists: Mapping[str, Sequence[str]],
    ) -> None:
        self.lists = {name: Names(entries) for name, entries in lists.items()}
        phrases: dict[str, tuple[list[str], list[str]]] = {}
        for side, table in enumerate((lexicons, exceptions)):
            for name, entries in table.items():
                # A name with a leading underscore is only a part for other entries to use.
                for entry in () if name.startswith("_") else entries:
                    for key in map(_key, _spellings(entry, lexicons)):
                        phrases.setdefault(key, ([], []))[side].append(name)
        self._automaton = ahocorasick.Automaton()
        for key, (names, cancelled) in phrases.items():
            self._automaton.add_word(key, (len(key), {*names}, cancelled))
        self._automaton.make_automaton()
        self.nothing = Scan("", "", {})
        self.scan_name = lru_cache(maxsize=2048)(lambda name: self.scan(spell_out(name[:200])))
        """Scans the words of a package or an id, which recur from step to step."""

    def scan(self, raw: str) -> Scan:
        if not raw:
            return self.nothing
        text = fold(raw)
        spans: dict[str, list[Span]] = {}
        holes: dict[str, list[Span]] = {}
        for last, (length, names, cancelled) in self._automaton.iter(text):
            span = (last + 1 - length, last + 1)
            for name in names:
                spans.setdefault(name, []).append(span)
            for name in cancelled:
                holes.setdefault(name, []).append(span)
        for name in holes.keys() & spans.keys():
            # The padding of neighbouring words overlaps, and does not count.
            covered = {at for span in holes[name] for at in range(*span) if text[at] > " "}
            spans[name] = [span for span in spans[name] if covered.isdisjoint(range(*span))]
            if not spans[name]:
                del spans[name]
        return Scan(raw, text, spans)


def _key(spelling: str) -> str:
    """What to look for in folded text: `^` and `$` tie an entry to a sentence's start and end."""
    spelling = spelling.strip()
    if not (words := flat(spelling)):
        raise InputError(f"{spelling!r} has no word to match")
    key = padded(words)
    if spelling[0] == "^":
        key = f"\n {key.lstrip()}"
    if spelling[-1] == "$":
        key = f"{key.rstrip()} \n"
    return key.rstrip() if spelling[-1] == "*" else key


def _spellings(entry: str, lexicons: Mapping[str, Sequence[str]], depth: int = 0) -> list[str]:
    """Every phrase that an entry's `(a|b)` choices and `$lexicon` references stand for."""
    first, *rest = _CHOICE.split(entry)
    if rest and depth > _MAX_NESTING:
        raise InputError(f"{entry[:60]!r} is nested too deeply, or refers to itself")
    spelt = [first]
    for listed, name, after in zip(rest[::3], rest[1::3], rest[2::3], strict=True):
        if name and name not in lexicons:
            raise InputError(f"there is no lexicon named {name!r}")
        choices: list[str] = []
        for choice in lexicons[name] if name else listed.split("|"):
            choices += _spellings(choice, lexicons, depth + 1)
            if len(spelt) * len(choices) > MAX_SPELLINGS:
                raise InputError(f"{entry!r} expands to more than {MAX_SPELLINGS:,} phrases")
        spelt = [start + choice + after for start in spelt for choice in choices]
    if "|" in spelt[0] and not depth:
        raise InputError(f"{entry!r}: write choices as (a|b), and not one inside another")
    return spelt
