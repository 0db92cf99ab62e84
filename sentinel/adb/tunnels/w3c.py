"""WebDriver's action chains: lists of ticks, one list for each finger or keyboard."""

from collections.abc import Callable, Iterator
from typing import Any

from sentinel.adb import keys
from sentinel.adb.decoded import NotUnderstood
from sentinel.adb.gestures import LONG_PRESS_MS, Point, number, stroke
from sentinel.adb.tunnels.calls import text
from sentinel.core.actions import Action, DoubleTap, Key, Tap, Type

MAX_TICKS = 2_000
_DOUBLE_TAP_MS = 300
_SPECIAL_KEYS = {
    "\ue003": "DEL",
    "\ue004": "TAB",
    "\ue006": "ENTER",
    "\ue007": "ENTER",
    "\ue00c": "ESCAPE",
    "\ue00d": "SPACE",
    "\ue017": "FORWARD_DEL",
}

Tick = dict[str, Any]
Locate = Callable[[Any], Point]
"""The centre of an element."""


def actions(sources: list[dict[str, Any]], locate: Locate) -> list[Action]:
    if sum(len(source["actions"]) for source in sources) > MAX_TICKS:
        raise NotUnderstood(f"more than {MAX_TICKS} steps in one chain")
    timed: list[tuple[int, Action]] = []
    for source in sources:
        if source["type"] == "pointer":
            timed += _finger(source["actions"], locate)
        elif source["type"] == "key":
            timed += _keyboard(source["actions"])
        elif source["type"] != "none":
            raise NotUnderstood("not a known source of input")
    merged: list[Action] = []
    for _, action in sorted(timed, key=lambda pair: pair[0]):
        if isinstance(action, Type) and merged and isinstance(last := merged[-1], Type):
            merged[-1] = Type(last.text + action.text)
        else:
            merged.append(action)
    return merged


def _finger(ticks: list[Tick], locate: Locate) -> list[tuple[int, Action]]:
    gestures: list[tuple[int, Action]] = []
    path: list[Point] = []
    at, now, landed, lifted = (0, 0), 0, 0, 0
    for index, tick in enumerate(ticks):
        now += number(tick.get("duration") or 0)
        match tick["type"]:
            case "pointerMove":
                origin = tick.get("origin") or "viewport"
                base = (0, 0) if origin == "viewport" else at if origin == "pointer" else None
                x, y = base or locate(origin)
                at = x + number(tick.get("x", 0)), y + number(tick.get("y", 0))
                path = [*path[:1], at] if path else []
            case "pointerDown" if not path:
                path, landed = [at], now
            case "pointerUp" if path:
                gesture: Action = stroke(path, now - landed)
                again = gestures and gestures[-1][1] == gesture and landed - lifted < _DOUBLE_TAP_MS
                if again and isinstance(gesture, Tap):
                    gestures.pop()
                    gesture = DoubleTap(gesture.x, gesture.y)
                gestures.append((index, gesture))
                path, lifted = [], now
            case "pause":
                pass
            case _:
                raise NotUnderstood("a finger's steps are out of order")
    if path:
        gestures.append((len(ticks), stroke(path, LONG_PRESS_MS)))
    return gestures


def _keyboard(ticks: list[Tick]) -> Iterator[tuple[int, Action]]:
    for index, tick in enumerate(ticks):
        if tick["type"] in ("keyUp", "pause"):
            continue
        value = text(tick["value"])
        if tick["type"] != "keyDown" or len(value) != 1:
            raise NotUnderstood("not a known step for a keyboard")
        if value in _SPECIAL_KEYS:
            yield index, Key(_SPECIAL_KEYS[value])
        elif "\ue000" <= value <= "\ue05d":
            raise NotUnderstood("not a known key")
        else:
            yield index, keys.keystrokes(value)[0]
