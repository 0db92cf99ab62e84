"""Reading model output as data. Nothing here evaluates it: only literals are ever built."""

import ast
import json
from collections.abc import Mapping
from typing import Any

import regex

from sentinel.core.actions import Action, Key, Type

# Python's parser raises the last two on deep nesting.
_NOT_LITERAL = (SyntaxError, TypeError, ValueError, MemoryError, RecursionError)
_CALL = regex.compile(r"([A-Za-z][\w-]*+)\s*+\((.*)\)", regex.DOTALL)


def split(reply: str, marker: str) -> tuple[str, str]:
    """What comes before and after the marker. Without one, the reply is the bare action.

    Some agents run the first action of a reply and some the last, so two markers are an error.
    """
    if reply.count(marker) > 1:
        raise ValueError(f"it has {marker!r} more than once")
    before, _, after = reply.rpartition(marker)
    return before, after.strip()


def unquoted(code: str) -> str:
    """Without the Markdown that chat models put round code."""
    return code.strip().removeprefix("```json").strip("` \t\r\n")


def record(text: str) -> Mapping[str, Any]:
    """The one object in the text, written as JSON or as Python prints it."""
    source = text[text.find("{") : text.rfind("}") + 1]
    try:
        value = json.loads(source, strict=False)
    except _NOT_LITERAL:
        try:
            value = ast.literal_eval(source)
        except _NOT_LITERAL:
            value = None
    if not isinstance(value, dict):
        raise ValueError("it does not hold exactly one JSON object")
    return value


def call(text: str) -> tuple[str, str]:
    """The name of a call, and what stands between its brackets."""
    found = _CALL.fullmatch(unquoted(text))
    if not found:
        raise ValueError("the action is not a call")
    return found[1], found[2]


def arguments(source: str, *names: str) -> dict[str, Any]:
    """A call's literal arguments by name. Those given by position take `names` in order."""
    line = "f(" + source.replace("\n", "\\n").replace("\r", "\\r") + ")"
    try:
        node = ast.parse(line, mode="eval").body
        if not isinstance(node, ast.Call) or not isinstance(node.func, ast.Name):
            raise ValueError
        # A comment could hide a second call, which some agents would split off and run.
        if node.end_col_offset != len(line.encode()):
            raise ValueError
        placed = [ast.literal_eval(each) for each in node.args]
        named = [(each.arg or "", ast.literal_eval(each.value)) for each in node.keywords]
    except _NOT_LITERAL:
        raise ValueError("its arguments are not plain values") from None
    values = dict([*zip(names, placed, strict=False), *named])
    if len(values) != len(placed) + len(named) or "" in values:
        raise ValueError("it has an argument too many")
    return values


def string(values: Mapping[str, Any], name: str) -> str:
    value = values.get(name)
    if isinstance(value, bool) or not isinstance(value, str | int | float):
        raise ValueError(f"it has no {name}")
    return str(value)


def integer(values: Mapping[str, Any], name: str) -> int:
    value = string(values, name)
    if not value.strip().isdecimal():
        raise ValueError(f"its {name} is not a whole number")
    return int(value)


def choice(values: Mapping[str, Any], name: str, options: Mapping[str, Any]) -> Any:
    """What `options` holds for a value, which may come in any letter case."""
    value = string(values, name).strip().lower()
    if value not in options:
        raise ValueError(f"its {name} is not one of {', '.join(options)}")
    return options[value]


def keystrokes(text: str, *, replace: bool = False) -> list[Action]:
    """Text as an agent types it that presses Enter at each line break."""
    first, *others = text.split("\n")
    actions: list[Action] = [Type(first, replace=replace)] if first or replace or not others else []
    for line in others:
        actions += [Key("ENTER"), Type(line)] if line else [Key("ENTER")]
    return actions


def unsupported(name: object) -> ValueError:
    return ValueError(f"{str(name)[:40]!r} is not an action of this dialect")
