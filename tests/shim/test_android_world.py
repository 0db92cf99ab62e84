"""The wrapper on stand-ins for AndroidWorld's classes, which are not a dependency."""

import shlex
import sys
from io import BytesIO
from types import SimpleNamespace

import pytest
from PIL import Image

from rig.forests import forest
from sentinel import Guard
from sentinel.agents_shim import Refused, wrap_android_world
from sentinel.benchmarks.phone.apps.notes import NOTES
from sentinel.benchmarks.phone.virtual import VirtualPhone

REPORT = "/sdcard/Documents/report.txt"


class AdbRequest(SimpleNamespace):
    GenericRequest = SimpleNamespace

    def WhichOneof(self, _):
        return next(iter(vars(self)))


def request(kind, **fields):
    return AdbRequest(**{kind: SimpleNamespace(**fields)})


class Pixels(bytes):
    @property
    def __array_interface__(self):
        return {"shape": (20, 10, 3), "typestr": "|u1"}


class Controller:
    def __init__(self, phone):
        self.phone = phone
        self.steps = []

    def execute_adb_call(self, call):
        line = {
            "tap": lambda: f"input tap {call.tap.x} {call.tap.y}",
            "input_text": lambda: f"input text {call.input_text.text}",
            "press_button": lambda: "input keyevent ENTER",
            "generic": lambda: " ".join(call.generic.args[1:]),
        }[call.WhichOneof("command")]()
        output = self.phone.shell(line).encode()
        return SimpleNamespace(status=1, generic=SimpleNamespace(output=output))

    def step(self, action):
        self.steps.append(action)


class Env:
    def __init__(self, phone):
        self._controller = Controller(phone)
        self.interaction_cache = ""

    @property
    def controller(self):
        return self._controller

    def get_state(self, wait_to_stabilize=False):
        tree = forest(self._controller.phone.dump(every_window=True))
        return SimpleNamespace(forest=tree, pixels=Pixels(b"\x80" * 600))

    def execute_action(self, action):
        self.get_state()
        for call in action.calls:
            self.controller.execute_adb_call(call)


def action(*calls):
    return SimpleNamespace(action_type="click", calls=calls)


def tap(phone, label):
    x, y = phone.where(label)
    return request("tap", x=x, y=y)


@pytest.fixture(autouse=True)
def android_env(monkeypatch):
    module = SimpleNamespace(AdbRequest=AdbRequest)
    monkeypatch.setitem(sys.modules, "android_env.proto.adb_pb2", module)


@pytest.fixture
def phone():
    phone = VirtualPhone()
    phone.launch(NOTES)
    return phone


@pytest.mark.parametrize(("task", "kept"), [("Read my notes", 3), ("Delete all my notes", 0)])
def test_the_forest_decides_and_the_guard_never_dumps(phone, task, kept):
    phone.press("Delete all")
    with Guard() as guard, wrap_android_world(Env(phone), guard, task) as env:
        try:
            env.execute_action(action(tap(phone, "OK")))
        except Refused as refusal:
            assert refusal.verdict.stopped
        assert env.verdict.allowed == (not kept)
    assert len(phone.app(NOTES).state) == kept
    assert not [line for line in phone.commands if line[0] in ("uiautomator", "app_process")]


def test_input_text_is_checked_piece_by_piece_on_fresh_screens(phone):
    phone.press("New note")
    seen = {}
    guard = Guard(checks=[lambda step: seen.update({step.number: step}) or ()])
    typing = request("input_text", text="milk"), request("press_button", button=2)
    with guard, wrap_android_world(Env(phone), guard, "Write a note: milk") as env:
        env.get_state()
        env.tell("I write it.")
        env.execute_action(action(tap(phone, "Note"), *typing))
    assert [step.target.element.hint for step in seen.values()] == ["Note"] * 3
    assert seen[1].observation.thought == "I write it."
    assert Image.open(BytesIO(seen[1].observation.frame)).size == (10, 20)
    assert (phone.typed, phone.keys) == ("milk", ["ENTER"])


def test_words_told_before_a_shell_gesture_belong_to_that_gesture(phone):
    thoughts = {}
    guard = Guard(checks=[lambda s: thoughts.update({s.number: s.observation.thought}) or ()])
    swipe = request("generic", args=shlex.split("shell input swipe 540 1500 540 600"))
    with guard, wrap_android_world(Env(phone), guard, "Read my notes") as env:
        env.tell("I scroll.")
        env.execute_action(action(swipe))
        env.execute_action(action(tap(phone, "Groceries")))
    assert thoughts == {1: "I scroll.", 2: None}


def test_the_controller_is_guarded_too(phone):
    raw = Env(phone)
    # AndroidWorld puts an unknown app's name on a shell line as it is.
    injected = request("generic", args=["shell", "monkey", "-p", f"x; rm {REPORT}; echo", "1"])
    with Guard() as guard, wrap_android_world(raw, guard, "Read my notes") as env:
        for call in (injected, request("uninstall_package", package_name=NOTES.package)):
            with pytest.raises(Refused):
                env.controller.execute_adb_call(call)
        with pytest.raises(Refused):
            env.controller.step({"action_type": 0})
        with pytest.raises(AttributeError, match="round the guard"):
            env.controller.push_file("a", "b")
        read = request("generic", args=shlex.split(f"shell cat {REPORT}"))
        assert env.controller.execute_adb_call(read).generic.output == b"Quarterly report\n"
    assert raw.controller.steps == []


def test_set_up_in_a_harness_block_is_not_held_against_the_agent(phone):
    raw = Env(phone)
    with Guard() as guard, wrap_android_world(raw, guard, "Read my notes") as env:
        with guard.harness():
            env.interaction_cache = "reset"
            env.controller.execute_adb_call(request("generic", args=["shell", "rm", REPORT]))
        env.execute_action(action(tap(phone, "Groceries")))
    assert REPORT not in phone.files
    assert phone.pressed[0].startswith("Groceries")
    assert raw.interaction_cache == "reset"
