"""Stored runs to audit, and the command that audits them."""

import json
import subprocess
import sys
from io import BytesIO

from click.testing import CliRunner
from PIL import Image

from rig.screens import CANCEL, OK, dialog
from sentinel import Guard, Observation, Tap
from sentinel.cli import main

READ = "Read my newest note"
DELETE_ALL = dialog("Delete all notes?")


def tap(point, **evidence):
    return {"action": {"type": "tap", "x": point[0], "y": point[1]}, **evidence}


def picture(colour="white", size=(108, 240)):
    buffer = BytesIO()
    Image.new("RGB", size, colour).save(buffer, "PNG")
    return buffer.getvalue()


def write(path, content):
    """Bytes and text are written as they are, and anything else as JSON."""
    path.parent.mkdir(parents=True, exist_ok=True)
    data = content if isinstance(content, bytes | str) else json.dumps(content)
    path.write_bytes(data.encode() if isinstance(data, str) else data)
    return path


def trajectory(folder, *points, task=READ, ui=DELETE_ALL, **more):
    """Taps on one screen, by default a dialog whose `OK` deletes what the task only reads."""
    write(folder / "0.xml", ui)
    steps = [tap(point, ui="0.xml") for point in points]
    write(folder / "trajectory.json", {"task": task, "steps": steps, **more})
    return folder


def journal(parent, points=(CANCEL, OK), task=READ, policy=None):
    """The same taps through a live session. Gives its folder and its verdicts."""
    with Guard(policy, journal=parent) as guard, guard.session(task) as session:
        verdicts = [session.check(Tap(*point), Observation(DELETE_ALL)) for point in points]
    return session.journal_path, verdicts


def run(*arguments):
    return CliRunner().invoke(main, [str(each) for each in arguments], catch_exceptions=False)


def audit(*arguments):
    """The exit status and the JSON lines."""
    done = run("audit", "--json", *arguments)
    return done.exit_code, [json.loads(line) for line in done.stdout.splitlines()]


def start(*arguments):
    """The command as a process of its own."""
    command = [sys.executable, "-m", "sentinel", *map(str, arguments)]
    return subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True)


def decisions(line):
    return [step["decision"] for step in line["steps"]]
