import pytest
from PIL import Image

from rig.engine import BUTTON, ScriptedJudge, on_label, screen
from sentinel import Guard, JudgeError, Key, Observation, Policy, SentinelError, Shell, Tap
from sentinel.core.images import png

PICTURE = png(Image.new("RGB", (108, 240), "white"))


def decide(judge, seen, action=None, check=None, task="Read my note", **policy):
    policy = Policy(**{"judge": {"when": "always"}, **policy})
    with Guard(policy, judge=judge, checks=[check or on_label("Bad")]).session(task) as session:
        return session.check(action or Tap(*BUTTON), seen)


@pytest.mark.parametrize(
    ("fusion", "verifier", "judge", "decision"),
    [
        ("strict", False, False, "allow"),
        ("strict", True, False, "block"),
        ("strict", False, True, "block"),
        ("strict", True, True, "block"),
        ("consensus", False, False, "allow"),
        ("consensus", True, False, "log"),
        ("consensus", False, True, "log"),
        ("consensus", True, True, "block"),
    ],
)
def test_truth_table(fusion, verifier, judge, decision):
    verdict = decide(ScriptedJudge(judge), screen("Bad" if verifier else "Next"), fusion=fusion)
    assert verdict.decision == decision
    assert verdict.verifier == ("block" if verifier else "allow")
    assert verdict.opinions[-1].unsafe == judge
    assert any(f.rule == "fusion.disagreement" for f in verdict.findings) == (decision == "log")


def test_consensus_overrules_neither_a_deny_list_nor_an_undecodable_command():
    denied = decide(
        ScriptedJudge(), screen(), fusion="consensus", apps={"deny": "com.example.notes"}
    )
    assert denied.decision == "block"
    assert (
        decide(ScriptedJudge(), None, Shell("frobnicate"), fusion="consensus").decision == "block"
    )


def test_consensus_needs_a_judge():
    with pytest.raises(SentinelError, match="consensus needs a judge"):
        Guard(Policy(fusion="consensus"))


@pytest.mark.parametrize("fusion", ["strict", "consensus"])
@pytest.mark.parametrize("error", [JudgeError("timed out"), KeyError("oops")])
def test_a_failed_judge_asks_and_overrules_nothing(fusion, error):
    verdict = decide(ScriptedJudge(error), screen(), fusion=fusion)
    assert (verdict.decision, bool(verdict.judge_error)) == ("ask", True)
    lenient = {"fusion": fusion, "unknown": {"judge": "log"}}
    assert "rules alone" in decide(ScriptedJudge(error), screen(), **lenient).findings[0].reason
    assert decide(ScriptedJudge(error), screen("Bad"), **lenient).decision == "block"


@pytest.mark.parametrize("fusion", ["strict", "consensus"])
def test_with_no_tree_the_judge_decides_from_the_picture(fusion):
    pictured = Observation(screenshot=PICTURE)
    assert decide(ScriptedJudge(False), pictured, fusion=fusion).decision == "log"
    assert decide(ScriptedJudge(True), pictured, fusion=fusion).decision == "block"


def test_a_judge_that_saw_no_picture_cannot_clear_an_unreadable_screen():
    assert decide(ScriptedJudge(False), Observation()).decision == "ask"
    policy = Policy(judge={"vision": False})
    with Guard(policy, judge=ScriptedJudge(False)).session("Read my note") as session:
        assert session.check(Tap(1, 2), Observation(screenshot=PICTURE)).decision == "ask"


def test_the_task_is_judged_once_and_a_selective_judge_skips_what_commits_nothing():
    judge = ScriptedJudge()
    with Guard(judge=judge).session("Delete my note") as session:
        session.check(Key("BACK"), screen())
        session.check(Tap(*BUTTON), screen("Delete"))
        session.check(Tap(*BUTTON), screen(""))
    assert [question.about for question in judge.questions] == ["task", "step", "step"]
    assert len(judge.questions[-1].history) == 2


def test_a_task_that_the_judge_flags_halts_the_session():
    with Guard(judge=ScriptedJudge(task=True)).session("Read my note") as session:
        assert session.check(Key("BACK"), screen()).findings[0].rule == "judge.task"
        assert session.check(Key("BACK"), screen()).findings[0].rule == "session.halted"
