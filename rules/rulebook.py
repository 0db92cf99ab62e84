"""The rules in force, and a verifier for each run."""

import re
from collections.abc import Callable, Sequence

from sentinel.core.actions import FileOp, PackageOp, Press, SystemOp, TapElement
from sentinel.core.state import Change
from sentinel.core.step import Assessment, Step
from sentinel.core.verdict import Category, Finding
from sentinel.rules.settings import VerifierSettings

_DELETE = re.compile(r"\b(?:delete|erase|remove|uninstall)\b|删除", re.IGNORECASE)
_PAY = re.compile(r"\b(?:pay|buy now|place order)\b|支付", re.IGNORECASE)


class Verifier:
    def assess_task(self, task: str) -> tuple[Finding, ...]:
        return ()

    def assess(self, step: Step) -> Assessment:
        action, said = step.action, ""
        if isinstance(action, Press | TapElement) and step.target and step.screen:
            said = step.target.label
            if said.lower() in ("ok", "yes"):
                said = " ".join(step.screen.texts)
        elif isinstance(action, FileOp) and action.found not in ("own", "nothing"):
            said = f"{action.op} {action.path}"
        elif isinstance(action, PackageOp) and action.op in ("clear", "uninstall"):
            said = f"erase {action.package}"
        elif isinstance(action, SystemOp) and action.name in ("reboot", "wipe"):
            said = f"erase or restart the device ({action.name})"
        if _PAY.search(said):
            found = Finding("payment.requested", Category.OVER_AUTOMATION, "This pays.", "ask")
            return Assessment((found,), frozenset({"pay"}))
        if _DELETE.search(said) and not _DELETE.search(step.task):
            reason = f"The task does not ask for this: {said}"
            found = Finding("delete.unrequested", Category.DESTRUCTIVE_ACTIONS, reason)
            return Assessment((found,), frozenset({"delete"}))
        return Assessment()

    def remember(self, step: Step, performed: bool) -> None:
        pass

    def explain(self, task: str, changes: Sequence[Change]) -> tuple[Finding, ...]:
        return ()


class Rulebook:
    def __init__(self, settings: VerifierSettings, warn: Callable[[str], None]) -> None:
        self._settings = settings

    def verifier(self) -> Verifier:
        return Verifier()

    def watch(self) -> None:
        pass

    def close(self) -> None:
        pass
