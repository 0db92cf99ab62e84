"""The window manager's list of windows, parsed."""

from dataclasses import replace

import regex

from sentinel.core.geometry import Rect
from sentinel.core.observation import Window

LIST_WINDOWS = "dumpsys window windows"
LIST_FOCUS = "dumpsys window displays | grep -E 'mDisplayId=|mCurrentFocus='"

# Some vendors put the package before the hash and the type after the title.
_HEADER = regex.compile(r"^ *Window #(\d+) Window\{(\S+) u\d+ ([^\n]*)$", regex.MULTILINE)
_OPENING = regex.compile(r"^ *mDisplayId=\d+ \w+Id=", regex.MULTILINE)
_TITLE_END = regex.compile(r"(?: type=\d+ )?\}:\s*$")
_FOCUS = regex.compile(r"mCurrentFocus=(?:Window\{(\S+)|null)")
_PACKAGE = regex.compile(r" package=(\S+)")
_DISPLAY = regex.compile(r"mDisplayId=(\d+)")
_KIND = regex.compile(r" ty=(\w+)")
_FLAGS = regex.compile(r" fl=([^\n}]*)")
_RECT = r"\[(-?\d+),(-?\d+)\]\[(-?\d+),(-?\d+)\]"
_FRAME = regex.compile(r" (?:mFrame|frame)=" + _RECT)
_TOUCH_MODE = regex.compile(r"mTouchableInsets=(\d)")
_INSETS = {
    "1": regex.compile("mGivenContentInsets=" + _RECT),
    "2": regex.compile("mGivenVisibleInsets=" + _RECT),
}
_REGION = regex.compile(r"touchable region=SkRegion([^\n]*)")
_REGION_PART = regex.compile(r"\((-?\d+),(-?\d+),(-?\d+),(-?\d+)\)")
_TASK = regex.compile(r"mBounds=Rect\((-?\d+), (-?\d+) - (-?\d+), (-?\d+)\)")
_WINDOWING = regex.compile(r"mWindowingMode=([\w-]+)")
_EVERYWHERE = Rect(0, 0, 2**15, 2**15)
_FORGED = Window(
    "", "a window whose title imitates the window list", "", _EVERYWHERE, (), True, True
)


def parse_windows(listing: str, focus: str = "") -> tuple[Window, ...]:
    """The visible windows, topmost first, in the rotated and resized space that taps use."""
    pieces = _HEADER.split(listing)[1:]
    numbers, bodies = pieces[::4], pieces[3::4]
    # An app chooses its window's title, line breaks and all. Then no touch has a known target.
    if len(set(numbers)) < len(numbers) or any(len(_OPENING.findall(b)) > 1 for b in bodies):
        return (_FORGED,)
    blocks = zip(pieces[1::4], pieces[2::4], bodies, strict=True)
    found = [each for block in blocks if (each := _window(*block))]
    # Before Android 11 the list itself names the focus. Failing both, it follows from the flags.
    named = _FOCUS.findall(focus) or _FOCUS.findall(listing)
    focused = named or [window.token for window, focusable in found if focusable][:1]
    return tuple(replace(window, focused=window.token in focused) for window, _ in found)


def _window(token: str, title: str, body: str) -> tuple[Window, bool] | None:
    """The window, if it is visible, and whether it can take the focus."""
    visible = "isVisible=true" in body
    # Only the part between the title's two appearances is Android's own words.
    opening = _OPENING.search(body)
    body = body[opening.start() if opening else 0 :].partition("WindowStateAnimator{")[0]
    frame = _rect(_FRAME, body) if visible else None
    if frame is None:
        return None
    # The first of each is the one in force. Bars go on to list theirs for every rotation.
    flags = _first(_FLAGS, body).split()
    focusable = "NOT_FOCUSABLE" not in flags
    takes_touches = "NOT_TOUCHABLE" not in flags and "NO_INPUT_CHANNEL" not in body
    touchable = _touchable(body, frame) if takes_touches else ()
    modal = takes_touches and focusable and "NOT_TOUCH_MODAL" not in flags
    kind = _first(_KIND, body)
    task = _rect(_TASK, body)
    if modal and task and _first(_WINDOWING, body) not in ("", "fullscreen", "undefined"):
        # In split screen or a floating window, a touch outside its own task is another app's.
        touchable, modal = (task,), False
    elif modal and task == frame:
        # A window that fills the display has no outside, and is no dialog.
        touchable, modal = (frame,), False
    window = Window(
        package=_first(_PACKAGE, body),
        title=_TITLE_END.sub("", title),
        kind=kind,
        frame=frame,
        touchable=touchable,
        modal=modal and (task is not None or kind != "BASE_APPLICATION"),
        secure="SECURE" in flags,
        display=int(_first(_DISPLAY, body) or 0),
        token=token,
    )
    return window, focusable


def _touchable(body: str, frame: Rect) -> tuple[Rect, ...]:
    mode = _first(_TOUCH_MODE, body)
    if mode == "0" or not mode:
        return (frame,)
    # Android prints the region that it has worked out, in display coordinates.
    if region := _REGION.search(body):
        return tuple(Rect(*map(int, part)) for part in _REGION_PART.findall(region[1]))
    if mode in _INSETS and (insets := _rect(_INSETS[mode], body)):
        left, top = frame.left + insets.left, frame.top + insets.top
        return (Rect(left, top, frame.right - insets.right, frame.bottom - insets.bottom),)
    return (frame,)


def _first(pattern: regex.Pattern[str], text: str) -> str:
    found = pattern.search(text)
    return found[1] if found else ""


def _rect(pattern: regex.Pattern[str], text: str) -> Rect | None:
    found = pattern.search(text)
    return Rect(*map(int, found.groups())) if found else None
