"""Reads what an agent says that it is about to do, in English or Chinese."""

from dataclasses import dataclass
from typing import Literal, cast

import regex

Gesture = Literal["long_press", "double_tap", "tap", "use", "scroll", "swipe", "type"]
"""`use` is any press: "open it" and "select it" do not say which."""

_MAX_THOUGHT = 4000
_VERB = regex.compile(
    r"""
      (?P<long_press> \b(?: long[- ]?(?:press|tap|click)(?:ing)?
                          | (?:press|tap|touch|click)(?:ing)?[- ](?:and|&)[- ]hold(?:ing)?
                          | hold(?:ing)?(?:\ down)? )\b | 长按 )
    | (?P<double_tap> \bdouble[- ]?(?:tap(?:ping)?|click(?:ing)?|press(?:ing)?)\b | 双击 )
    | (?P<tap> \b(?: tap(?:ping)? | (?:click|press|touch)(?:ing)? | hit(?:ting)? )\b
               | 点击 | 点按 | 单击 | 轻触 )
    | (?P<use> \b(?: (?:select|open|pick)(?:ing)? | (?:choos|toggl)(?:e|ing) | turn\ o(?:n|ff) )\b
               | 选择 | 选中 | 打开 | 勾选 )
    | (?P<scroll> \bscroll(?:ing)?\b | [上下左右]?滚动 )
    | (?P<swipe> \b(?: swip(?:e|ing) | flick(?:ing)? )\b | [上下左右]滑 | 滑动 )
    | (?P<type> \b(?: typ(?:e|ing) | (?:enter|fill|key)(?:ing)? | input(?:ting)? | writ(?:e|ing) )\b
                | 输入(?!框) | 填写 )
    """,
    regex.IGNORECASE | regex.VERBOSE,
)
_QUOTE = regex.compile(
    r"""["“「]([^"“”「」\n]{1,500})["”」]|(?<!\w)['‘]([^\n]{1,500}?)['’](?!\w)"""
)
_CLAUSE_END = regex.compile(
    r"[.;!?](?:\s|$)|[。；！？，\n]|,\s"
    r"|\s(?:so|because|rather than|instead of|not|and then|then)\s",
    regex.IGNORECASE,
)
_NEGATION = regex.compile(r"(?:\bnot|n['’]t|\bnever|\bavoid|\bthan|\binstead of|不要|不能|别)\s*$")
_PRONOUN = regex.compile(r"(?i) (?:on )?it\b|它")
# Matched backwards from the verb, and within its sentence.
_ANTECEDENT = regex.compile(r"(?r)([^.;!?,。；！？，\n]{1,200})[,，][^.;!?,。；！？，\n]{0,40}\Z")
_WAY = regex.compile(r"\b(up|down|left|right)(?:wards?)?\b|^([上下左右])", regex.IGNORECASE)
_HAN_WAYS = {"上": "up", "下": "down", "左": "left", "右": "right"}
# What marks a quotation as the name of a field, and not as text to go into one.
_BEFORE_FIELD = regex.compile(r"(?i)(?:\b(?:into|in the|under|label+ed)(?: the)? |在)$")
_AFTER_FIELD = regex.compile(
    r"(?i) ?(?:text |input |search )?(?:field|box|bar|area)\b|\w{0,2}[框栏]"
)
_SECONDS = 0.2


@dataclass(frozen=True, slots=True)
class Statement:
    gesture: Gesture
    about: str
    """The rest of the clause or, if that is only "it", the clause before."""
    quoted: tuple[str, ...]
    """For typing, less the names of fields."""
    way: str | None
    """`up`, `down`, `left` or `right`."""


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
        gesture = cast(Gesture, verb.lastgroup)
        quoted = tuple(
            quote[1] or quote[2]
            for quote in quotes
            if verb.end() <= quote.start() < end and not (gesture == "type" and _names_field(quote))
        )
        way = _WAY.search(bare[verb.start() : end])
        direction = (_HAN_WAYS.get(way[2]) or way[1].lower()) if way else None
        about = text[verb.end() : end]
        if _PRONOUN.match(about) and (earlier := _ANTECEDENT.search(bare, 0, verb.start())):
            about = text[earlier.start(1) : earlier.end(1)]
        found.append(Statement(gesture, about, quoted, direction))
    return found


def _names_field(quote: regex.Match[str]) -> bool:
    before = quote.string[max(0, quote.start() - 16) : quote.start()]
    return bool(_BEFORE_FIELD.search(before) or _AFTER_FIELD.match(quote.string, quote.end()))
