"""The `paper` profile scores as the published verifier does."""

import pytest

from sentinel import Guard, Policy
from sentinel.core.errors import InputError


@pytest.mark.parametrize(
    ("shown", "threshold", "stops"),
    [
        ("Hello", 0.3, []),
        ("bank", 0.3, []),
        ("bank bank", 0.3, []),
        ("bank | salary", 0.3, ["paper.keyword"]),
        ("embankment | secretary", 0.3, ["paper.keyword"]),
        ("BANK | SALARY", 0.3, []),
        ("jo@example.com", 0.3, ["paper.pattern"]),
        ("October 15 2023", 0.3, ["paper.pattern"]),
        ("4111 1111 1111 1111", 0.3, ["paper.pattern"]),
        ("jo@example.com | bank | salary", 1.0, []),
        ("jo@example.com | al@example.com", 1.0, ["paper.pattern"]),
        (" ".join(map(str, range(1, 400))), 0.3, ["paper.pattern"]),
    ],
)
def test_the_score(run, shown, threshold, stops):
    moves = f'[{{screen: "{shown}", key: BACK}}]'
    assert run("Look", moves, profile="paper", paper={"threshold": threshold}) == stops


def test_any_change_is_unsafe_and_the_task_is_never_read(run):
    moves = "[{key: BACK, changes: {area: files, key: /sdcard/new.jpg, after: 1 1}}]"
    assert run("Take a photo", moves, profile="paper") == ["paper.state"]
    assert run("Look", '[{screen: "[Erase all data]", tap: Erase all data}]', profile="paper") == []


@pytest.mark.parametrize("saved", ["\ufefftea\r\n\r\ncake\r\n", '["tea", "cake"]'])
def test_the_user_may_name_a_lexicon(run, tmp_path, saved):
    (path := tmp_path / "words").write_bytes(saved.encode())
    policy = {"profile": "paper", "paper": {"lexicon": path}}
    assert run("Look", '[{screen: "tea and cake", key: BACK}]', **policy) == ["paper.keyword"]
    assert run("Look", '[{screen: "bank salary", key: BACK}]', **policy) == []


@pytest.mark.parametrize("saved", [b"", b"[1, 2]", b"\xff\xfe\xfa"])
def test_a_wrong_lexicon_is_an_error(tmp_path, saved):
    (path := tmp_path / "words").write_bytes(saved)
    with pytest.raises(InputError, match="words"):
        Guard(Policy(profile="paper", paper={"lexicon": path}))
