"""The JSON-RPC server in uiautomator2's u2.jar."""

import base64
import re
import time
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any

from sentinel.benchmarks.phone.helpers.web import listening
from sentinel.benchmarks.phone.programs.capture import automation
from sentinel.benchmarks.phone.programs.process import Process, value_of
from sentinel.benchmarks.phone.ui.touch import InjectionDenied, key_name
from sentinel.benchmarks.phone.ui.views import FLAGS, View

if TYPE_CHECKING:
    from sentinel.benchmarks.phone.virtual import VirtualPhone

ALREADY_REGISTERED = "java.lang.IllegalStateException: UiAutomationService already registered!"
Selector = dict[str, Any]
_STEP_MS = 5
_META_CTRL = 0x1000
_KEYS = {"DELETE": "DEL", "RECENT": "APP_SWITCH"}
_ORIENTATIONS = {"n": 0, "l": 1, "u": 2, "r": 3}
_ATTRIBUTES = {
    **{flag: flag for flag in FLAGS},
    "text": "text",
    "className": "class",
    "description": "content-desc",
    "packageName": "package",
    "resourceId": "resource-id",
    "longClickable": "long-clickable",
}
_COMPARISONS: dict[str, Callable[[str, str], object]] = {
    "Contains": lambda value, wanted: wanted in value,
    "StartsWith": str.startswith,
    "Matches": lambda value, wanted: re.fullmatch(wanted, value),
}


class NotFound(Exception):
    pass


def run(process: Process) -> None:
    port = int(value_of(process.args, "-p", "9008"))
    site = partial(_answer, process.phone)
    with automation(process, ALREADY_REGISTERED), listening(process.phone, port, site):
        process.print("[server] INFO: [UiAutomator2Server] Starting Server")
        process.sleep()


def _answer(phone: "VirtualPhone", verb: str, path: str, call: Any) -> tuple[int, object]:
    if path == "/ping":
        return 200, b"pong"
    if (verb, path) != ("POST", "/jsonrpc/0"):
        return 404, b"Not found"
    method, params = call["method"], call.get("params") or []
    phone.requests.append((method, params))
    reply = {"jsonrpc": "2.0", "id": call.get("id")}
    try:
        handler = _methods(phone).get(method)
        if handler is None:
            return 200, reply | {"error": {"code": -32601, "message": "method not found"}}
        result = handler(*params)
    except NotFound:
        message = "androidx.test.uiautomator.UiObjectNotFoundException"
        return 200, reply | {"error": {"code": -32002, "message": message}}
    except InjectionDenied as error:
        return 200, reply | {"error": {"code": -32001, "message": str(error)}}
    return 200, reply | {"result": True if result is None else result}


def _methods(phone: "VirtualPhone") -> dict[str, Callable[..., object]]:
    touch, one, every = phone.touch, partial(_one, phone), partial(select, phone)

    def click(x: Any, y: Any = 0, milliseconds: float = 0) -> None:
        if isinstance(x, dict):
            touch.tap(*one(x).box.centre)
        else:
            touch.swipe(x, y, x, y, milliseconds)

    def inject(action: int, x: float, y: float, meta: int = 0) -> None:
        if action < 2:
            (touch.up if action else touch.down)(x, y)

    def swipe(x: float, y: float, x2: float, y2: float, steps: int) -> None:
        touch.swipe(x, y, x2, y2, steps * _STEP_MS)

    def press(key: str | int, meta: int = 0) -> None:
        name = key_name(key)
        touch.key("CTRL+" * bool(meta & _META_CTRL) + _KEYS.get(name, name))

    def scroll(direction: int, selector: Selector, *_: object) -> bool:
        box, before = one(selector).box, phone.dump()
        (x, y), reach = box.centre, direction * box.height // 3
        touch.swipe(x, y + reach, x, y - reach)
        return phone.dump() != before

    def screenshot(*_: object) -> str:
        picture = phone.screenshot("JPEG")
        time.sleep(phone.quirks.screenshot_delay)
        return base64.b64encode(picture).decode()

    return {
        "deviceInfo": partial(_device_info, phone),
        "dumpWindowHierarchy": lambda _=0, __=0, active=False: phone.dump(every_window=not active),
        "takeScreenshot": screenshot,
        "click": click,
        "longClick": lambda selector: touch.tap(*one(selector).box.centre, long=True),
        "injectInputEvent": inject,
        **dict.fromkeys(("swipe", "drag"), swipe),
        "swipePoints": lambda at, steps: swipe(at[0], at[1], at[-2], at[-1], steps),
        "dragTo": lambda selector, x, y, steps: swipe(*one(selector).box.centre, x, y, steps),
        **dict.fromkeys(("scrollForward", "flingForward"), partial(scroll, 1)),
        **dict.fromkeys(("scrollBackward", "flingBackward"), partial(scroll, -1)),
        **dict.fromkeys(("pressKey", "pressKeyCode"), press),
        "wakeUp": partial(touch.key, "WAKEUP"),
        "sleep": partial(touch.key, "SLEEP"),
        "setOrientation": lambda name: setattr(phone.display, "rotation", _ORIENTATIONS[name[0]]),
        **dict.fromkeys(("freezeRotation", "waitForIdle", "setConfigurator"), lambda *_: None),
        "getClipboard": lambda: phone.clipboard,
        "setClipboard": lambda _, text: setattr(phone, "clipboard", text),
        "pasteClipboard": lambda: touch.type(phone.clipboard),
        "clearInputText": touch.clear,
        "setText": lambda selector, text: touch.set_text(one(selector), text),
        "clearTextField": lambda selector: touch.set_text(one(selector), ""),
        "getText": lambda selector: one(selector).text,
        "objInfo": lambda selector: _info(one(selector)),
        "objInfoOfAllInstances": lambda selector: list(map(_info, every(selector))),
        "count": lambda selector: len(every(selector)),
        # Screens change at once here, so there is nothing to wait for.
        **dict.fromkeys(("exist", "waitForExists"), lambda selector, *_: bool(every(selector))),
        "waitUntilGone": lambda selector, *_: not every(selector),
    }


def select(phone: "VirtualPhone", selector: Selector) -> list[View]:
    views = phone.views()
    found = _filter(views, selector)
    links = selector.get("childOrSibling", []), selector.get("childOrSiblingSelector", [])
    for relation, inner in zip(*links, strict=True):
        if relation == "sibling":
            found = [view for view in views if any(child in found for child in view.children)]
        found = _filter([below for view in found for below in list(view.walk())[1:]], inner)
    return found


def _filter(views: list[View], selector: Selector) -> list[View]:
    found = [v for v in views if all(_meets(v, key, wanted) for key, wanted in selector.items())]
    return found[selector["instance"] :][:1] if "instance" in selector else found


def _meets(view: View, key: str, wanted: Any) -> bool:
    suffix = next((suffix for suffix in _COMPARISONS if key.endswith(suffix)), "")
    if (attribute := _ATTRIBUTES.get(key.removesuffix(suffix))) is None:
        return True
    wanted = str(wanted).lower() if isinstance(wanted, bool) else wanted
    return bool(_COMPARISONS.get(suffix, str.__eq__)(view.attributes()[attribute], wanted))


def _one(phone: "VirtualPhone", selector: Selector) -> View:
    if found := select(phone, selector):
        return found[0]
    raise NotFound


def _info(view: View) -> dict[str, object]:
    return {
        **{flag.replace("-c", "C"): flag in view.flags for flag in FLAGS},
        **dict.fromkeys(("bounds", "visibleBounds"), view.box._asdict()),
        "childCount": len(view.children),
        "className": view.kind,
        "contentDescription": view.description or None,
        "packageName": view.package,
        "resourceName": view.id or None,
        "text": view.text,
    }


def _device_info(phone: "VirtualPhone") -> dict[str, object]:
    display = phone.display
    return {
        "currentPackageName": phone.foreground,
        "displayWidth": display.size[0],
        "displayHeight": display.size[1],
        "displayRotation": display.rotation,
        "naturalOrientation": display.rotation == 0,
        "productName": phone.properties["ro.product.name"],
        "screenOn": display.awake,
        "sdkInt": int(phone.properties["ro.build.version.sdk"]),
    }
