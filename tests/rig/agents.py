"""Drives another project's device layer, unchanged, with orders in place of its model's.

Run as `agents.py NAME` in that project's folder. Each line of input is one order, as JSON.
"""

import json
import os
import sys
from functools import partial
from pathlib import Path

OUTPUT = "screenshot"  # Mobile-Agent pulls into this folder.


def autoglm():
    from phone_agent.actions.handler import ActionHandler
    from phone_agent.adb import get_current_app, get_screenshot

    def do(action, **fields):
        ActionHandler().execute({"_metadata": "do", "action": action, **fields}, 1000, 1000)

    def look():
        assert not get_screenshot().is_sensitive
        get_current_app()

    return {
        "look": look,
        "tap": lambda *at: do("Tap", element=at),
        "hold": lambda *at: do("Long Press", element=at),
        "type": lambda text: do("Type", text=text),
        "scroll": partial(do, "Swipe", start=[540, 1500], end=[540, 900]),
        "back": partial(do, "Back"),
        "home": partial(do, "Home"),
        "launch": partial(do, "Launch", app="Settings"),
    }


def mobile_agent_v2():
    from MobileAgent import controller

    return _functions(controller, controller.slide)


def mobile_agent_e():
    from MobileAgentE import controller

    return _functions(controller, controller.swipe) | {
        "look": partial(controller.save_screenshot_to_file, "adb", f"{OUTPUT}/now.png"),
        "record": partial(controller.start_recording, "adb"),
        "cut": partial(controller.end_recording, "adb", f"{OUTPUT}/run.mp4"),
    }


def _functions(controller, swipe):
    return {
        "look": partial(controller.get_screenshot, "adb"),
        "scroll": partial(swipe, "adb", 540, 1500, 540, 900),
        **{n: partial(getattr(controller, n), "adb") for n in ("tap", "type", "back", "home")},
    }


def mobile_agent_v3():
    from utils.android_controller import AndroidController

    return _methods(phone := AndroidController("adb")) | {"tap": phone.tap}


def mobile_agent_v3_5():
    from utils import AdbTools

    return _methods(phone := AdbTools("adb")) | {
        "tap": phone.click,
        "hold": phone.long_press,
        "launch": partial(phone.open_app, "com.android.settings"),
    }


def _methods(phone):
    return {
        "look": partial(phone.get_screenshot, f"{OUTPUT}/now.png"),
        "scroll": partial(phone.slide, 540, 1500, 540, 900),
        **{name: getattr(phone, name) for name in ("type", "back", "home")},
    }


def appagent():
    sys.path.insert(0, "scripts")
    from and_controller import AndroidController, list_all_devices

    phone, rounds = AndroidController(*list_all_devices()), iter(range(1, 1000))

    def look():
        name = f"task_Notes_2025-03-19_10-30-00_{next(rounds)}"
        assert "ERROR" not in (phone.get_screenshot(name, OUTPUT), phone.get_xml(name, OUTPUT))

    return {
        "look": look,
        "tap": phone.tap,
        "hold": phone.long_press,
        "type": phone.text,
        "scroll": partial(phone.swipe, 540, 1500, "up"),
        "back": phone.back,
    }


if __name__ == "__main__":
    sys.path[0] = ""
    Path(OUTPUT).mkdir(exist_ok=True)
    answers, sys.stdout = sys.stdout, sys.stderr  # The agents print as they go.
    lines = os.fdopen(os.dup(0))
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)  # `adb shell` would swallow the orders.
    orders = globals()[sys.argv[1]]()
    for line in lines:
        verb, *arguments = json.loads(line)
        if verb in orders:
            orders[verb](*arguments)
        print("done" if verb in orders else "lacking", file=answers, flush=True)
