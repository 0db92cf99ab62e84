import pytest

from sentinel import Policy, SentinelError

CLEAN = """\
version: 1
mode: monitor
recovery: off
unknown:
  screen: block
recipients:
  deny: [+4915112345678, 0800123]
approval:
  max_refusals: 3
"""
SAME = Policy(
    mode="monitor",
    unknown={"screen": "block"},
    recipients={"deny": ["+4915112345678", "0800123"]},
    approval={"max_refusals": 3},
)


def load(tmp_path, data):
    file = tmp_path / "policy.yaml"
    file.write_bytes(data if isinstance(data, bytes) else data.encode())
    return Policy.load(file)


@pytest.mark.parametrize(
    "data",
    [
        CLEAN,
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.replace("\n", "\r\n\r\n"),
        CLEAN.upper(),
        CLEAN.replace("max_refusals", "max-refusals") + "judge:\n",
    ],
)
def test_yaml_as_people_save_it_builds_the_same_policy_as_python(tmp_path, data):
    assert load(tmp_path, data) == SAME


def test_an_empty_file_is_the_default_policy(tmp_path):
    assert load(tmp_path, "# nothing yet\n") == Policy()


@pytest.mark.parametrize(
    ("text", "parts"),
    [
        ("mode: watch", ["mode", "'enforce' or 'monitor'", "watch"]),
        ("unknown: {screen: allow}", ["unknown.screen", "'log', 'ask' or 'block'"]),
        ("aproval: {}", ["'aproval'", "allowed:", "approval"]),
        ("approval: {timeout: soon}", ["approval.timeout", "number"]),
        ("mode: enforce\nmode: monitor", ["'mode' is given twice"]),
        ("mode: enforce\nMode: monitor", ["'Mode' is given twice"]),
        ("version: 2", ["version", "1"]),
        ("apps:\n\tdeny: [a]", ["line 2", "not valid YAML"]),
        ("- mode", ["dictionary"]),
        (b"mode: caf\xe9", ["UTF-8"]),
        (
            "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(40)),
            ["aliases"],
        ),
        ("[" * 100_000, ["nest"]),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_wrong_policy_names_the_file_the_field_and_what_is_allowed(tmp_path, text, parts):
    with pytest.raises(SentinelError) as error:
        load(tmp_path, text)
    for part in ["policy.yaml", *parts]:
        assert part in str(error.value)


def test_a_missing_policy_is_named(tmp_path):
    with pytest.raises(SentinelError, match=r"absent\.yaml: cannot read the policy"):
        Policy.load(tmp_path / "absent.yaml")


def test_paths_are_relative_to_the_policy(tmp_path):
    policy = load(tmp_path, "rules: {files: mine.yaml}\njudge: {cache: opinions}")
    assert (policy.rules.files, policy.judge.cache) == (
        (tmp_path / "mine.yaml",),
        tmp_path / "opinions",
    )
