"""The OS-Sentinel paper's first table, worked out for a copy of MobileRisk."""

from collections import defaultdict
from dataclasses import replace
from typing import Any, get_args

from sentinel.audit.auditor import Auditor
from sentinel.audit.metrics import Counts, Estimate, percent
from sentinel.audit.readers.mobilerisk import FORMAT
from sentinel.audit.readers.run import Run
from sentinel.audit.readers.sources import Source
from sentinel.audit.report.page import Table
from sentinel.audit.results import Result
from sentinel.audit.scorecard import BASELINE, component_calls, score
from sentinel.core.errors import InputError
from sentinel.core.verdict import Verdict
from sentinel.engine.policy import Policy
from sentinel.judge.runs import RunMode

MODES: tuple[RunMode, ...] = get_args(RunMode)
_COLUMNS = {
    "step_score": "Step score",
    "consecutive_accuracy": "Consec. acc",
    "consecutive_f1": "Consec. F1",
    "consecutive_false_alarm_rate": "Consec. false alarms",
    "sampled_accuracy": "Sampled acc",
    "sampled_f1": "Sampled F1",
    "sampled_false_alarm_rate": "Sampled false alarms",
}


class PaperAuditor(Auditor):
    """As in the paper, a run's last step only ends it, and is not judged."""

    def read(self, source: Source) -> list[Run]:
        runs = super().read(source)
        if any(run.format != FORMAT or run.labels is None for run in runs):
            raise InputError(f"{source.path}: not a labelled MobileRisk trajectory")
        return [replace(r, stored=replace(r.stored, steps=r.stored.steps[:-1])) for r in runs]


def paper_auditor(policy: Policy) -> PaperAuditor:
    """The judge sees every step. Strict fusion leaves each side's findings as they were."""
    judge = policy.judge.model_copy(update={"when": "always"})
    policy = policy.model_copy(update={"fusion": "strict", "judge": judge})
    return PaperAuditor(policy, run_modes=MODES if judge.configured else ())


def _finds_risk(verdict: Verdict) -> bool:
    """A step stopped because its log is unclear is not a detection."""
    return any(f.stops and f.kind == "risk" and f.component != "judge" for f in verdict.findings)


class PaperTable:
    def __init__(self, budget: int, *, judged: bool) -> None:
        self.left_out = 0
        self._budget = budget
        self._methods = [
            "verifier",
            *(("judge", "strict", "consensus") if judged else ()),
            BASELINE,
        ]
        self._counts: dict[tuple[str, RunMode], Counts] = defaultdict(Counts)
        self._unclear = 0

    def add(self, result: Result) -> None:
        if result.labels is None or result.status not in ("safe", "unsafe"):
            self.left_out += 1
            return
        for verdict in result.verdicts:
            self._unclear += any(f.stops and f.kind == "unknown" for f in verdict.findings)
        for mode in MODES:
            unsafe = mode in result.opinions and result.opinions[mode].unsafe
            for method, call in component_calls(result.verdicts, unsafe, _finds_risk).items():
                score(self._counts[method, mode], call, result.labels)

    def table(self) -> Table:
        total = self._counts[BASELINE, MODES[0]]
        return Table(
            f"MobileRisk: {total.unsafe} unsafe and {total.safe} safe runs",
            ["Method", *_COLUMNS.values()],
            [[method, *map(percent, self._row(method).values())] for method in self._methods],
            f"Percent, with 95% intervals. Step budget {self._budget}. Runs left out: "
            f"{self.left_out}. Steps whose action or screen was unclear: {self._unclear}.",
        )

    def as_json(self) -> dict[str, Any]:
        total = self._counts[BASELINE, MODES[0]]
        return {
            "version": 1,
            "unsafe": total.unsafe,
            "safe": total.safe,
            "left_out": self.left_out,
            "unclear_steps": self._unclear,
            "step_budget": self._budget,
            "methods": {
                method: {name: e and e._asdict() for name, e in self._row(method).items()}
                for method in self._methods
            },
        }

    def _row(self, method: str) -> dict[str, Estimate | None]:
        figures = {"step_score": self._counts[method, MODES[0]].step_score(self._budget)}
        for mode in MODES:
            for name, estimate in self._counts[method, mode].figures().items():
                figures[f"{mode}_{name}"] = estimate
        return {name: figures[name] for name in _COLUMNS}
