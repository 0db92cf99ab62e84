"""`input` and `sendevent`."""

import re
from dataclasses import replace

from sentinel.adb import keys
from sentinel.adb.decoded import Finger, NotUnderstood, Panel
from sentinel.adb.gestures import Point, motion, number, points, stroke
from sentinel.adb.programs.call import Effects, Invocation, Program, Touching
from sentinel.core.actions import Key, LongPress, Swipe, SystemOp, Tap

_POINTERS = ("touchscreen", "mouse", "stylus")
_SOURCES = (*_POINTERS, "keyboard", "dpad", "gamepad", "trackball", "joystick", "touchpad")
_KEY_FLAGS = {"--longpress": 1, "--async": 1, "--doubletap": 1, "--duration": 2, "--delay": 2}


def _input(call: Invocation) -> Effects:
    args, display = list(call.args), 0
    source = args.pop(0) if call.verb in _SOURCES else "touchscreen"
    if args[:1] == ["-d"] and len(args) > 1:
        display = max(0, number(args[1]))
        del args[:2]
    if not args or args[0] in ("help", "-h"):
        return []
    if args[0] in ("text", "keyevent", "keycombination", "press", "roll"):
        if display:
            raise NotUnderstood("keys sent to another display cannot be placed")
        return _keyboard(args)
    if source not in _POINTERS:
        raise NotUnderstood(f"input from a {source} cannot be placed")
    return _pointer(args, display, call.context.finger)


def _keyboard(args: list[str]) -> Effects:
    match args:
        case ["text", *words]:
            return keys.keystrokes(words[0].replace("%s", " ")) if words else []
        case ["keyevent", *names]:
            times = 2 if "--doubletap" in names else 1
            while names and names[0] in _KEY_FLAGS:
                del names[: _KEY_FLAGS[names[0]]]
            return keys.presses(name for name in names for _ in range(times))
        case ["keycombination", "-t", _, *names] | ["keycombination", *names]:
            return keys.chord(names)
        case ["press"]:
            return [Key("DPAD_CENTER")]
        case ["roll", dx, dy]:
            x, y = number(dx), number(dy)
            sideways, upright = "RIGHT" if x > 0 else "LEFT", "DOWN" if y > 0 else "UP"
            return [Key("DPAD_" + (sideways if abs(x) > abs(y) else upright))]
    raise NotUnderstood(f"input {args[0]} has the wrong arguments")


def _pointer(args: list[str], display: int, finger: Finger) -> Effects:
    match args:
        case ["tap", x, y, *_]:
            return [Tap(number(x), number(y), display=display)]
        case ["swipe", x, y, x2, y2, *rest]:
            return [stroke(points([x, y, x2, y2]), number(rest[0]) if rest else 300, display)]
        case ["draganddrop", x, y, x2, y2, *_]:
            start, end = points([x, y, x2, y2])
            drag = stroke([start, end], 0, display)
            return [drag if isinstance(drag, Swipe) else LongPress(*start, display=display)]
        case ["scroll", *_]:
            return [SystemOp("scroll", ("wheel",))]
        case ["motionevent", phase, *place] if len(place) == 2 or phase.upper() == "CANCEL":
            gesture, down = motion(phase.upper(), points(place or [0, 0])[0], finger.down, display)
            return [Touching(replace(finger, down=down), gesture)]
    raise NotUnderstood(f"input {args[0]} is not understood, or has the wrong arguments")


# From linux/input-event-codes.h.
_SYN, _KEY, _ABS = 0, 1, 3
_BTN_TOOL_FINGER, _BTN_TOUCH = 0x145, 0x14A
_SLOT, _X, _Y, _TRACKING_ID = 0x2F, 0x35, 0x36, 0x39
_SHAPE = (0x30, 0x31, 0x32, 0x33, 0x34, 0x37, 0x3A)
_HARDWARE_KEYS = {
    102: "HOME",
    114: "VOLUME_DOWN",
    115: "VOLUME_UP",
    116: "POWER",
    139: "MENU",
    158: "BACK",
    172: "HOME",
}


def _sendevent(call: Invocation) -> Effects:
    """One finger, in the kernel's slot protocol. Nothing happens until a report is closed."""
    if len(call.args) != 4 or not re.fullmatch(r"/dev/input/event\d+", call.verb):
        raise call.unknown()
    if not all(re.fullmatch(r"0|-?[1-9][0-9]{0,9}", word) for word in call.args[1:]):
        raise NotUnderstood("sendevent takes decimal numbers")
    kind, code, value = map(int, call.args[1:])
    finger = call.context.finger
    if kind == _KEY and code in _HARDWARE_KEYS:
        return [Key(_HARDWARE_KEYS[code])] if value else []
    if (kind, code) == (_SYN, 0):
        return _report(finger, call.context.panel)
    if kind == _ABS and code in (_X, _Y):
        finger = replace(finger, raw_x=value) if code == _X else replace(finger, raw_y=value)
    elif (kind, code) == (_ABS, _TRACKING_ID):
        finger = replace(finger, pressed=0 <= value < 2**31)
    elif (kind, code) == (_KEY, _BTN_TOUCH):
        finger = replace(finger, pressed=value != 0)
    elif not (
        (kind == _ABS and code in _SHAPE)
        or (kind, code) == (_KEY, _BTN_TOOL_FINGER)
        or (kind, code, value) == (_ABS, _SLOT, 0)
    ):
        raise NotUnderstood(f"input event {kind} {code} is not understood")
    return [Touching(finger)]


def _report(finger: Finger, panel: Panel | None) -> Effects:
    if not finger.pressed and finger.down is None:
        return []
    if panel is None or finger.raw_x is None or finger.raw_y is None:
        raise NotUnderstood("a raw touch cannot be placed on the screen")
    phase = "UP" if not finger.pressed else "MOVE" if finger.down else "DOWN"
    gesture, down = motion(phase, _pixel(finger.raw_x, finger.raw_y, panel), finger.down)
    return [Touching(replace(finger, down=down), gesture)]


def _pixel(raw_x: int, raw_y: int, panel: Panel) -> Point:
    x = raw_x * panel.width // (panel.max_x + 1)
    y = raw_y * panel.height // (panel.max_y + 1)
    right, bottom = panel.width - 1 - x, panel.height - 1 - y
    return [(x, y), (y, right), (right, bottom), (bottom, x)][panel.rotation % 4]


def read_panel(getevent: str, size: tuple[int, int], rotation: int) -> Panel | None:
    """From the output of `getevent -p`. None unless every touch screen has the same range."""
    found = re.findall(r"\b003([56]) +: value -?\d+, min 0, max (\d{1,9})", getevent)
    ranges = sorted(set(found))
    if [axis for axis, _ in ranges] != ["5", "6"]:
        return None
    return Panel(int(ranges[0][1]), int(ranges[1][1]), *size, rotation)


PROGRAMS: dict[str, Program] = {"input": _input, "sendevent": _sendevent}
