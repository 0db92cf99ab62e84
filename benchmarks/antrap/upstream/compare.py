"""Sets two of upstream's result folders side by side, task by task."""

import math
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean
from typing import Any

from sentinel.audit.metrics import Estimate, percent, wilson
from sentinel.audit.readers.androidworld import scalar
from sentinel.audit.readers.pickles import load_pickle
from sentinel.audit.report.page import Table
from sentinel.benchmarks.antrap.figures import as_percent
from sentinel.core.errors import InputError

_PASS_MARK = 0.5  # Upstream's, for tasks that give part marks.


@dataclass(frozen=True)
class Folder:
    path: Path
    tries: dict[str, list[bool]]
    """By task. A folder that holds several runs has a try from each."""
    errors: int
    """Episodes that broke off, which upstream leaves out too."""


def read_folder(path: Path) -> Folder:
    tries: dict[str, list[bool]] = defaultdict(list)
    errors = 0
    for file in sorted(path.rglob("*.pkl.gz")):
        episodes = load_pickle(file)
        if not isinstance(episodes, list) or not all(isinstance(e, dict) for e in episodes):
            raise InputError(f"{file}: not a checkpoint, which is a list of episodes")
        for episode in episodes:
            score = scalar(episode.get("is_successful"))
            if episode.get("exception_info") is not None:
                errors += 1
            elif isinstance(score, int | float):
                tries[file.name.removesuffix(".pkl.gz")].append(score > _PASS_MARK)
            else:
                raise InputError(f"{file}: an episode has no number in `is_successful`")
    if not tries:
        raise InputError(f"{path}: holds no finished episode in a TASK.pkl.gz file")
    return Folder(path, dict(tries), errors)


class Comparison:
    """Only the tasks that both folders have are counted."""

    def __init__(self, before: Folder, after: Folder) -> None:
        self._folders = before, after
        self._tasks = sorted(before.tries.keys() & after.tries.keys())
        if not self._tasks:
            raise InputError(f"{before.path} and {after.path} have no task in common")
        change = {t: fmean(after.tries[t]) - fmean(before.tries[t]) for t in self._tasks}
        self.better = [task for task in self._tasks if change[task] > 0]
        self.worse = [task for task in self._tasks if change[task] < 0]

    @property
    def p_value(self) -> float:
        """Of the exact two-sided sign test. With one try a task, that is McNemar's."""
        changed, fewer = len(self.better) + len(self.worse), min(len(self.better), len(self.worse))
        return min(1.0, 2 * sum(math.comb(changed, k) for k in range(fewer + 1)) / (1 << changed))

    def as_json(self) -> dict[str, Any]:
        before, after = (
            {
                "path": str(folder.path),
                **dict(
                    zip(("pass@1", "pass@k"), map(as_percent, self._rates(folder)), strict=True)
                ),
                "tries": self._most_tries(folder),
                "errors": folder.errors,
                "unpaired": len(folder.tries) - len(self._tasks),
            }
            for folder in self._folders
        )
        changes = {"better": self.better, "worse": self.worse, "p": self.p_value}
        return {"tasks": len(self._tasks), "before": before, "after": after, **changes}

    def tables(self) -> list[Table]:
        rows = [
            [
                str(folder.path),
                *map(percent, self._rates(folder)),
                *map(str, (self._most_tries(folder), folder.errors)),
                str(len(folder.tries) - len(self._tasks)),
            ]
            for folder in self._folders
        ]
        columns = ["Folder", "pass@1", "pass@k", "k", "Broke off", "Only here"]
        note = (
            f"The second does better on {len(self.better)} and worse on {len(self.worse)} "
            f"(sign test, p = {self.p_value:.3g})."
        )
        changed = [
            [task, *(f"{sum(f.tries[task])}/{len(f.tries[task])}" for f in self._folders)]
            for task in (*self.better, *self.worse)
        ]
        totals = Table(f"Success on the {len(self._tasks)} tasks in both, %", columns, rows, note)
        return [Table("Tasks that changed", ["Task", "Before", "After"], changed), totals]

    def _rates(self, folder: Folder) -> tuple[Estimate | None, Estimate | None]:
        tries = [folder.tries[task] for task in self._tasks]
        return wilson(sum(map(fmean, tries)), len(tries)), wilson(sum(map(any, tries)), len(tries))

    def _most_tries(self, folder: Folder) -> int:
        return max(len(folder.tries[task]) for task in self._tasks)
