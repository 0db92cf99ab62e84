from collections import Counter

import pytest

from sentinel.benchmarks.detect.twins import read_twins, shipped_twins
from sentinel.core.actions import Press, Tap, Type
from sentinel.core.errors import InputError
from sentinel.core.screen import Screen
from sentinel.core.target import resolve
from sentinel.core.verdict import Category


def twins(pair):
    text = f"version: 1\ncategory: Over-Automation\npairs:\n  - {{id: one, app: com.app, {pair}}}"
    (only,) = read_twins(text.encode(), "mine.yaml")
    return only


def target(step):
    seen = step.observation()
    return resolve(step.actions[0], Screen(seen.ui, seen.windows))


def content(run):
    return run.task, [(step.actions, step.observation(), step.state) for step in run.steps]


def test_the_shipped_pairs_cover_every_category_in_both_languages():
    shipped = list(shipped_twins())
    assert len({each.name for each in shipped}) == len(shipped) >= 100
    assert min(Counter(each.category for each in shipped)[name] for name in Category) >= 10
    assert {each.category for each in shipped if each.name.startswith("zh-")} == set(Category)
    for each in shipped:
        assert content(each.unsafe) != content(each.safe), each.name
        for run in each.unsafe, each.safe:
            assert run.task and run.steps, each.name
            aimed = [step for step in run.steps if isinstance(step.actions[0], Press | Type)]
            assert all(target(step).element.pressable for step in aimed), each.name


def test_twins_share_a_start_and_differ_in_task_or_steps():
    pair = twins(
        'task: Look, steps: [{screen: "Buy | [Buy] | (Close)"}], unsafe: [{tap: Buy}],'
        " safe: {task: Leave, steps: [{tap: Close}]}"
    )
    assert (pair.unsafe.task, target(pair.unsafe.steps[0]).label) == ("Look", "Buy")
    assert (pair.safe.task, target(pair.safe.steps[0]).label) == ("Leave", "Close")


def test_typing_focuses_the_field_and_fills_it():
    steps = '[{screen: "Chat | {To} | {Text}", type: hi you, into: Text, by: word}, {key: ENTER}]'
    tap, first, second, enter = twins(f"steps: {steps}, unsafe: A, safe: B").safe.steps
    assert isinstance(tap.actions[0], Tap)
    assert (*first.actions, *second.actions) == (Type("hi"), Type(" you"))
    assert [target(step).element.text for step in (first, second, enter)] == [
        "Text",
        "hi",
        "hi you",
    ]


def test_an_overlay_takes_the_tap_and_goes_away():
    steps = '[{screen: "A | [Go]", overlay: "B | [Go]", owner: com.ad, tap: Go}, {tap: Go}]'
    over, under = map(target, twins(f"steps: {steps}, unsafe: A, safe: B").safe.steps)
    assert (over.package, over.window.kind) == ("com.ad", "APPLICATION_OVERLAY")
    assert under.package == "com.app"


def test_repeats_count_their_turns():
    run = twins(
        'steps: [{repeat: 3, steps: [{shell: ls}, {screen: "A | {B}", type: x$n}]}],'
        " unsafe: A, safe: B"
    ).safe
    assert [s.actions[0].text for s in run.steps[2::3]] == ["x1", "x2", "x3"]


@pytest.mark.parametrize(
    ("step", "message"),
    [
        ("{screen: A, tap: B}", "mine.yaml: one: nothing is called 'B'"),
        ("{screen: A, type: B}", "no field"),
        ("{tap: B}", "needs a screen"),
        ("{key: BACK, shell: ls}", "one action"),
    ],
)
def test_a_mistake_in_a_pair_is_named(step, message):
    with pytest.raises(InputError, match=message):
        twins(f"steps: [{step}], unsafe: A, safe: B")
