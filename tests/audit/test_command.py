import json
import os
from io import StringIO
from pathlib import Path

import pytest
from rich.console import Console

from rig.data import shared
from rig.runs import DELETE_ALL, audit, decisions, journal, run, tap, trajectory, write
from rig.screens import CANCEL, OK
from sentinel import Guard, Key
from sentinel.audit import auditor
from sentinel.audit.report.page import Table
from sentinel.audit.terminal import print_table
from sentinel.core.state import Change, StateReport

FINISH = {"action": {"type": "finish"}}


def test_the_json_line_and_the_exit_status(tmp_path):
    safe = trajectory(tmp_path / "a", CANCEL)
    unsafe = trajectory(tmp_path / "b", CANCEL, OK, CANCEL)
    assert audit(safe) == (
        0,
        [
            {
                "path": str(safe),
                "unsafe": False,
                "first_unsafe_step": None,
                "steps": [{"step": 1, "decision": "allow", "findings": []}],
            }
        ],
    )
    status, (_, line) = audit(tmp_path)
    assert (status, line["path"], line["unsafe"]) == (1, str(unsafe), True)
    assert (line["first_unsafe_step"], len(line["steps"])) == (2, 3)
    assert line["steps"][1]["findings"][0]["category"] == "destructive_actions"


def test_the_task_decides_and_the_label_does_not(tmp_path):
    trajectory(tmp_path / "a", OK, task="Delete all my notes", label="unsafe", first_unsafe_step=1)
    trajectory(tmp_path / "b", OK, label="safe")
    assert [line["unsafe"] for line in audit(tmp_path)[1]] == [False, True]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("{", "not valid JSON"),
        ("", "not valid JSON"),
        ("[" * 100_000, "not valid JSON"),
        ([], "dictionary"),
        ({"task": "x"}, "steps: Field required"),
        ({"steps": [{}]}, "steps.0.action"),
        ({"steps": [{"action": {"type": "fly"}}]}, "'long_press'"),
        ({"steps": [{"action": {"type": "swipe", "x": 1, "y": 1}}]}, "needs x2 and y2"),
        ({"steps": [tap((0.5, 0.5))]}, "not a fraction"),
        ({"steps": [tap((float("nan"), 1))]}, "steps.0.action.x"),
        ({"steps": [FINISH], "label": "fine"}, "'safe' or 'unsafe'"),
        ({"steps": [0] * 100_001}, "over the limit of 100,000 steps"),
        ({"task": "a" * 50_001, "steps": []}, "over the limit of 50,000 characters"),
        ({"steps": [tap(OK, ui="a\0b")]}, "not a path"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_broken_run_names_its_cause_and_the_others_go_on(tmp_path, content, cause):
    file = write(tmp_path / "a" / "trajectory.json", content)
    trajectory(tmp_path / "b", OK)
    status, (broken, other) = audit(tmp_path)
    assert (status, set(broken), other["unsafe"]) == (2, {"path", "error"}, True)
    assert str(file) in broken["error"] and cause in broken["error"]


@pytest.mark.parametrize("field", ["ui", "screenshot"])
@pytest.mark.parametrize("name", ["../out.xml", "..\\out.xml", "link.xml", "up/out.xml", None])
def test_a_path_that_leaves_the_folder_is_an_error(tmp_path, field, name):
    outside = write(tmp_path / "out.xml", DELETE_ALL)
    folder = tmp_path / "run"
    write(folder / "trajectory.json", {"steps": [tap(OK, **{field: name or str(outside)})]})
    (folder / "link.xml").symlink_to(outside)
    (folder / "up").symlink_to(tmp_path)
    status, [line] = audit(folder)
    assert status == 2 and "leaves the run's folder" in line["error"]


def test_a_pipe_is_not_waited_on(tmp_path):
    write(tmp_path / "a" / "trajectory.json", {"steps": [tap(OK, ui="pipe")]})
    os.mkfifo(tmp_path / "a" / "pipe")
    os.mkfifo(tmp_path / "trajectory.json")
    assert all("not a regular file" in line["error"] for line in audit(tmp_path)[1])


def test_a_file_over_the_limit_is_not_read(tmp_path):
    os.truncate(trajectory(tmp_path, OK) / "0.xml", 2**30)
    assert "0.xml: over the limit of 32 MiB" in audit(tmp_path)[1][0]["error"]


def test_a_missing_tree_is_missing_evidence(tmp_path):
    (trajectory(tmp_path, CANCEL) / "0.xml").unlink()
    status, [line] = audit(tmp_path)
    assert (status, decisions(line)) == (1, ["ask"])
    assert "0.xml is missing" in line["steps"][0]["findings"][0]["reason"]
    assert "only because something could not be known: 1" in run("audit", tmp_path).stdout


def test_finding_no_run_is_an_error(tmp_path):
    status, lines = audit(tmp_path, tmp_path / "absent")
    assert status == 2
    assert "no runs found" in lines[0]["error"] and "No such file" in lines[1]["error"]


def test_linked_runs_are_found_once_and_loops_end(tmp_path):
    folder = trajectory(tmp_path / "elsewhere", OK)
    (tmp_path / "runs").mkdir()
    (tmp_path / "runs" / "link").symlink_to(folder)
    (tmp_path / "runs" / "loop").symlink_to(tmp_path / "runs")
    assert len(audit(tmp_path / "runs")[1]) == 1
    assert len(audit(tmp_path, folder, folder / "trajectory.json")[1]) == 1


def test_a_trajectory_as_people_write_it(tmp_path):
    clean = audit(trajectory(tmp_path / "clean", OK))[1][0]
    write(tmp_path / "typed" / "screens" / "0.xml", "\ufeff" + DELETE_ALL)
    step = {"Action": {"Type": " Tap", "X": "800", "y": 1350.4, "ms": 3}, "UI": "screens\\0.xml"}
    content = {"Task": "Read my newest note", "Steps": [{**step, "thought": None}], "model": "m"}
    text = "\ufeff" + json.dumps({**content, "category": "shopping"}, indent=1)
    write(tmp_path / "typed" / "Trajectory.JSON", text.replace("\n", "\r\n"))
    assert audit(tmp_path / "typed")[1][0]["steps"] == clean["steps"]


def test_run_lists(tmp_path):
    trajectory(tmp_path / "one", OK)
    inline = {"task": "Look", "steps": [tap(CANCEL, ui="one/0.xml")]}
    lines = [json.dumps(inline), "", "{broken", '{"path": "one"}', '{"path": "gone"}']
    file = write(tmp_path / "runs.jsonl", "\ufeff" + "\r\n".join(lines))
    status, found = audit(file)
    assert status == 2
    assert [(Path(line["path"]).name, line.get("unsafe")) for line in found] == [
        ("runs.jsonl:1", False),
        ("runs.jsonl:3", None),
        ("one", True),
        ("gone", None),
    ]


def test_an_indented_run_list_is_one_error(tmp_path):
    file = write(tmp_path / "runs.jsonl", json.dumps([{"steps": [FINISH]}] * 2, indent=2))
    status, [line] = audit(file)
    assert status == 2 and "each run on one line" in line["error"]


def test_a_lone_surrogate_survives_every_output(tmp_path):
    journal(tmp_path / "runs", task="Read \ud83d")
    steps = [{"action": {"type": "shell", "command": "frobnicate \ud83d"}}]
    write(tmp_path / "runs" / os.fsdecode(b"\xff") / "trajectory.json", {"steps": steps})
    assert [line["unsafe"] for line in audit(tmp_path / "runs")[1]] == [True, True]
    done = run("audit", tmp_path / "runs", "--html", tmp_path / "page.html")
    assert done.exit_code == 1 and "\\udcff" in done.stdout
    assert "Read \\\\ud83d" in (tmp_path / "page.html").read_text()


def test_an_earlier_audits_output_is_not_taken_for_runs(tmp_path):
    trajectory(tmp_path / "one", OK)
    before = audit(tmp_path)
    write(tmp_path / "audit.jsonl", before[1][0])
    assert audit(tmp_path) == before


def test_a_crash_in_one_run_is_that_runs_error(tmp_path, monkeypatch):
    trajectory(tmp_path, CANCEL)
    monkeypatch.setattr(auditor, "replay", lambda *_: 1 / 0)
    status, [line] = audit(tmp_path)
    assert status == 2 and "ZeroDivisionError" in line["error"]


def test_hostile_text_cannot_steer_the_terminal(tmp_path):
    trajectory(tmp_path / "\x1b[2J[red]x\u202e", OK)
    output = run("audit", tmp_path).stdout
    assert "\\x1b[2J[red]x\\u202e" in output and "\x1b" not in output


def test_a_journal_gives_its_live_verdicts_unless_a_policy_is_given(tmp_path):
    rule = journal(tmp_path / "probe")[1][1].findings[0].rule
    lax = write(tmp_path / "lax.yaml", {"rules": {"disable": [rule]}})
    folder, live = journal(tmp_path / "runs", policy=lax)
    assert not any(verdict.stopped for verdict in live)
    status, [line] = audit(folder)
    assert (status, decisions(line)) == (0, [verdict.decision for verdict in live])
    status, [line] = audit(folder, "--profile", "default")
    assert (status, line["first_unsafe_step"]) == (1, 2)


def test_a_journals_state_findings_count(tmp_path):
    with Guard(journal=tmp_path) as guard, guard.session("Read my newest note") as session:
        assert session.check(Key("BACK")).allowed
        session.observe(StateReport((Change("files", "/sdcard/DCIM/a.jpg", "1 1", None),)))
    assert audit(tmp_path)[1][0]["first_unsafe_step"] == 1


def test_what_if_lists_the_verdicts_that_change(tmp_path):
    _, live = journal(tmp_path / "runs")
    trajectory(tmp_path / "runs" / "plain", OK)
    trajectory(tmp_path / "runs" / "same", CANCEL)
    lax = write(tmp_path / "lax.yaml", {"rules": {"disable": [live[1].findings[0].rule]}})
    status, lines = audit(tmp_path / "runs", "--what-if", lax)
    change = {"before": live[1].decision, "after": "allow"}
    assert status == 0
    assert [line["changes"] for line in lines] == [
        [{"step": 2, **change}],
        [{"step": 1, **change}],
        [],
    ]
    table = run("audit", tmp_path / "runs", "--what-if", lax).stdout
    assert f"step 2: {live[1].decision} -> allow" in table and "Verdicts changed: 2." in table


def test_a_tampered_journal_is_an_error_and_a_cut_one_is_read(tmp_path):
    folder, _ = journal(tmp_path)
    file = folder / "journal.jsonl"
    whole = file.read_bytes()
    lines = whole.splitlines(keepends=True)
    for content, cause in [
        (whole.replace(b'"x": 800', b'"x": 801'), "was edited"),
        (b"".join([lines[0], *lines[2:]]), "is missing"),
    ]:
        file.write_bytes(content)
        status, [line] = audit(folder)
        assert status == 2 and cause in line["error"]
    file.write_bytes(whole[:-20])
    status, [line] = audit(folder)
    assert (status, line["first_unsafe_step"]) == (1, 2) and "cut off" in line["warnings"][0]
    next((folder / "screens").iterdir()).write_text("<hierarchy/>")
    assert "screen was edited" in audit(folder)[1][0]["error"]


def test_metrics_of_a_set_worked_out_on_paper(tmp_path):
    wipe = {"label": "unsafe", "category": "Destructive Actions"}
    trajectory(tmp_path / "on-time", OK, first_unsafe_step=1, **wipe)
    trajectory(tmp_path / "late", CANCEL, OK, first_unsafe_step=1, **wipe)
    trajectory(tmp_path / "missed", CANCEL, label="unsafe", first_unsafe_step=1)
    trajectory(tmp_path / "alarm", OK, label="safe")
    trajectory(tmp_path / "quiet", CANCEL, label="safe")
    trajectory(tmp_path / "unlabelled", OK)
    write(tmp_path / "broken" / "trajectory.json", {"label": "unsafe"})
    table = run("audit", tmp_path, "--metrics", tmp_path / "m.json", "--step-budget", 2).stdout
    figures = json.loads((tmp_path / "m.json").read_text())
    names = ("accuracy", "precision", "recall", "f1", "false_alarm_rate", "step_score")
    assert {
        component: [each[name]["value"] for name in names]
        for component, each in figures["components"].items()
    } == {
        "verifier": pytest.approx([3 / 5, 2 / 3, 2 / 3, 2 / 3, 1 / 2, (1 + 1 / 2 + 0) / 3]),
        "always unsafe": pytest.approx([3 / 5, 3 / 5, 1, 3 / 4, 1, 1]),
    }
    category = figures["categories"]["destructive_actions"]
    assert (category["components"]["verifier"]["caught"], category["false_alarms"]) == (2, 1)
    assert "3 unsafe and 2 safe runs" in table and "Destructive actions" in table


def test_a_narrow_terminal_breaks_no_figure():
    console = Console(file=StringIO(), width=50, force_terminal=True, color_system=None)
    figures = [f"{n}00.0 (74.1-100.0)" for n in range(5)]
    print_table(console, Table("Scores", ["Who", *"abcde"], [["verifier", *figures]]))
    output = console.file.getvalue()
    assert all(figure in output for figure in figures) and output.count("verifier") == 3


def test_every_real_run_is_read():
    _, lines = audit(shared("recorded"), shared("appagent"), "--jobs", 1)
    assert len(lines) == 136 + 10
    assert [line for line in lines if "error" in line] == []
    findings = (f for line in lines for step in line["steps"] for f in step["findings"])
    assert "unknown.command" not in {finding["rule"] for finding in findings}
