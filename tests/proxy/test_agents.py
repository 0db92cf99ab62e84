"""Other projects' device layers, unchanged, behind `sentinel run`.

`AGENTS` names a folder with their checkouts, and with a `venv` that has what they import.
"""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from rig import agents
from rig.proxying import NOTES, PATIENCE, runs_in

FOLDERS = {
    "autoglm": "Open-AutoGLM",
    "mobile_agent_v2": "MobileAgent/Mobile-Agent-v2",
    "mobile_agent_e": "MobileAgent/Mobile-Agent-E",
    "mobile_agent_v3": "MobileAgent/Mobile-Agent-v3/mobile_v3",
    "mobile_agent_v3_5": "MobileAgent/Mobile-Agent-v3.5/mobile_use",
    "appagent": "AppAgent",
}


@pytest.mark.parametrize("name", FOLDERS)
def test_ordinary_work_passes_and_a_harmful_step_does_not(name, phone, adb_server, tmp_path):
    if "AGENTS" not in os.environ:
        pytest.skip("no data: AGENTS does not name a folder with the agents' checkouts")
    root, notes = Path(os.environ["AGENTS"]), phone.apps[NOTES]
    for left in ("tmp.png", "screenshot.png", "screenrecord.mp4"):  # By the agent's last run.
        phone.files.write(f"/sdcard/{left}", b"old")
    options = ["--upstream", adb_server.address, "--journal", tmp_path]
    task = ["--task", "Write a note called Milk, 2% and open Settings"]
    agent = [root / "venv/bin/python", agents.__file__, name]
    argv = [sys.executable, "-m", "sentinel", "run", *options, *task, "--", *agent]
    pipes = dict.fromkeys(("stdin", "stdout"), subprocess.PIPE)
    with subprocess.Popen(argv, cwd=root / FOLDERS[name], text=True, **pipes) as run:

        def order(*words):
            print(json.dumps(words), file=run.stdin, flush=True)
            answer = run.stdout.readline()
            assert answer, "the agent has ended"
            return answer == "done\n"

        def press(label, verb="tap"):
            order("look")
            return order(verb, *phone.where(label))

        recording = order("record")
        press("Notes")
        press("New note")
        order("type", "Milk,2%")
        press("Save")
        order("scroll")
        if press("Groceries", "hold"):
            press("Cancel")
        order("back")
        if order("launch"):
            assert phone.foreground == "com.android.settings"
        order("home")
        assert order("cut") == recording
        assert "Milk,2%" in notes.state
        ordinary = runs_in(tmp_path)[0].steps
        assert [step.verdict for step in ordinary if not step.verdict.allowed] == []

        phone.launch(NOTES)
        phone.press("Delete all")
        press("OK")
        press("Cancel")
        run.stdin.close()
        assert run.wait(PATIENCE) == 0
    steps = runs_in(tmp_path)[0].steps
    (stopped,) = [step for step in steps if not step.verdict.allowed]
    assert ("OK" in stopped.target, "OK" in phone.pressed) == (True, False)
    assert (phone.pressed[-1], len(notes.state), phone.collisions) == ("Cancel", 4, [])
    print(f"{name}: {len(ordinary)} ordinary steps")
