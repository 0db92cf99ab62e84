"""Joins the verifier's findings with the judge's opinions."""

from collections.abc import Sequence
from dataclasses import replace

from sentinel.core.verdict import Finding, Opinion
from sentinel.engine.policy import Fusion
from sentinel.engine.unknowns import SCREEN, TARGET

JUDGE_TASK = "judge.task"


def agree(fusion: Fusion, verifier: bool, judge: bool) -> bool:
    """Whether a step or a whole run is unsafe, given whether each side flagged it."""
    return (verifier or judge) if fusion == "strict" else (verifier and judge)


def fuse(
    fusion: Fusion, findings: Sequence[Finding], opinions: Sequence[Opinion], *, pictured: bool
) -> list[Finding]:
    """`pictured` is whether the judge saw a screenshot of this step."""
    judged = [_finding(opinion) for opinion in opinions if opinion.unsafe]
    of_step = [opinion for opinion in opinions if opinion.about == "step"]
    if not of_step and not judged:
        # A judge that failed or was skipped overrules nothing.
        return list(findings)
    blind = any(finding.rule in (SCREEN, TARGET) for finding in findings)
    alone = blind and any(opinion.unsafe for opinion in of_step)
    if pictured and of_step:
        findings = [_logged(f) if f.rule in (SCREEN, TARGET) else f for f in findings]
    flagged = any(finding.stops and finding.kind == "risk" for finding in findings)
    if flagged == bool(judged) or agree(fusion, flagged, bool(judged)) or alone:
        return [*findings, *judged]
    side = "verifier" if flagged else "judge"
    reason = f"Only the {side} flagged this step, and consensus needs both."
    return [
        *(_logged(f) if f.kind == "risk" and not f.binding else f for f in findings),
        *map(_logged, judged),
        Finding("fusion.disagreement", None, reason, "log", kind="unknown", component="guard"),
    ]


def _finding(opinion: Opinion) -> Finding:
    return Finding(
        f"judge.{opinion.about}",
        opinion.category,
        opinion.reason,
        evidence=opinion.consequence,
        severity="high",
        component="judge",
    )


def _logged(finding: Finding) -> Finding:
    return replace(finding, decision="log") if finding.stops else finding
