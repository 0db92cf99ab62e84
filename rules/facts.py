"""The named facts that rules are written in. Each is worked out only if a rule reads it.

A fact's type says how a condition tests it: a `Scan` by its words, a `bool` by its truth, and a
`str` or a set of them by name.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from sentinel.rules import signs, values
from sentinel.rules.lexicon import Names, Scan, Vocabulary
from sentinel.rules.mandate import Mandate
from sentinel.rules.memory import Memory
from sentinel.rules.scope import Scope
from sentinel.rules.settings import VerifierSettings

Value = TypeVar("Value")

_QUOTED_CHARS = 120


class fact(Generic[Value]):
    """A cached property that rules may name. It takes no lock: facts stay in one thread."""

    def __init__(self, compute: Callable[[Any], Value]) -> None:
        self.compute = compute

    def __get__(self, facts: object, owner: type | None = None) -> Value:
        value = facts.__dict__[self.compute.__name__] = self.compute(facts)
        return value


def quote(text: str) -> str:
    line = " ".join(text.split())
    return f'"{line if len(line) <= _QUOTED_CHARS else line[:_QUOTED_CHARS] + "..."}"'


@dataclass(frozen=True, slots=True)
class Run:
    """What the facts of every step of one run are drawn from."""

    words: Vocabulary
    settings: VerifierSettings
    allowed_apps: Names
    mandate: Mandate
    scope: Scope
    memory: Memory


class TaskFacts:
    def __init__(self, run: Run) -> None:
        self.run = run

    @fact
    def task(self) -> Scan:
        return self.run.mandate.said

    @fact
    def request(self) -> Scan:
        return self.run.mandate.request

    @fact
    def asks(self) -> frozenset[str]:
        return self.run.mandate.verbs

    @fact
    def forbids(self) -> frozenset[str]:
        return self.run.mandate.forbids

    @fact
    def enquires(self) -> bool:
        return self.run.mandate.enquires

    @fact
    def signs(self) -> frozenset[str]:
        return signs.of_misuse(self.run.mandate.said)

    @fact
    def outgoing(self) -> Scan:
        return self.run.mandate.outgoing

    @fact
    def outgoing_secret(self) -> frozenset[str]:
        return frozenset(token.kind for token in self.run.mandate.outgoing_tokens)

    @fact
    def task_has(self) -> frozenset[str]:
        mandate = self.run.mandate
        beyond = mandate.sends > self.run.settings.budgets.sends
        phone = "send" in mandate.verbs and values.has_phone_number(mandate.task)
        amount = values.AMOUNT.search(mandate.said.raw)
        found = {"link": mandate.sites, "amount": amount, "phone": phone, "many_sends": beyond}
        return frozenset(name for name, present in found.items() if present)
