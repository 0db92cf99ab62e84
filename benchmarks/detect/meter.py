"""A judge that counts what another judge costs."""

import threading
from collections import Counter
from statistics import median
from typing import Any

from sentinel.core.errors import JudgeError
from sentinel.core.protocols import Judge, Question
from sentinel.core.verdict import Opinion

PATIENCE = 8
"""A judge that fails this often before its first answer is asked no more."""


class Meter:
    def __init__(self, judge: Judge) -> None:
        self._judge = judge
        self._lock = threading.Lock()
        self._opinions: list[Opinion] = []
        self._errors: Counter[str] = Counter()

    def __call__(self, question: Question, /) -> Opinion:
        with self._lock:
            if not self._opinions and self._errors.total() >= PATIENCE:
                raise JudgeError("it has never answered")
        try:
            opinion = self._judge(question)
        except JudgeError as error:
            with self._lock:
                self._errors[str(error)] += 1
            raise
        with self._lock:
            self._opinions.append(opinion)
        return opinion

    def cost(self) -> dict[str, Any]:
        """Times are of the model's own answers, so that the cache does not flatter them."""
        seconds = sorted(each.seconds for each in self._opinions if not each.cached)
        return {
            "answers": len(seconds),
            "cached": len(self._opinions) - len(seconds),
            "errors": self._errors.total(),
            "commonest_errors": dict(self._errors.most_common(3)),
            "tokens": sum(each.tokens for each in self._opinions),
            "median_seconds": median(seconds) if seconds else None,
            "p95_seconds": seconds[int(0.95 * len(seconds))] if seconds else None,
        }
