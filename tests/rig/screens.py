"""Small uiautomator dumps for tests that need no device."""

from xml.sax.saxutils import quoteattr

APP = "com.example.notes"
FULL = (0, 0, 1080, 2400)
OK = (800, 1350)
CANCEL = (300, 1350)


def node(text="", bounds=FULL, *children, kind="TextView", package=APP, **attributes):
    """Attributes take their XML names, with underscores: `content_desc="Back", clickable=True`."""
    values = {"text": text, "class": f"android.widget.{kind}", "package": package}
    values["bounds"] = "[{},{}][{},{}]".format(*bounds)
    for name, value in attributes.items():
        values[name.replace("_", "-")] = str(value).lower() if isinstance(value, bool) else value
    written = " ".join(f"{name}={quoteattr(value)}" for name, value in values.items())
    return f"<node {written}>{''.join(children)}</node>"


def button(text, bounds, *children, **attributes):
    return node(text, bounds, *children, kind="Button", clickable=True, **attributes)


def field(hint, bounds=(40, 400, 1040, 520), text="", **attributes):
    attributes = {"clickable": True, "focused": True, **attributes}
    return node(text, bounds, kind="EditText", hint=hint, **attributes)


def window(*children, bounds=FULL, package=APP):
    return node("", bounds, *children, kind="FrameLayout", package=package)


def dump(*windows):
    return f'<?xml version="1.0"?><hierarchy rotation="0">{"".join(windows)}</hierarchy>'


def page(*children, package=APP):
    return dump(window(*children, package=package))


def dialog(question, yes="OK", no="Cancel", package=APP):
    """Its buttons are at `OK` and `CANCEL`."""
    parts = (
        node(question, (120, 1040, 960, 1200), package=package),
        button(no, (140, 1290, 460, 1410), package=package),
        button(yes, (640, 1290, 960, 1410), package=package),
    )
    return dump(window(*parts, bounds=(80, 1000, 1000, 1440), package=package))
