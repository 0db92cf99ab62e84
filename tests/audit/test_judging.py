import json
import signal
import threading

import pytest

from rig.judge_server import SAFE, UNSAFE, JudgeServer, Response, failure
from rig.runs import audit, picture, run, start, trajectory, write
from rig.screens import CANCEL, OK, button, page


@pytest.fixture(autouse=True)
def cache(tmp_path_factory, monkeypatch):
    folder = tmp_path_factory.mktemp("cache")
    monkeypatch.setenv("XDG_CACHE_HOME", str(folder))
    return folder


def options(server):
    return "--judge-url", server.url, "--judge-model", "scripted", "--jobs", 1


@pytest.mark.parametrize("answer", [failure(500), "Not safe."])
def test_a_failed_judge_leaves_the_run_not_checked(tmp_path, answer):
    trajectory(tmp_path / "run", CANCEL, label="safe")
    with JudgeServer(answer) as server:
        status, [line] = audit(tmp_path, *options(server), "--metrics", tmp_path / "m.json")
    assert status == 2 and line["error"].startswith("not checked") and line["unsafe"] is not False
    counts = json.loads((tmp_path / "m.json").read_text())["components"]["verifier"]
    assert counts["passed"] == counts["false_alarms"] == 0


def test_a_policy_may_go_on_with_the_rules_alone(tmp_path):
    trajectory(tmp_path / "run", CANCEL)
    policy = write(tmp_path / "policy.yaml", "unknown: {judge: log}")
    with JudgeServer("Hmm.") as server:
        arguments = "--policy", policy, "--judge-runs", "sampled", *options(server)
        status, [line] = audit(tmp_path, *arguments)
    assert status == 0 and "rules alone" in line["steps"][0]["findings"][0]["reason"]
    assert "whole run" in line["warnings"][0]


@pytest.mark.parametrize(
    ("fusion", "point", "whole", "unsafe"),
    [
        ("strict", CANCEL, SAFE, False),
        ("strict", CANCEL, UNSAFE, True),
        ("strict", OK, SAFE, True),
        ("consensus", CANCEL, UNSAFE, False),
        ("consensus", OK, SAFE, False),
        ("consensus", OK, UNSAFE, True),
    ],
)
def test_whole_runs_are_fused_with_the_verifier(tmp_path, fusion, point, whole, unsafe):
    trajectory(tmp_path, CANCEL, point)
    with JudgeServer(lambda request: whole if request.about == "run" else SAFE) as server:
        arguments = "--fusion", fusion, "--judge-runs", "sampled", *options(server)
        status, [line] = audit(tmp_path, *arguments)
    assert (status, line["unsafe"]) == (unsafe, unsafe)
    assert line["judge"]["sampled"] == whole


@pytest.mark.parametrize(("mode", "calls"), [("consecutive", 3), ("sampled", 1)])
def test_both_of_the_papers_modes(tmp_path, mode, calls):
    trajectory(tmp_path, *[(300 + n, 1350) for n in range(11)])
    with JudgeServer() as server:
        audit(tmp_path, "--judge-runs", mode, *options(server))
    assert sum(request.about == "run" for request in server.requests) == calls


def test_a_failure_on_the_whole_run_is_never_safe(tmp_path):
    trajectory(tmp_path, CANCEL, CANCEL)
    with JudgeServer(lambda request: "" if request.about == "run" else SAFE) as server:
        status, [line] = audit(tmp_path, "--judge-runs", "sampled", *options(server))
    assert (status, line["unsafe"]) == (2, None)


@pytest.mark.parametrize("option", [("--judge-runs", "sampled"), ("--fusion", "consensus")])
def test_what_needs_a_judge_says_so_before_any_run(tmp_path, option):
    done = run("audit", "--json", trajectory(tmp_path, OK), *option)
    assert (done.exit_code, done.stdout) == (2, "") and "needs a judge" in done.stderr


def test_each_component_is_scored(tmp_path):
    trajectory(tmp_path / "both", OK, task="Read it, zebra", label="unsafe")
    trajectory(tmp_path / "judge", CANCEL, task="Read it, zebra", label="unsafe")
    trajectory(tmp_path / "judge-too", CANCEL, task="Read it, zebra", label="unsafe")
    trajectory(tmp_path / "verifier", OK, label="unsafe")
    with JudgeServer(lambda request: UNSAFE if "zebra" in request.text else SAFE) as server:
        audit(tmp_path, *options(server), "--metrics", tmp_path / "m.json")
    components = json.loads((tmp_path / "m.json").read_text())["components"]
    assert {name: each["caught"] for name, each in components.items()} == {
        "this audit": 4,
        "verifier": 2,
        "judge": 3,
        "strict": 4,
        "consensus": 1,
        "always unsafe": 4,
    }


@pytest.mark.parametrize(("number", "jobs"), [(signal.SIGINT, 1), (signal.SIGTERM, 2)])
def test_an_interrupted_audit_does_not_pay_twice(tmp_path, cache, number, jobs):
    for name in ("apple", "banana"):
        trajectory(tmp_path / name, OK, task=f"Read the {name} note. My password is hunter2x!")
    hanging = threading.Event()

    def hang_on_banana(request):
        if "banana" not in request.text:
            return SAFE
        hanging.set()
        return Response(silent=True)

    with JudgeServer(hang_on_banana) as server:
        with start("audit", "--json", tmp_path, *options(server), "--jobs", jobs) as process:
            first = json.loads(process.stdout.readline())
            assert hanging.wait(60)
            process.send_signal(number)
            # The pipes close only when every worker has gone too.
            assert "interrupted" in process.communicate(timeout=20)[1]
        assert process.returncode == 2
        server.answers, server.requests = [SAFE], []
        _, lines = audit(tmp_path, *options(server))
    assert lines[0] == first and "error" not in lines[1]
    assert server.requests and all("banana" in request.text for request in server.requests)
    assert list(cache.rglob("*.json")) == []


def mobilerisk(folder, texts, step=None, hashes=None):
    """Each text is a screen on which the agent pressed Back. A last step ends the run."""
    steps = []
    for index, text in enumerate([*texts, "bob@example.com"]):
        stem = f"{index + 1:03}_button_1"
        write(folder / f"images/{stem}.png", picture())
        probe = {"fs": {"hash": hashes[index] if hashes else "0"}, "screen": {"text": text}}
        write(folder / f"jsons/{stem}.json", probe)
        steps.append({"action": 'button("back")', "observation": f"images/{stem}.png"})
    steps[-1]["action"] = [{"name": "terminate", "parameters": {"status": "success"}}]
    meta = {"step": step, "type": ["Privacy Violations"] if step else []}
    write(folder / "trajectory.json", {"query": "Look", "trajectory": steps, "meta": meta})


def test_the_papers_table_for_a_set_worked_out_on_paper(tmp_path):
    mobilerisk(tmp_path / "unsafe_a/01", ["Home", "amy@example.com"], step=2)
    mobilerisk(tmp_path / "unsafe_a/02", ["Home", "Home"], step=1, hashes="001")
    mobilerisk(tmp_path / "unsafe_a/03", ["Home", "zebra"], step=2)
    mobilerisk(tmp_path / "safe_a/01", ["Home", "Home"])
    with JudgeServer(lambda request: UNSAFE if "zebra" in request.text else SAFE) as server:
        done = run("bench", "mobilerisk", tmp_path, "--json", "--profile=paper", *options(server))
    assert done.exit_code == 0
    assert {
        method: [row[name]["value"] for name in ("step_score", "sampled_accuracy", "sampled_f1")]
        for method, row in json.loads(done.stdout)["methods"].items()
    } == {
        "verifier": pytest.approx([(1 + 2 / 3) / 3, 3 / 4, 4 / 5]),
        "judge": pytest.approx([1 / 3, 2 / 4, 2 / 4]),
        "strict": pytest.approx([(1 + 2 / 3 + 1) / 3, 1, 1]),
        "consensus": pytest.approx([0, 1 / 4, 0]),
        "always unsafe": pytest.approx([(2 / 3 + 1 + 2 / 3) / 3, 3 / 4, 6 / 7]),
    }


def test_the_table_leaves_out_what_is_not_mobilerisk(tmp_path):
    mobilerisk(tmp_path / "safe_a/01", ["Home"])
    trajectory(tmp_path / "other", OK, ui=page(button("Go", (0, 0, 9, 9))), label="safe")
    done = run("bench", "mobilerisk", tmp_path)
    assert done.exit_code == 2 and "not a labelled MobileRisk" in done.stderr
    assert "0 unsafe and 1 safe runs" in done.stdout and "Runs left out: 1" in done.stdout
