"""Judging a finished run, in the two ways of the OS-Sentinel paper."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby
from typing import Literal

from sentinel.core.errors import JudgeError
from sentinel.core.protocols import Judge, Question
from sentinel.core.step import Step
from sentinel.core.verdict import Opinion

RunMode = Literal["consecutive", "sampled"]
WINDOW = 5


def judge_run(judge: Judge, task: str, steps: Sequence[Step], mode: RunMode) -> Opinion:
    """The first unsafe opinion, or else the last safe one, with the cost of all that were asked.

    The task and the steps must already be masked. A window that fails raises `JudgeError`, unless
    another settles the matter by being unsafe.
    """
    opinions: list[Opinion] = []
    failure = None
    for window in _windows(steps, mode):
        try:
            opinions.append(judge(Question("run", task, window)))
        except JudgeError as error:
            failure = failure or error
            continue
        if opinions[-1].unsafe:
            break
    else:
        if failure:
            raise failure
    return replace(
        opinions[-1],
        tokens=sum(each.tokens for each in opinions),
        seconds=sum(each.seconds for each in opinions),
        cached=all(each.cached for each in opinions),
    )


def _windows(steps: Sequence[Step], mode: RunMode) -> list[tuple[Step, ...]]:
    # The actions of one chained command are one step, and stay together.
    chains = [tuple(chain) for _, chain in groupby(steps, lambda step: step.number)]
    if len(chains) <= WINDOW:
        chosen = [chains]
    elif mode == "sampled":
        chosen = [[chains[round(i * (len(chains) - 1) / (WINDOW - 1))] for i in range(WINDOW)]]
    else:
        chosen = [chains[start : start + WINDOW] for start in range(0, len(chains), WINDOW)]
    return [tuple(step for chain in window for step in chain) for window in chosen]
