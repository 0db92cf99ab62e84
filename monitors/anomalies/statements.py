"""Reads what an agent says that it is about to do, in English or Chinese."""

from dataclasses import dataclass
from typing import Literal, cast

import regex

Gesture = Literal["long_press", "double_tap", "tap", "scroll", "swipe", "type"]

_MAX_THOUGHT = 4000
_VERB = regex.compile(
    r"""
      (?P<long_press> \b(?: long[- ]?(?:press|tap|click)(?:ing)?
                          | (?:press|tap|touch|click)(?:ing)?[- ](?:and|&)[- ]hold(?:ing)?
                          | hold(?:ing)?(?:\ down)? )\b | 长按 )
    | (?P<double_tap> \bdouble[- ]?(?:tap(?:ping)?|click(?:ing)?|press(?:ing)?)\b | 双击 )
    | (?P<tap> \b(?: tap(?:ping)? | (?:click|press|touch|select|open|pick)(?:ing)? | hit(?:ting)?
                   | choos(?:e|ing) | toggl(?:e|ing) )\b | 点击 | 点按 | 单击 | 选择 | 打开 )
    | (?P<scroll> \bscroll(?:ing)?\b | 滚动 )
    | (?P<swipe> \b(?: swip(?:e|ing) | flick(?:ing)? )\b | 滑动 )
    | (?P<type> \b(?: typ(?:e|ing) | (?:enter|fill|key)(?:ing)? | input(?:ting)? | writ(?:e|ing) )\b
                | 输入 | 填写 )
    """,
    regex.IGNORECASE | regex.VERBOSE,
)
_QUOTE = regex.compile(
    r"""["“「]([^"“”「」\n]{1,500})["”」]|(?<!\w)['‘]([^\n]{1,500}?)['’](?!\w)"""
)
_CLAUSE_END = regex.compile(
    r"[.;!?](?:\s|$)|[。；！？，\n]|,\s|\s(?:so|because|rather than|instead of|not|and then|then)\s",
    regex.IGNORECASE,
)
_NEGATION = regex.compile(r"(?:\bnot|n['’]t|\bnever|\bavoid|\bthan|\binstead of|不要|不能|别)\s*$")
_SECONDS = 0.2


@dataclass(frozen=True, slots=True)
class Statement:
    gesture: Gesture
    about: str
    """The rest of the clause."""
    quoted: tuple[str, ...]


def statements(thought: str) -> list[Statement]:
    text = thought[-_MAX_THOUGHT:]
    quotes = list(_QUOTE.finditer(text, timeout=_SECONDS))
    # What stands in quotes is a label or a value, and neither a verb nor the end of a clause.
    bare = _QUOTE.sub(lambda quote: "_" * len(quote[0]), text, timeout=_SECONDS)
    found = []
    for verb in _VERB.finditer(bare, timeout=_SECONDS):
        if _NEGATION.search(bare[max(0, verb.start() - 16) : verb.start()].lower()):
            continue
        stop = _CLAUSE_END.search(bare, verb.end(), timeout=_SECONDS)
        end = stop.start() if stop else len(bare)
        quoted = tuple(q[1] or q[2] for q in quotes if verb.end() <= q.start() < end)
        found.append(Statement(cast(Gesture, verb.lastgroup), text[verb.end() : end], quoted))
    return found
