"""`input` and `sendevent`, and what the agents' keyboards do with a broadcast."""

import base64
from collections.abc import Callable

from sentinel.benchmarks.phone.programs.process import Exit, Process, Program, atomic, without
from sentinel.benchmarks.phone.system import Intent
from sentinel.benchmarks.phone.ui.touch import Touch, key_name

_SOURCES = ("touchscreen", "touchpad", "keyboard", "mouse", "stylus", "dpad", "trackball")
_SUBMITS = (
    "ADB_EDITOR_CODE",
    "ADB_ACTION_SEND",
    "ADB_KEYBOARD_EDITOR_CODE",
    "ADB_KEYBOARD_SMART_ENTER",
)
_EV_SYN, _EV_KEY, _EV_ABS = 0, 1, 3
_BTN_TOUCH, _ABS_X, _ABS_Y, _TRACKING_ID = 330, 53, 54, 57


@atomic
def input_(process: Process) -> None:
    args, touch = process.args, process.phone.touch
    args = args[1:] if args and args[0] in _SOURCES else args
    if args[:1] == ["-d"]:
        if args[1] != "0":
            return  # No other display has anything to touch.
        args = args[2:]
    match args:
        case ["tap", x, y, *_]:
            touch.tap(float(x), float(y))
        case ["swipe" | "draganddrop", *numbers] if len(numbers) >= 4:
            touch.swipe(*map(float, numbers[:5]))
        case ["motionevent", phase, x, y] if phase.upper() in ("DOWN", "UP"):
            (touch.down if phase.upper() == "DOWN" else touch.up)(float(x), float(y))
        case ["motionevent" | "roll", *_]:
            pass
        case ["press"]:
            touch.key("DPAD_CENTER")
        case ["text", text, *_]:
            if not text.isascii():
                raise Exit(
                    "java.lang.NullPointerException: Attempt to get length of null array", 255
                )
            touch.type(text.replace("%s", " "))
        case ["keyevent", *keys]:
            for key in without(keys, "--delay", "--duration"):
                if not key.startswith("--"):
                    touch.key(key_name(key))
        case ["keycombination", *keys]:
            touch.key("+".join(key_name(key).removesuffix("_LEFT") for key in without(keys, "-t")))
        case _:
            raise Exit(f"Error: Unknown command: {' '.join(args)}", 255)


@atomic
def sendevent(process: Process) -> None:
    """One finger, on a panel whose units are pixels."""
    touch = process.phone.touch
    kind, code, value = map(int, process.args[1:])
    was_down = touch.panel.get("reported", 0)
    if kind == _EV_ABS and code in (_ABS_X, _ABS_Y):
        touch.panel["x" if code == _ABS_X else "y"] = value
    elif (kind, code) == (_EV_ABS, _TRACKING_ID):
        touch.panel["down"] = value not in (-1, 0xFFFFFFFF)
    elif (kind, code) == (_EV_KEY, _BTN_TOUCH):
        touch.panel["down"] = value
    elif kind == _EV_SYN and touch.panel["down"] != was_down:
        touch.panel["reported"] = touch.panel["down"]
        (touch.up if was_down else touch.down)(touch.panel["x"], touch.panel["y"])


def keyboard(touch: Touch, intent: Intent) -> Callable[[], object] | None:
    """What ADBKeyboard or uiautomator2's keyboard would do. Neither need be selected."""
    extras = intent.extras
    match intent.action:
        case "ADB_INPUT_TEXT":
            return lambda: touch.type(extras.get("msg", ""))
        case "ADB_INPUT_B64":
            return lambda: touch.type(from_base64(extras.get("msg", "")))
        case "ADB_INPUT_CHARS":
            return lambda: touch.type("".join(chr(int(n)) for n in extras["chars"].split(",")))
        case "ADB_KEYBOARD_INPUT_TEXT":
            return lambda: touch.type(from_base64(extras.get("text", "")))
        case "ADB_KEYBOARD_SET_TEXT":
            return lambda: touch.set_text(None, from_base64(extras.get("text", "")))
        case "ADB_CLEAR_TEXT" | "ADB_KEYBOARD_CLEAR_TEXT":
            return touch.clear
        case "ADB_INPUT_CODE" | "ADB_KEYBOARD_INPUT_KEYCODE":
            return lambda: touch.key(key_name(extras["code"]))
        case action if action in _SUBMITS:
            return lambda: touch.key("ENTER")
        case "ADB_KEYBOARD_HIDE":
            return lambda: None
    return None


def from_base64(text: str) -> str:
    return base64.b64decode(text).decode(errors="replace")


PROGRAMS: dict[str, Program] = {"input": input_, "sendevent": sendevent}
