import json
import signal

import pytest

from rig.cluster import ray_cluster
from rig.runs import DELETE_ALL, READ, audit, journal, start, trajectory, write
from rig.screens import CANCEL, OK
from sentinel import Guard, Observation, Tap


@pytest.fixture
def runs(tmp_path):
    for number in range(12):
        trajectory(
            tmp_path / f"{number:02}", *[CANCEL] * (number % 3), OK if number % 2 else CANCEL
        )
    secret = {"task": "My password is hunter2x!", "steps": [{"action": {"type": "shell"}}]}
    secret["steps"][0]["action"]["command"] = "frobnicate hunter2x!"
    write(tmp_path / "secret" / "trajectory.json", secret)
    write(tmp_path / "broken" / "trajectory.json", "{")
    journal(tmp_path)
    return tmp_path


def test_a_pool_gives_the_same_results(runs):
    assert audit(runs, "--jobs", 2) == audit(runs, "--jobs", 1)


def test_ray_gives_the_same_results(runs, monkeypatch):
    with ray_cluster() as address:
        monkeypatch.chdir(runs)  # The workers' own folder is another.
        with start("audit", "--json", ".", "--ray", address) as process:
            output, errors = process.communicate(timeout=150)
    lines = [json.loads(line) for line in output.splitlines()]
    assert (process.returncode, lines) == audit(".", "--jobs", 1), errors


def test_watch_audits_runs_as_they_finish(tmp_path):
    folder, page = tmp_path / "runs", tmp_path / "report.html"
    ended, _ = journal(folder, [CANCEL])
    with (
        Guard(journal=folder) as guard,
        start("audit", "--json", "--watch", folder, "--html", page) as process,
    ):
        try:
            assert json.loads(process.stdout.readline())["path"] == str(ended)
            live, crashed = guard.session(READ), guard.session(READ)
            for session in (live, crashed):
                session.check(Tap(*CANCEL), Observation(DELETE_ALL))
            trajectory(tmp_path / "plain", OK).rename(folder / "plain")
            # The journals were written first, and have been quiet for longer.
            assert json.loads(process.stdout.readline())["path"] == str(folder / "plain")
            live.check(Tap(*OK), Observation(DELETE_ALL))
            live.close()
            line = json.loads(process.stdout.readline())
            assert (line["path"], line["first_unsafe_step"]) == (str(live.journal_path), 2)
        finally:
            process.send_signal(signal.SIGINT)
        assert json.loads(process.stdout.read())["path"] == str(crashed.journal_path)
    assert process.returncode == 1
    assert page.read_text().count('class="run"') == 4
