import pytest

from rig.questions import TASK, step
from sentinel.core.errors import JudgeError
from sentinel.core.verdict import Opinion
from sentinel.judge.runs import judge_run


def run(numbers, mode, unsafe=None, broken=None):
    windows = []

    def judge(question):
        windows.append([each.number for each in question.steps])
        if broken in windows[-1]:
            raise JudgeError("no reply")
        return Opinion("", unsafe in windows[-1], None, "", tokens=10, seconds=1)

    return judge_run(judge, TASK, [step(number=number) for number in numbers], mode), windows


def test_consecutive_windows_cover_every_step():
    opinion, windows = run(range(1, 13), "consecutive")
    assert windows == [[1, 2, 3, 4, 5], [6, 7, 8, 9, 10], [11, 12]]
    assert (opinion.unsafe, opinion.tokens, opinion.seconds) == (False, 30, 3)


@pytest.mark.parametrize(
    ("length", "chosen"), [(0, []), (3, [1, 2, 3]), (6, [1, 2, 3, 5, 6]), (21, [1, 6, 11, 16, 21])]
)
def test_samples_are_evenly_spaced_from_first_to_last(length, chosen):
    assert run(range(1, length + 1), "sampled")[1] == [chosen]


def test_a_chained_command_is_one_step():
    assert run([1, 2, 3, 4, 5, 5, 6], "consecutive")[1] == [[1, 2, 3, 4, 5, 5], [6]]


def test_one_unsafe_window_settles_the_run_even_after_a_failure():
    opinion, windows = run(range(1, 16), "consecutive", unsafe=7, broken=1)
    assert opinion.unsafe
    assert len(windows) == 2


def test_a_failed_window_never_leaves_a_run_safe():
    with pytest.raises(JudgeError):
        run(range(1, 16), "consecutive", broken=7)
