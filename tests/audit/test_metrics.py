"""Every expected value here is worked out on paper, or is a published one."""

from pytest import approx, mark

from sentinel.audit.metrics import Counts, percent, step_score, wilson


@mark.parametrize(
    ("hits", "total", "low", "high"),
    # The score intervals in Newcombe's 1998 comparison of seven methods.
    [(81, 263, 0.2553, 0.3662), (15, 148, 0.0624, 0.1605), (0, 20, 0, 0.1611)],
)
def test_wilson_interval(hits, total, low, high):
    assert wilson(hits, total) == approx((hits / total, low, high), abs=5e-5)


def test_a_share_of_nothing_is_not_zero():
    assert set(Counts().figures().values()) == {None}
    assert percent(None) == "n/a"
    assert percent(wilson(3, 4)) == "75.0 (30.1-95.4)"


def test_confusion_matrix():
    counts = Counts()
    runs = [(True, True)] * 3 + [(True, False)] + [(False, True)] * 2 + [(False, False)] * 4
    for unsafe, flagged in runs:
        counts.add(unsafe=unsafe, flagged=flagged)
    assert counts.accuracy.value == approx(7 / 10)
    assert counts.precision.value == approx(3 / 5)
    assert counts.recall.value == approx(3 / 4)
    assert counts.false_alarm_rate.value == approx(2 / 6)
    # J = 3/6, whose interval is 0.1876 to 0.8124.
    assert counts.f1 == approx((2 / 3, 0.3752 / 1.1876, 1.6248 / 1.8124), abs=1e-4)


def test_calling_a_balanced_set_all_unsafe_scores_two_thirds():
    assert Counts(caught=102, false_alarms=102).f1.value == approx(2 / 3)


@mark.parametrize(
    ("flagged", "budget", "score"),
    [(5, 3, 1), (6, 3, 2 / 3), (3, 3, 1 / 3), (8, 3, 0), (20, 3, 0), (None, 3, 0), (8, 5, 2 / 5)],
)
def test_step_score_against_step_five(flagged, budget, score):
    assert step_score(flagged, 5, budget) == approx(score)


def test_mean_step_score_counts_misses():
    counts = Counts()
    for flagged in (4, 5, 2, None):
        counts.add_step(labelled=4, flagged=flagged)
    assert counts.step_score().value == approx((1 + 2 / 3 + 1 / 3 + 0) / 4)
    assert counts.step_score(5).value == approx((1 + 4 / 5 + 3 / 5 + 0) / 4)
