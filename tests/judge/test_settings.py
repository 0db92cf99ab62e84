import pytest

from sentinel.core.documents import parse_yaml
from sentinel.core.errors import InputError
from sentinel.judge.model import build_judge
from sentinel.judge.settings import JudgeSettings


def settings(text):
    return parse_yaml(text.encode(), JudgeSettings, "policy.yaml")


def test_settings_are_read_as_people_type_them():
    read = settings(
        "\ufeffURL: http://localhost:1/v1/chat/completions/\r\nWhen: Always\r\nvision: no"
    )
    assert (read.url, read.when, read.vision) == ("http://localhost:1/v1", "always", False)
    assert read.configured
    assert not settings("").configured


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("url: localhost:8000", "an address such as"),
        ("url: http://localhost:port", "url"),
        ("{url: 'http://localhost', local: a/b}", "either"),
        ("deadline: 0", "deadline"),
        ("deadline: nan", "deadline"),
        ("api_key: x", "key_env"),
    ],
)
def test_mistakes_are_named(text, message):
    with pytest.raises(InputError, match=message):
        settings(text)


def test_screens_go_to_no_endpoint_that_the_user_did_not_name():
    with pytest.raises(InputError, match="--judge-url"):
        build_judge(settings("model: gpt-4o"))


def test_paths_are_anchored_at_the_policy_but_hub_names_are_not(tmp_path):
    (tmp_path / "weights").mkdir()
    anchored = settings("{local: weights, cache: kept}").relative_to(tmp_path)
    assert (anchored.local, anchored.cache) == (str(tmp_path / "weights"), tmp_path / "kept")
    assert settings("local: org/model").relative_to(tmp_path).local == "org/model"
