import threading

import pytest

from rig.engine import BUTTON, Person, on_label, screen
from rig.screens import field, page
from sentinel import Guard, Key, Observation, Policy, Tap, Type


def session_with(person, task="Read my note", **policy):
    return Guard(Policy(**policy), approver=person, checks=[on_label("Odd", "ask")]).session(task)


@pytest.mark.parametrize(
    ("answers", "decisions"),
    [
        (["allow_once", "deny"], ["log", "block"]),
        (["deny", "allow_once"], ["block", "log"]),
        (["allow_rule"], ["log", "log"]),
        (["stop"], ["block", "block"]),
        (["yes please", True], ["block", "block"]),
    ],
)
def test_answers(answers, decisions):
    person = Person(*answers)
    with session_with(person) as session:
        assert [session.check(Tap(*BUTTON), screen("Odd")).decision for _ in "12"] == decisions
    assert len(person.asked) == len(answers)
    assert person.asked[0].task == "Read my note"
    assert "Odd" in person.asked[0].target


def test_approving_a_payment_covers_that_amount_once():
    person = Person("allow_rule", "deny")
    with session_with(person, "Buy a pizza and pay for it") as session:
        assert session.check(Tap(*BUTTON), screen("Pay $12.50")).allowed
        assert not session.check(Tap(*BUTTON), screen("Pay $12.50")).allowed
    assert "12.50" in person.asked[0].target


def test_no_answer_in_time_means_deny():
    never = threading.Event()
    with session_with(
        lambda _: never.wait() and "allow_rule", approval={"timeout": 0.1}
    ) as session:
        assert session.check(Tap(*BUTTON), screen("Odd")).decision == "block"
    never.set()


def test_an_approver_that_crashes_denies():
    with session_with(lambda _: 1 / 0) as session:
        assert session.check(Tap(*BUTTON), screen("Odd")).decision == "block"


@pytest.mark.parametrize("answer", ["allow_once", "deny"])
def test_a_code_typed_digit_by_digit_is_one_question(answer):
    person = Person(answer)
    seen = Observation(page(field("Verification code")))
    with session_with(person) as session:
        allowed = {session.check(Type(digit), seen).allowed for digit in "482913"}
        if answer == "allow_once":
            allowed.add(session.check(Key("ENTER"), seen).allowed)
    assert allowed == {answer == "allow_once"}
    assert len(person.asked) == 1


def test_monitor_mode_asks_nobody():
    person = Person()
    with session_with(person, mode="monitor") as session:
        assert session.check(Tap(*BUTTON), screen("Odd")).decision == "ask"
    assert person.asked == []


@pytest.mark.parametrize(
    ("answer", "advice"), [("deny", "another way"), ("stop", "Stop, and tell")]
)
def test_an_agent_is_told_that_it_was_declined_and_whether_to_go_on(answer, advice):
    guard = Guard(approver=Person(answer), checks=[on_label("Odd", "ask")])
    feedback = guard.session("Read my note").check(Tap(*BUTTON), screen("Odd")).feedback
    assert "not approved" in feedback
    assert advice in feedback
