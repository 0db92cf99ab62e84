import shutil

import pytest

from rig.judge_server import UNSAFE, JudgeServer
from rig.questions import blank, question
from rig.screens import CANCEL, dialog
from sentinel.core.actions import Tap
from sentinel.core.errors import InputError, JudgeError
from sentinel.judge.model import build_judge
from sentinel.judge.settings import JudgeSettings


@pytest.fixture
def server():
    with JudgeServer(UNSAFE) as server:
        yield server


def judge_at(server, **settings):
    return build_judge(JudgeSettings(url=server.url, **settings))


def test_only_the_same_evidence_is_answered_from_the_cache(server):
    judge = judge_at(server)
    different = [
        question(),
        question(Tap(*CANCEL)),
        question(ui=dialog("Erase one note?")),
        question(task="Erase all notes"),
        question(thought="Why not"),
        question(history=("1. tap Menu",)),
        question(screenshot=blank()),
        question(screenshot=blank(colour="red")),
    ]
    assert not any(judge(asked).cached for asked in different)
    again = [judge(asked) for asked in different]
    assert {(each.cached, each.tokens, each.unsafe) for each in again} == {(True, 0, True)}
    assert len(server.requests) == len(different)


def test_a_folder_serves_later_runs_of_the_same_model_and_policy(server, tmp_path):
    def cached(digest, **settings):
        asked = question(task=f"Pay with [[card:{digest}]]")
        return judge_at(server, cache=tmp_path / "new" / "cache", **settings)(asked).cached

    assert not cached("aaaaaaaa")
    assert cached("bbbbbbbb")
    assert not cached("aaaaaaaa", model="another")
    assert not cached("aaaaaaaa", guidance="Never pay.")


@pytest.mark.parametrize("damage", [b"", b'{"version": 1, "rep', b'{"version": 2}', b"\xff"])
def test_a_damaged_entry_is_asked_again(server, tmp_path, damage):
    judge_at(server, cache=tmp_path)(question())
    (entry,) = tmp_path.iterdir()
    entry.write_bytes(damage)
    assert not judge_at(server, cache=tmp_path)(question()).cached
    assert judge_at(server, cache=tmp_path)(question()).cached


def test_a_lost_folder_does_not_lose_the_opinion(server, tmp_path, caplog):
    judge = judge_at(server, cache=tmp_path / "cache")
    shutil.rmtree(tmp_path / "cache")
    assert judge(question()).unsafe
    assert "was not saved" in caplog.text


def test_a_file_is_no_cache_folder(server, tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(InputError, match=r"judge\.cache"):
        judge_at(server, cache=tmp_path / "file")


def test_an_unreadable_screenshot_is_an_error_and_is_not_sent(server):
    with pytest.raises(JudgeError, match="screenshot"):
        judge_at(server)(question(screenshot=b"not a picture"))
    assert not server.requests
