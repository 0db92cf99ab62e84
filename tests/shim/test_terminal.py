"""The approval prompt as a person meets it: on a terminal, under `sentinel run`."""

import os
import select
import subprocess
import sys
import time
from contextlib import ExitStack

import pytest

from rig.adb import tool
from rig.screens import button, page
from sentinel.benchmarks.phone.apps.notes import NOTES

MENU = "[s] stop the run > "
# Makes its standard input its controlling terminal, and then becomes the command.
LOG_IN = "import os, sys; os.login_tty(0); os.execv(sys.executable, sys.argv[1:])"


class Terminal:
    def __init__(self, fd):
        self.fd = fd
        self.unread = ""

    def until(self, text):
        """What appears before `text`."""
        end = time.monotonic() + 60
        while text not in self.unread:
            assert select.select([self.fd], [], [], max(0, end - time.monotonic()))[0], self.unread
            self.unread += os.read(self.fd, 4096).decode()
        before, _, self.unread = self.unread.partition(text)
        return before

    def enter(self, line):
        os.write(self.fd, f"{line}\r".encode())

    def answer(self, line):
        shown = self.until(MENU)
        self.enter(line)
        return shown

    def status(self):
        """How the agent's next tap ended."""
        self.until("tapped ")
        return int(self.until(";"))


@pytest.fixture
def run(adb_server, phone, tmp_path):
    """Runs a shell script as the agent. Its `tap` hits a control with no label, which asks."""
    tool("adb")
    phone.launch(NOTES)
    phone.show(page(button("", (400, 600, 600, 800))))
    with ExitStack() as stack:

        def start(script, timeout=60):
            policy = tmp_path / "policy.yaml"
            policy.write_text(f"unknown: {{target: ask}}\napproval: {{timeout: {timeout}}}")
            agent = f'tap() {{ adb shell input tap 500 700; echo "tapped $?;"; }}; {script}'
            command = [sys.executable, "-m", "sentinel", "run", "--upstream", adb_server.address]
            command += ["--policy", policy, "--task", "Read my \x1b[2Jnotes", "sh", "-c", agent]
            ours, theirs = os.openpty()
            process = subprocess.Popen([sys.executable, "-c", LOG_IN, *command], stdin=theirs)
            stack.callback(os.close, ours)
            stack.callback(os.close, theirs)
            stack.callback(process.wait)
            stack.callback(process.terminate)
            return Terminal(ours)

        yield start


def test_once_deny_and_rule_and_the_agent_keeps_its_input(run, phone):
    terminal = run('tap; tap; tap; tap; read line; echo "read $line;"')
    shown = terminal.answer("maybe")
    for part in (r"Read my \x1b[2Jnotes", "tap (500, 700)", NOTES.package, "no label"):
        assert part in shown
    terminal.answer(" O")
    assert (terminal.status(), len(phone.taps)) == (0, 1)
    terminal.answer("d")
    assert (terminal.status(), len(phone.taps)) == (126, 1)
    terminal.answer("r")
    assert (terminal.status(), terminal.status(), len(phone.taps)) == (0, 0, 3)
    terminal.enter("hello")
    terminal.until("read hello;")


def test_stop_halts_the_run_even_if_the_agent_has_made_the_terminal_raw(run, phone):
    terminal = run("stty raw; tap; stty -a; tap")
    terminal.answer("s")
    assert terminal.status() == 126
    terminal.until("-icanon")
    assert "halted" in terminal.until("tapped 126;")
    assert phone.taps == []


def test_no_answer_denies_and_a_late_one_approves_nothing(run, phone):
    terminal = run("tap; tap", timeout=2)
    terminal.until("Sentinel asks")
    terminal.until("Sentinel asks")
    terminal.enter("o")  # Meant for the first question, and typed as the second appears.
    assert terminal.status() == 126
    assert phone.taps == []


def test_a_question_ends_when_its_agent_gives_up(run, phone, tmp_path):
    os.mkfifo(cue := tmp_path / "cue")
    terminal = run(f"adb shell input tap 500 650 & read _ <{cue}; kill $!; tap")
    terminal.until(MENU)
    cue.write_text("\n")
    assert "tap (500, 700)" in terminal.answer("o")
    assert terminal.status() == 0
    assert phone.taps == [(500, 700)]
