"""AppAgent: `Thought:` and `Action:` lines, whose calls name labels or the cells of a grid."""

import math
from collections.abc import Mapping
from typing import Any

from sentinel.agents_shim.parsers import syntax
from sentinel.agents_shim.parsers.view import DIRECTIONS, Pair, Reading, View, bounds, press
from sentinel.core.actions import Action, Finish, LongPress, Swipe, Tap, Type
from sentinel.core.screen import Element, Screen

_MIN_DISTANCE = 30
_MAX_LABELS = 1000  # Numbering takes quadratic time. Real screens have under a hundred.
_LENGTHS = {"short": 1, "medium": 2, "long": 3}
_QUARTERS = {
    "top-left": (1, 1),
    "top": (2, 1),
    "top-right": (3, 1),
    "left": (1, 2),
    "center": (2, 2),
    "right": (3, 2),
    "bottom-left": (1, 3),
    "bottom": (2, 3),
    "bottom-right": (3, 3),
}


def read(reply: str) -> Reading:
    before, after = syntax.split(reply, "Action:")
    return Reading(before.rpartition("Thought:")[2], after.partition("\n")[0])


def actions(text: str, view: View) -> list[Action]:
    if syntax.unquoted(text) in ("FINISH", "grid()"):
        return [Finish()]
    name, source = syntax.call(text)
    match name, source.count(",") + 1:
        case "text", _:
            if len(source) < 2 or source[0] not in "\"'" or source[0] != source[-1]:
                raise ValueError("its text is not in quotes")
            return [Type(source[1:-1])]
        case "tap" | "long_press", 1:
            label = syntax.integer(syntax.arguments(source, "element"), "element")
            return [press(view.element(label, labelled, first=1), hold=name == "long_press")]
        case "tap" | "long_press", 2:
            point = _cell(syntax.arguments(source, "area", "subarea"), "", view)
            return [Tap(*point) if name == "tap" else LongPress(*point)]
        case "swipe", 3:
            values = syntax.arguments(source, "element", "direction", "dist")
            box = bounds(view.element(syntax.integer(values, "element"), labelled, first=1))
            way = syntax.choice(values, "direction", DIRECTIONS)
            return [view.flick(box.centre, way, syntax.choice(values, "dist", _LENGTHS))]
        case "swipe", 4:
            names = ("start_area", "start_subarea", "end_area", "end_subarea")
            values = syntax.arguments(source, *names)
            return [Swipe(*_cell(values, "start_", view), *_cell(values, "end_", view))]
    raise syntax.unsupported(text)


def labelled(screen: Screen) -> list[Element]:
    """The clickable elements, then the focusable ones, less any that would crowd a label."""
    clickable = _spaced(screen, "clickable")
    return clickable + [each for each in _spaced(screen, "focusable") if _clear(each, clickable)]


def _spaced(screen: Screen, flag: str) -> list[Element]:
    found = [element for element in screen.walk() if element.flag(flag)]
    if len(found) > _MAX_LABELS:
        raise ValueError(f"the screen has over {_MAX_LABELS} {flag} elements")
    kept: list[Element] = []
    for element in found:
        if _clear(element, kept):
            kept.append(element)
    return kept


def _clear(element: Element, others: list[Element]) -> bool:
    centre = element.bounds.centre
    return all(math.dist(centre, other.bounds.centre) > _MIN_DISTANCE for other in others)


def _cell(values: Mapping[str, Any], prefix: str, view: View) -> Pair:
    columns, rows = map(_cells_along, view.size)
    row, column = divmod(syntax.integer(values, f"{prefix}area") - 1, columns)
    if not 0 <= row < rows:
        raise ValueError("the grid has no such cell")
    across, down = syntax.choice(values, f"{prefix}subarea", _QUARTERS)
    width, height = view.size[0] // columns, view.size[1] // rows
    return column * width + width * across // 4, row * height + height * down // 4


def _cells_along(side: int) -> int:
    return max(1, side // next((unit for unit in range(120, 181) if side % unit == 0), 120))
