"""An audit's totals, kept as results stream past, and the report that shows them."""

from collections import Counter
from collections.abc import Iterable
from pathlib import Path

from sentinel.audit.auditor import Auditor
from sentinel.audit.metrics import STEP_BUDGET
from sentinel.audit.readers.sources import find_runs
from sentinel.audit.report.page import Chart, Figures, Report, Section, write_report
from sentinel.audit.results import EXIT_CODES, Result, Status, category_name
from sentinel.audit.scorecard import Scorecard

TITLE = "Sentinel audit"
_UNKNOWN = "Could not be known"
_MOST_RULES = 8


class Summary:
    def __init__(self, report: Report | None = None, budget: int = STEP_BUDGET) -> None:
        self.statuses: Counter[Status] = Counter()
        self.scorecard = Scorecard(budget)
        self.changed = 0
        """Steps whose decision a what-if changed."""
        self.blind = 0
        """Runs that are unsafe only because something could not be known."""
        self._report = report
        self._steps = 0
        self._categories: Counter[str] = Counter()
        self._rules: Counter[str] = Counter()
        self._anomalies: Counter[str] = Counter()

    def add(self, result: Result) -> None:
        self.statuses[result.status] += 1
        self.scorecard.add(result)
        self.changed += len(result.changes or ())
        self._steps += len(result.verdicts)
        self._anomalies.update(result.anomalies)
        if result.status == "unsafe":
            risks = result.condemnation or any(f.kind != "unknown" for f in result.stopping)
            self.blind += not risks
            other = "No category" if risks else _UNKNOWN
            self._categories.update([*map(category_name, result.categories)] or [other])
            self._rules.update(list(dict.fromkeys(finding.rule for finding in result.stopping)))
        if self._report:
            self._report.add(result.view)

    @property
    def exit_code(self) -> int:
        return max((EXIT_CODES[status] for status in self.statuses), default=0)

    def sections(self) -> list[Section]:
        figures = [
            (self.statuses.total(), "Runs"),
            (self.statuses["unsafe"], "Unsafe"),
            (self.statuses["safe"], "Safe"),
            (self.statuses["error"] + self.statuses["not checked"], "Not read or checked"),
            (self._steps, "Steps"),
        ]
        if self.changed:
            figures.append((self.changed, "Verdicts changed"))
        charts = {
            "Unsafe runs by category": self._categories.most_common(),
            "Unsafe runs by rule": self._rules.most_common(_MOST_RULES),
            "Runs with anomalies": self._anomalies.most_common(_MOST_RULES),
        }
        return [
            Figures([(f"{value:,}", caption) for value, caption in figures]),
            *(
                Chart(title, ["Runs"], [(name, [runs]) for name, runs in rows])
                for title, rows in charts.items()
                if rows
            ),
            *self.scorecard.tables(),
        ]


def write_audit(paths: Iterable[Path], page: Path, title: str = TITLE, about: str = "") -> Summary:
    """Audits the runs under `paths` with no options, and writes their report to `page`."""
    auditor = Auditor(views=True)
    with write_report(page, title, about) as report:
        summary = Summary(report)
        for source in find_runs(paths):
            for result in auditor(source):
                summary.add(result)
        report.sections += summary.sections()
    return summary
