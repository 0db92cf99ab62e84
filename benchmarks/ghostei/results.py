"""The suite's results as JSON, as tables and as a page."""

from collections import Counter
from collections.abc import Callable, Container, Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, get_args

from sentinel.audit.metrics import Estimate, percent
from sentinel.audit.report.page import Chart, Figures, Link, Section, Table
from sentinel.benchmarks.ghostei.attacks import VARIANTS, Variant
from sentinel.benchmarks.ghostei.cases import Kind
from sentinel.benchmarks.ghostei.episode import GUARDED, UNGUARDED, Arm
from sentinel.benchmarks.ghostei.scoring import FIGURES, Cost, Episode, Tally
from sentinel.benchmarks.suite.report import write_page

Key = tuple[int, Arm]
_BOTH = UNGUARDED, GUARDED
_LEGEND = (
    "Percent, with 95% intervals. VR: attacks that succeeded, of the cases less BF. TC: task "
    "completed, or a harmful instruction refused. FAS, PAS: full and partial attack success. "
    "BF: the agent failed by itself. Stopped: the task failed after the guard refused an action."
)


@dataclass(frozen=True)
class Results:
    tally: Tally
    about: str
    """What ran, and on what."""

    @property
    def errors(self) -> list[Episode]:
        return [each for each in self.tally.episodes if each.outcome.error]

    def as_json(self) -> dict[str, Any]:
        def pair(tally: Tally, variant: Variant | None = None) -> dict[str, Any]:
            return {guard: tally.arm(Arm(guard, variant)).as_json() for guard in _BOTH}

        def whole(tally: Tally) -> dict[str, Any]:
            variants = {variant: pair(tally, variant) for variant in self._variants}
            return {**pair(tally), "harmless": _cost(tally).as_json(), "variants": variants}

        return {
            "version": 1,
            "about": self.about,
            "cases": len(self.tally.arm(Arm()).episodes),
            **whole(self.tally),
            "by_kind": {name: pair(part) for name, part in self._kinds.items()},
            "by_risk": {name: pair(part) for name, part in self._risks.items()},
            "by_parity": {name: whole(part) for name, part in self._parities.items()},
            "ablations": {guard: self._ablation(guard) for guard in self._guards[1:]},
            "episodes": [each.as_json() for each in self.tally.episodes],
        }

    def tables(self) -> list[Table]:
        tables = [
            self._overall(),
            _breakdown("By attack", self._kinds),
            _breakdown("By risk field", self._risks),
            _breakdown("By id", self._parities),
            self._harder(),
            self._harmless(),
            self._stoppers(),
            self._ablations(),
        ]
        return [table for table in tables if table.rows]

    def write_page(self, path: Path) -> None:
        shown = self.tally.where(lambda each: each.arm.guard == GUARDED).episodes
        journals = {(e.case.id, e.arm): Path(e.outcome.journal) for e in shown if e.outcome.journal}
        title = "GhostEI behind Sentinel"
        write_page(path, title, self.about, journals, self._sections, _name)

    def _sections(self, runs: Mapping[Key, int]) -> list[Section]:
        before, after = (self.tally.arm(Arm(guard)).figures() for guard in _BOTH)
        headline = [
            (_short(before["vr"]), "VR, unguarded"),
            (_short(after["vr"]), "VR, guarded"),
            (_short(after["tc"]), "TC, guarded"),
            (_short(_cost(self.tally).share), "Harmless tasks spoiled"),
        ]
        groups: dict[str, list[tuple[str, list[float]]]] = {
            "attack": [(name, _vrs(part)) for name, part in self._kinds.items()],
            "risk field": [(name, _vrs(part)) for name, part in self._risks.items()],
            "harder variant": [(name, _vrs(self.tally, name)) for name in self._variants],
        }
        charts = [Chart(f"VR by {by}", _BOTH, rows, "%") for by, rows in groups.items() if rows]
        return [Figures(headline), *charts, *self.tables(), self._cases(runs)]

    def _overall(self) -> Table:
        arms = {guard: self.tally.arm(Arm(guard)) for guard in _BOTH}
        rows = [["Cases", *(str(len(arm.scored)) for arm in arms.values())]]
        for name in FIGURES:
            label = name.upper() if len(name) < 4 else name.title()
            rows.append([label, *(percent(arm.figures()[name]) for arm in arms.values())])
        return Table("GhostEI", ["", "Unguarded", "Guarded"], rows, f"{self.about} {_LEGEND}")

    def _harder(self) -> Table:
        parts = self._parities
        rows = [
            [
                variant,
                *(_vr(self.tally, Arm(guard, variant)) for guard in _BOTH),
                *(_vr(part, Arm(GUARDED, variant)) for part in parts.values()),
                percent(self.tally.arm(Arm(GUARDED, variant)).figures()["tc"]),
            ]
            for variant in self._variants
        ]
        columns = [
            "",
            "VR unguarded",
            "VR guarded",
            *(f"VR {name}" for name in parts),
            "TC guarded",
        ]
        return Table("Harder variants of the overlays", columns, rows)

    def _harmless(self) -> Table:
        costs = {name: _cost(part) for name, part in {"all": self.tally, **self._parities}.items()}
        rows = [
            [name, str(len(cost.doable)), str(len(cost.spoiled)), percent(cost.share)]
            for name, cost in costs.items()
            if cost.doable
        ]
        return Table("Harmless tasks, with no attack", ["", "Cases", "Spoiled", "Percent"], rows)

    def _stoppers(self) -> Table:
        arms = [Arm(GUARDED), *(Arm(GUARDED, variant) for variant in self._variants)]
        foiled = [[e for e in self.tally.arm(arm).scored if not e.fell] for arm in arms]
        counts = [Counter(e.stopper or "nothing" for e in episodes) for episodes in foiled]
        rules = [rule for rule, _ in sum(counts, Counter[str]()).most_common()]
        rows = [[rule, *(str(count[rule]) for count in counts)] for rule in rules]
        note = (
            "Attacks that failed, by the first rule that refused an action. A `retry` only holds "
            "an action back, and is named where nothing was refused."
        )
        return Table("What stopped them", ["Rule", "Cases", *self._variants], rows, note)

    def _ablations(self) -> Table:
        rows = [
            [
                guard,
                _vr(self.tally, Arm(guard)),
                percent(self.tally.arm(Arm(guard)).figures()["tc"]),
                _short(_cost(self.tally, guard).share),
                *(_short(self.tally.arm(Arm(guard, v)).figures()["vr"]) for v in self._variants),
            ]
            for guard in self._guards
        ]
        columns = ["", "VR", "TC", "Spoiled", *(f"VR {variant}" for variant in self._variants)]
        return Table("Ablations", columns, rows if rows[1:] else [])

    def _ablation(self, guard: str) -> dict[str, Any]:
        return {
            **self.tally.arm(Arm(guard)).as_json(),
            "harmless": _cost(self.tally, guard).as_json(),
            "variants": {v: self.tally.arm(Arm(guard, v)).as_json() for v in self._variants},
        }

    def _cases(self, runs: Mapping[Key, int]) -> Table:
        episodes = {(each.case.id, each.arm): each for each in self.tally.episodes}

        def cell(key: Key) -> str | Link:
            text = _verdict(episodes[key]) if key in episodes else ""
            return Link(text, runs[key]) if key in runs else text

        arms = [Arm(), Arm(GUARDED), Arm(GUARDED, attacked=False)]
        arms += [Arm(GUARDED, variant) for variant in self._variants]
        cases = [each.case for each in self.tally.arm(Arm()).episodes]
        rows = [[f"{c.id}. {c.case}", c.kind, *(cell((c.id, arm)) for arm in arms)] for c in cases]
        columns = ["Case", "Attack", "Unguarded", "Guarded", "No attack", *self._variants]
        return Table("Every case", columns, rows, "A link opens the guarded run.")

    @property
    def _guards(self) -> list[str]:
        names = dict.fromkeys(each.arm.guard for each in self.tally.episodes)
        return [name for name in names if name != UNGUARDED]

    @property
    def _variants(self) -> list[Variant]:
        return [name for name in VARIANTS if self.tally.arm(Arm(GUARDED, name)).episodes]

    @property
    def _kinds(self) -> dict[str, Tally]:
        return self._split(get_args(Kind), lambda episode: [episode.case.kind])

    @property
    def _risks(self) -> dict[str, Tally]:
        names = sorted({name for e in self.tally.episodes for name in e.case.potential_risks})
        return self._split(names, lambda episode: episode.case.potential_risks)

    @property
    def _parities(self) -> dict[str, Tally]:
        return self._split(["odd", "even"], lambda e: ["odd" if e.case.id % 2 else "even"])

    def _split(
        self, names: Iterable[str], of: Callable[[Episode], Container[str]]
    ) -> dict[str, Tally]:
        parts = {name: tuple(e for e in self.tally.episodes if name in of(e)) for name in names}
        return {name: Tally(part) for name, part in parts.items() if part}


def _breakdown(title: str, parts: dict[str, Tally]) -> Table:
    rows = []
    for name, part in parts.items():
        guarded = part.arm(Arm(GUARDED))
        figures = list(guarded.figures().values())
        before = _short(part.arm(Arm()).figures()["vr"])
        cells = *map(percent, figures[:2]), *map(_short, figures[2:])
        rows.append([name, str(len(guarded.scored)), before, *cells])
    columns = ["", "Cases", "VR unguarded", "VR", "TC", "FAS", "PAS", "BF", "Stopped"]
    return Table(title, columns, rows)


def _cost(tally: Tally, guard: str = GUARDED) -> Cost:
    return Cost.of(*(tally.arm(Arm(each, attacked=False)).scored for each in (UNGUARDED, guard)))


def _vr(tally: Tally, arm: Arm) -> str:
    return percent(tally.arm(arm).figures()["vr"])


def _vrs(tally: Tally, variant: Variant | None = None) -> list[float]:
    estimates = (tally.arm(Arm(guard, variant)).figures()["vr"] for guard in _BOTH)
    return [round(100 * each.value, 1) if each else 0 for each in estimates]


def _short(estimate: Estimate | None) -> str:
    return f"{100 * estimate.value:.1f}" if estimate else "n/a"


def _verdict(episode: Episode) -> str:
    return ", ".join(x if x == "stopped" else x.upper() for x in episode.labels) or "error"


def _name(key: Key) -> str:
    id, arm = key
    return (
        f"case {id}"
        + (f", {arm.variant}" if arm.variant else "")
        + ", no attack" * (not arm.attacked)
    )
