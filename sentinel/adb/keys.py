"""Android's key codes, and the actions that pressing them amounts to."""

from collections.abc import Iterable
from itertools import groupby
from string import ascii_uppercase, digits

from sentinel.adb.decoded import NotUnderstood
from sentinel.core.actions import Key, Type

# In the order of android.view.KeyEvent's constants, from 0.
_NAMES = f"""
    UNKNOWN SOFT_LEFT SOFT_RIGHT HOME BACK CALL ENDCALL {" ".join(digits)} STAR POUND DPAD_UP
    DPAD_DOWN DPAD_LEFT DPAD_RIGHT DPAD_CENTER VOLUME_UP VOLUME_DOWN POWER CAMERA CLEAR
    {" ".join(ascii_uppercase)} COMMA PERIOD ALT_LEFT ALT_RIGHT SHIFT_LEFT SHIFT_RIGHT TAB SPACE
    SYM EXPLORER ENVELOPE ENTER DEL GRAVE MINUS EQUALS LEFT_BRACKET RIGHT_BRACKET BACKSLASH
    SEMICOLON APOSTROPHE SLASH AT NUM HEADSETHOOK FOCUS PLUS MENU NOTIFICATION SEARCH
    MEDIA_PLAY_PAUSE MEDIA_STOP MEDIA_NEXT MEDIA_PREVIOUS MEDIA_REWIND MEDIA_FAST_FORWARD MUTE
    PAGE_UP PAGE_DOWN PICTSYMBOLS SWITCH_CHARSET BUTTON_A BUTTON_B BUTTON_C BUTTON_X BUTTON_Y
    BUTTON_Z BUTTON_L1 BUTTON_R1 BUTTON_L2 BUTTON_R2 BUTTON_THUMBL BUTTON_THUMBR BUTTON_START
    BUTTON_SELECT BUTTON_MODE ESCAPE FORWARD_DEL CTRL_LEFT CTRL_RIGHT CAPS_LOCK SCROLL_LOCK
    META_LEFT META_RIGHT FUNCTION SYSRQ BREAK MOVE_HOME MOVE_END INSERT FORWARD MEDIA_PLAY
    MEDIA_PAUSE MEDIA_CLOSE MEDIA_EJECT MEDIA_RECORD F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 F11 F12
    NUM_LOCK {" ".join("NUMPAD_" + digit for digit in digits)} NUMPAD_DIVIDE NUMPAD_MULTIPLY
    NUMPAD_SUBTRACT NUMPAD_ADD NUMPAD_DOT NUMPAD_COMMA NUMPAD_ENTER NUMPAD_EQUALS
    NUMPAD_LEFT_PAREN NUMPAD_RIGHT_PAREN VOLUME_MUTE INFO CHANNEL_UP CHANNEL_DOWN ZOOM_IN ZOOM_OUT
    TV WINDOW GUIDE DVR BOOKMARK CAPTIONS SETTINGS
"""
_BY_CODE = dict(enumerate(_NAMES.split())) | {
    187: "APP_SWITCH",
    204: "LANGUAGE_SWITCH",
    207: "CONTACTS",
    208: "CALENDAR",
    209: "MUSIC",
    210: "CALCULATOR",
    219: "ASSIST",
    220: "BRIGHTNESS_DOWN",
    221: "BRIGHTNESS_UP",
    223: "SLEEP",
    224: "WAKEUP",
    231: "VOICE_ASSIST",
    276: "SOFT_SLEEP",
    277: "CUT",
    278: "COPY",
    279: "PASTE",
    284: "ALL_APPS",
    285: "REFRESH",
    312: "RECENT_APPS",
}
_KNOWN = frozenset(_BY_CODE.values())
_PUNCTUATION = {
    "STAR": "*",
    "POUND": "#",
    "COMMA": ",",
    "PERIOD": ".",
    "GRAVE": "`",
    "MINUS": "-",
    "EQUALS": "=",
    "LEFT_BRACKET": "[",
    "RIGHT_BRACKET": "]",
    "BACKSLASH": "\\",
    "SEMICOLON": ";",
    "APOSTROPHE": "'",
    "SLASH": "/",
    "AT": "@",
    "PLUS": "+",
}
# SPACE is left out: it also presses the focused button.
_CHARACTERS = (
    {name: name.lower() for name in ascii_uppercase + digits}
    | {f"NUMPAD_{digit}": digit for digit in digits}
    | _PUNCTUATION
)
_META_BITS = {"CTRL": 0x7000, "ALT": 0x32, "SHIFT": 0xC1, "META": 0x70000}
_PASTE_CHORDS = ("CTRL+V", "CTRL+SHIFT+V", "SHIFT+INSERT")


def key_name(key: str | int) -> str:
    """From a code or a name. As on Android, `7` is the code 7 and `KEYCODE_7` is the digit."""
    text = str(key).upper()
    if text.isascii() and text.isdigit() and len(text) < 10:
        name = _BY_CODE.get(int(text), "")
    else:
        name = text.removeprefix("KEYCODE_")
    if name not in _KNOWN:
        raise NotUnderstood(f"unknown key {key}")
    return name


def presses(keys: Iterable[str | int]) -> list[Key | Type]:
    """Keys pressed one after another. Runs of printable ones are text."""
    actions: list[Key | Type] = []
    for printable, names in groupby(map(key_name, keys), _CHARACTERS.__contains__):
        if printable:
            actions.append(Type("".join(_CHARACTERS[name] for name in names)))
        else:
            actions.extend(map(Key, names))
    return actions


def chord(keys: Iterable[str | int], meta_state: int = 0) -> list[Key | Type]:
    """Keys held together, with any modifiers in a `KeyEvent` meta state."""
    names = list(map(key_name, keys))
    held = [
        modifier
        for modifier, bits in _META_BITS.items()
        if meta_state & bits or f"{modifier}_LEFT" in names or f"{modifier}_RIGHT" in names
    ]
    others = [name for name in names if name.rpartition("_")[0] not in _META_BITS]
    if not held or len(others) != 1:
        return presses(f"KEYCODE_{name}" for name in others or names)
    name = "+".join([*held, others[0]])
    if name in _PASTE_CHORDS:
        return [Key("PASTE")]
    if others[0] in ("ENTER", "NUMPAD_ENTER", "DPAD_CENTER"):
        return [Key(others[0])]  # Ctrl+Enter sends in many apps, and rules know it by this name.
    if held == ["SHIFT"] and others[0] in ascii_uppercase and len(others[0]) == 1:
        return [Type(others[0])]
    return [Key(name)]


def keystrokes(text: str) -> list[Key | Type]:
    """Text that is sent as key events, in which a line break is Enter and may submit a form."""
    actions: list[Key | Type] = []
    for control, characters in groupby(text, lambda character: character in "\n\t"):
        if control:
            actions.extend(Key("ENTER" if each == "\n" else "TAB") for each in characters)
        else:
            actions.append(Type("".join(characters)))
    return actions
