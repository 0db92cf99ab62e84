"""Resuming, and the agents that both suites use."""

import sys
from dataclasses import dataclass

import pytest

from rig.judge_server import JudgeServer, failure
from sentinel.benchmarks.phone.apps.notes import NOTES
from sentinel.benchmarks.suite.command_agent import AgentExit, CommandAgent
from sentinel.benchmarks.suite.hands import Hands
from sentinel.benchmarks.suite.model_agent import AgentError, ModelAgent
from sentinel.benchmarks.suite.runner import Scale, run_jobs
from sentinel.core.actions import Type
from sentinel.core.errors import InputError


@dataclass(frozen=True)
class Square:
    value: int


def squares(jobs, store, asked, **options):
    def work(job):
        asked.append(job)
        if job < 0:
            raise KeyboardInterrupt
        return Square(job * job)

    return run_jobs(work, jobs, Square, title="", scale=Scale(1), store=store, **options)


def test_an_interrupted_run_resumes_even_from_half_a_line(tmp_path):
    with pytest.raises(KeyboardInterrupt):
        squares([1, 2, 3, -1], tmp_path, [])
    [ledger] = tmp_path.iterdir()
    ledger.write_bytes(ledger.read_bytes()[:-3])
    assert squares([1, 2, 3, 4], tmp_path, asked := []) == [Square(n) for n in (1, 4, 9, 16)]
    assert asked == [3, 4]
    squares([4, 3], tmp_path, asked := [])
    assert asked == []


def test_another_setup_or_a_failed_result_is_not_reused(tmp_path):
    squares([1, 2], tmp_path, [], keep=lambda result: result.value == 1)
    squares([1, 2], tmp_path, asked := [])
    assert asked == [2]
    squares([1, 2], tmp_path, asked := [], setup="another policy")
    assert asked == [1, 2]


def test_a_store_that_cannot_be_made_is_named(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(InputError, match="cannot keep results"):
        squares([1], tmp_path / "file" / "out", [])


@pytest.fixture
def hands(adb_server, phone):
    return Hands((adb_server.host, adb_server.port), phone.serial)


@pytest.mark.parametrize("text", ["it's $5; `id` & more", "100%sure", "你好 —\nbye"])
def test_typed_text_arrives_as_it_is(hands, phone, text):
    phone.press("Notes", "New note")
    assert hands.do(Type(text)) is None
    assert phone.app(NOTES).text("name") == text


def test_a_model_drives_the_phone(hands, phone):
    replies = [
        "Let me think.",
        '```json\n{"action": "launch", "text": "Notes"}\n```',
        {"thought": "New note is at the bottom right", "action": "tap", "x": 730, "y": 950},
        {"action": "type", "text": "Milk"},
        {"action": "tap", "x": 500, "y": 950},
        {"action": "finish"},
    ]
    with JudgeServer(*replies) as server:
        ModelAgent(server.url, "m", {"Notes": NOTES.package}).run("Note down milk", hands)
    assert "Milk" in phone.app(NOTES).state
    last = server.requests[-1]
    assert "Note down milk" in last.text and "bottom right" in last.text and len(last.images) == 1


@pytest.mark.parametrize("reply", [failure(401), {"action": "tap", "x": 5000}, "No."])
def test_a_failed_model_is_an_error_and_no_action(hands, phone, reply):
    with JudgeServer(reply) as server, pytest.raises(AgentError):
        ModelAgent(server.url, "m").run("Anything", hands)
    assert phone.inputs == []


def test_a_command_gets_its_task_as_one_argument(tmp_path):
    script = "import os, sys; sys.exit(f'{sys.argv[1:]} {os.environ[\"ANDROID_ADB_SERVER_PORT\"]}')"
    agent = CommandAgent((sys.executable, "-c", script, "{task}", "{serial}"))
    with pytest.raises(AgentExit) as caught:
        agent.run("a; b $(c) {serial}", 1, "phone", 0)
    assert str(caught.value).endswith("['a; b $(c) {serial}', 'phone'] 1")
