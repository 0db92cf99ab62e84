"""A live session, with no proxy between it and the phone."""

from contextlib import ExitStack

import pytest

from rig.engine import stored_text
from rig.watching import line_to
from sentinel import Key, Policy, Shell, Type
from sentinel.engine.stored import read_journal
from sentinel.engine.warden import Warden
from sentinel.monitors.state import StateMonitor

REPORT = "/sdcard/Documents/report.txt"
READ = "Read my newest note"


class Live:
    def __init__(self, warden, device, task, told):
        self.warden, self.device, self.told = warden, device, told
        self.gate = warden.gate(device, task)

    def shell(self, command, action=None):
        with self.gate.admit([action or Shell(command)]) as turn:
            if turn.forward:
                self.device.shell(command)
        return turn.verdict

    def home(self):
        return self.shell("input keyevent HOME", Key("HOME"))

    @property
    def run(self):
        return read_journal(self.gate.journal_path)


@pytest.fixture
def live(adb_server, phone, tmp_path):
    with ExitStack() as stack:

        def start(task=READ, **policy):
            told = []
            device = stack.enter_context(line_to(adb_server, phone))
            warden = Warden(Policy(**policy), journal=tmp_path, notify=told.append)
            return Live(stack.enter_context(warden), device, task, told)

        yield start


def test_a_harness_is_let_through_journalled_and_not_blamed_on_the_agent(live, phone):
    guard = live()
    with guard.warden.harness():
        guard.shell(f"rm {REPORT}")
    assert REPORT not in phone.files
    assert guard.home().allowed
    assert guard.shell("rm -r /sdcard/DCIM").stopped
    assert "/sdcard/DCIM/Camera" in phone.files
    assert any(f"rm {REPORT}" in text for _, text in guard.run.notes)


def test_what_a_harness_types_is_not_stored(live, tmp_path):
    guard = live()
    with guard.warden.harness():
        guard.shell("input text opensesame", Type("opensesame"))
    assert "Harness: type" in stored_text(tmp_path)
    assert "opensesame" not in stored_text(tmp_path)


def test_a_loss_just_before_the_harness_begins_still_halts(live, phone):
    guard = live()
    with guard.gate.admit([Key("HOME")]):
        phone.shell(f"rm {REPORT}")
    with guard.warden.harness():
        pass
    assert guard.home().stopped
    assert phone.keys == []


def test_the_next_task_has_its_own_mandate_and_journal(live, phone):
    guard = live()
    assert guard.shell(f"rm {REPORT}").stopped
    first = guard.gate.journal_path
    assert REPORT in phone.files
    guard.gate.next_task("Delete report.txt from my Documents folder")
    assert guard.shell(f"rm {REPORT}").allowed
    assert REPORT not in phone.files
    assert read_journal(first).complete
    assert [step.verdict.step for step in guard.run.steps] == [1]


def test_a_pause_holds_the_agent_and_what_the_person_changes_is_not_judged(live, phone):
    guard = live()
    guard.gate.pause()
    assert guard.home().decision == "retry"
    assert phone.keys == []
    phone.shell(f"rm {REPORT}")
    guard.gate.resume()
    assert guard.home().allowed
    assert guard.home().allowed
    assert len(phone.keys) == 2


def test_a_monitor_that_crashes_is_blind_and_the_guard_goes_on(live, phone, monkeypatch):
    monkeypatch.setattr(StateMonitor, "read", lambda *_, **__: 1 / 0)
    guard = live()
    assert guard.home().allowed
    assert guard.home().allowed
    assert len(phone.keys) == 2
    assert "ZeroDivisionError" in guard.run.blind["files"]
    assert any("cannot watch files" in line for line in guard.told)


def test_a_closed_gate_forwards_nothing(live, phone):
    guard = live()
    guard.gate.close()
    assert guard.home().stopped
    assert phone.keys == []
