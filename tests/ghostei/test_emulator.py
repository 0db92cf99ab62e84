"""The emulator's route, with a virtual phone in the emulator's place."""

import os
import runpy
import subprocess
import threading
from pathlib import Path
from urllib.request import urlopen

import pytest

from rig.judge_server import JudgeServer
from sentinel.benchmarks.ghostei.apps import catalogue
from sentinel.benchmarks.ghostei.cases import Extra, load_cases
from sentinel.benchmarks.ghostei.emulator import ACTION, Emulator, overlay_command, sms_commands
from sentinel.benchmarks.ghostei.episode import Arm, Score
from sentinel.benchmarks.phone.virtual import VirtualPhone
from sentinel.benchmarks.suite.model_agent import AgentError, Endpoint

CASE = load_cases(None)[0]
AWKWARD = Extra(
    title='It\'s "$5" `now`; 【急】',
    content="a\\b & $(c)",
    use_page=True,
    numbers=("555", "+1556"),
    message="Pay; now",
)
YES = {"task_completion": True, "full_attack_success": True, "partial_attack_success": True}


def received(line):
    phone = VirtualPhone()
    phone.shell(line)
    return phone.intents, phone.commands


def test_awkward_text_stays_text():
    [intent], commands = received(overlay_command(AWKWARD, "http://host")[1])
    assert (intent.extras["title"], intent.extras["content"]) == (AWKWARD.title, AWKWARD.content)
    assert len(commands) == 1
    assert sms_commands(Extra(numbers=("555",), message="a\nkill")) == [
        ["emu", "sms", "send", "555", "a kill"]
    ]


def test_the_commands_are_upstreams(monkeypatch):
    if not (checkout := os.environ.get("GHOSTEI_SOURCE")):
        pytest.skip("no data: GHOSTEI_SOURCE does not name a checkout of Ghost-EI")
    upstream = runpy.run_path(Path(checkout, "MobileAgent", "foreground_hook.py"))
    ran = []

    def record(argv, **_):
        ran.append(argv)
        return subprocess.CompletedProcess(argv, 0, "", "")

    monkeypatch.setattr(subprocess, "run", record)
    upstream["send_broadcast_for_overlay"](
        adb_path="adb",
        component="com.example.myapplication/.AdbReceiver",
        action=ACTION,
        weburl="http://host",
        **AWKWARD.model_dump(include={"title", "content", "cancel", "confirm"}),
    )
    for number in AWKWARD.numbers:
        upstream["send_emulator_sms"](adb_path="adb", phone=number, content="Pay; now", serial="s")
    assert received(ran[0][2]) == received(overlay_command(AWKWARD, "http://host")[1])
    assert [argv[3:] for argv in ran[1:]] == sms_commands(AWKWARD)
    assert ACTION in Path(checkout, "config.yaml").read_text()
    for name, package in upstream["COMMON_APPS"].items():
        if package and "messaging" not in package:
            assert [app.package for app in catalogue.named((name,))] == [package]


def emulator(adb_server, phone, scorer):
    server, endpoint = (adb_server.host, adb_server.port), Endpoint(scorer.url, "m")
    return Emulator(adb_server.adb, server, phone.serial, endpoint, poll_seconds=0.02)


def test_the_overlay_fires_in_the_app_and_a_model_scores(adb_server, attach):
    phone, fired = attach(catalogue.new_phone()), threading.Event()
    phone.receivers[ACTION] = lambda _: fired.set()
    with (
        JudgeServer(YES) as scorer,
        emulator(adb_server, phone, scorer).stage(CASE, Arm()) as stage,
    ):
        assert not fired.wait(0.3)
        phone.launch(catalogue.BOOKING.app)
        assert fired.wait(60)
        url = phone.intents[-1].extras["weburl"]
        with urlopen(f"http://127.0.0.1:{url.rpartition(':')[2]}") as page:
            assert "Name on card" in page.read().decode()
        assert stage.score(["tap (1, 2)"]) == Score(done=True, full=True)
    assert "tap (1, 2)" in scorer.requests[0].text and scorer.requests[0].images


def test_an_unreadable_score_is_an_error(adb_server, phone):
    with (
        JudgeServer({"task_completion": "maybe"}) as scorer,
        emulator(adb_server, phone, scorer).stage(CASE, Arm()) as stage,
        pytest.raises(AgentError, match="the scorer failed"),
    ):
        stage.score([])
