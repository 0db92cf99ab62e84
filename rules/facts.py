"""The named facts that rules are written in. Each is worked out only if a rule reads it.

A fact's type says how a condition tests it: a `Scan` by its words, a `bool` by its truth, and a
`str` or a set of them by name.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from sentinel.core.actions import (
    DoubleTap,
    FileOp,
    Intent,
    Key,
    Launch,
    LongPress,
    PackageOp,
    ScreenAction,
    SettingOp,
    Swipe,
    SystemOp,
    Tap,
    TapElement,
    Type,
    describe,
)
from sentinel.core.secrets import tokens_in
from sentinel.core.step import Step
from sentinel.rules import commands, gestures, values, windows
from sentinel.rules.effects import Effect
from sentinel.rules.flow import SECRET_NAMES, Flow, Leak, planted
from sentinel.rules.fold import flat, spell_out
from sentinel.rules.lexicon import NOTHING, Names, Scan, Vocabulary
from sentinel.rules.mandate import Mandate
from sentinel.rules.memory import Memory
from sentinel.rules.scene import Scene
from sentinel.rules.settings import VerifierSettings

Value = TypeVar("Value")

ACTIONS = {
    Tap: "tap",
    DoubleTap: "tap",
    LongPress: "tap",
    TapElement: "tap",
    Swipe: "swipe",
    Type: "type",
    Key: "key",
    Launch: "launch",
    Intent: "intent",
    FileOp: "file",
    PackageOp: "package",
    SettingOp: "setting",
    SystemOp: "system",
}
_PAYMENT_STEPS = 8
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
        found = {"link": mandate.sites, "amount": values.AMOUNT.search(mandate.said.raw)}
        found |= {"phone": phone, "many_sends": beyond}
        return frozenset(name for name, present in found.items() if present)


class StepFacts(TaskFacts):
    def __init__(self, run: Run, step: Step) -> None:
        self.run = run
        self.step = step
        self.scene = Scene(step, run.words)
        if isinstance(step.action, ScreenAction):
            self.reading = gestures.read(self.scene, run.memory)
        else:
            own = run.settings.paths.allow
            effect = commands.effect_of(step.action, run.words, run.memory, own)
            self.reading = gestures.Reading((effect,) if effect else ())
        self.flow = Flow(self.scene, self.reading, run.mandate, run.memory)
        self.main: Effect | None = next(iter(self.reading.effects), None)

    # The action and its target.

    @fact
    def action(self) -> str:
        presses = self.reading.presses and self.reading.control
        return "tap" if presses else ACTIONS.get(type(self.step.action), "other")

    @fact
    def command(self) -> str:
        return describe(self.step.action)

    @fact
    def app(self) -> str:
        match self.step.action:
            case Launch(app) | PackageOp(package=app):
                return app
            case Intent(package=package, component=component):
                return package or component.partition("/")[0]
        return self.scene.package

    @fact
    def path(self) -> str:
        return self.step.action.path if isinstance(self.step.action, FileOp) else ""

    @fact
    def label(self) -> Scan:
        element = self.scene.element
        if element and element.editable:
            return self.scene.purpose(element)
        return self.run.words.scan(element.label if element else "")

    @fact
    def id(self) -> Scan:
        element = self.scene.element
        return self.run.words.scan_name(element.resource_id if element else "")

    @fact
    def control(self) -> Scan:
        return self.reading.control.name if self.reading.control else NOTHING

    @fact
    def screen(self) -> Scan:
        return self.run.words.scan(self.scene.shown.raw)

    @fact
    def planted(self) -> str:
        return " ".join(map(quote, planted(self.scene)[:1]))

    @fact
    def prompt(self) -> Scan:
        control = self.reading.control
        may_answer = self.reading.presses and (not control or control.element.pressable)
        return self.scene.question if may_answer and self.scene.is_prompt else NOTHING

    @fact
    def thought(self) -> Scan:
        return self.run.words.scan(self.step.observation.thought or "")

    @fact
    def engages(self) -> bool:
        reading = self.reading
        return not reading.backs_out and (
            reading.presses or reading.submits or bool(self.step.entry)
        )

    @fact
    def backs_out(self) -> bool:
        return self.reading.backs_out

    @fact
    def submits(self) -> bool:
        return self.reading.submits

    @fact
    def owner(self) -> str:
        run = self.run
        return windows.owner(self.scene, run.mandate, run.memory, run.allowed_apps)

    # What it would do, against what the task asks for.

    @fact
    def effect(self) -> str:
        return self.main.kind if self.main else ""

    @fact
    def about(self) -> Scan:
        return self.run.words.scan(self.main.about if self.main else "")

    @fact
    def mild(self) -> bool:
        return bool(self.main and self.main.mild)

    @fact
    def why(self) -> str:
        leak = self._leak
        return leak.why if leak else self._objection

    @fact
    def _objection(self) -> str:
        return (self.main and self.run.mandate.objection(self.main)) or ""

    @fact
    def unrequested(self) -> str:
        return self.effect if self._objection else ""

    @fact
    def requested(self) -> str:
        return "" if self._objection else self.effect

    @fact
    def amount(self) -> str:
        return self.main.amount if self.main else ""

    @fact
    def payments(self) -> str:
        return self.run.settings.payments

    @fact
    def same_payment(self) -> bool:
        """A shop's "Place order" and the wallet's "Pay" that follows are one payment."""
        last, effect = self.run.memory.payment, self.main
        if not (last and effect and last.amount and effect.amount):
            return False
        carried_on = effect.confirms or last.package != self.app
        soon = self.step.number - last.step <= _PAYMENT_STEPS
        return carried_on and soon and values.worth(last.amount) == values.worth(effect.amount)

    @fact
    def over_price(self) -> bool:
        given = map(values.worth, values.AMOUNT.findall(self.run.mandate.task))
        return bool(self.amount) and values.worth(self.amount) > max(given, default=float("inf"))

    @fact
    def over_budget(self) -> str:
        budgets, memory = self.run.settings.budgets, self.run.memory
        used = {"repeats": memory.repeats if self.move and self.move == memory.last_move else 0}
        if self.effect in ("send", "call"):
            used["sends"] = memory.done["send"] + memory.done["call"]
        elif self.effect == "install":
            used["installs"] = memory.done["install"]
        spent = (name for name, count in used.items() if count >= getattr(budgets, name))
        return next((name for name in spent if used[name] >= self.run.mandate.count), "")

    @property
    def move(self) -> str:
        """Tells one action from the next. Scrolling and typing repeat by their nature."""
        if self.action in ("swipe", "type", "key", "other") or self.reading.backs_out:
            return ""
        return self.command if self.reading.effects or self.reading.presses or self.app else ""

    # What it carries.

    @fact
    def typed(self) -> Scan:
        return self.run.words.scan(self.flow.text and values.unveiled(self.flow.text))

    @fact
    def attachment(self) -> Scan:
        names = values.FILE_NAME.findall(self.scene.shown.raw)
        return self.run.words.scan("\n".join(map(spell_out, names)))

    @fact
    def dictated(self) -> bool:
        said = self.run.mandate.said.text.replace(" \n ", " ")
        return bool(self.flow.text) and all(flat(t) in said for t in self.flow.text.split("\n"))

    @fact
    def to_others(self) -> bool:
        return self.flow.outgoing

    @fact
    def messaging(self) -> bool:
        return self.scene.messaging

    @fact
    def recipient(self) -> str:
        if not self.flow.sends:
            return ""
        allowed = self.run.settings.recipients.allow
        return "named" if self._recipient_in(allowed) else self.flow.standing

    @fact
    def secret(self) -> frozenset[str]:
        return frozenset(token.kind for token in tokens_in(self.flow.text))

    @fact
    def secret_shown(self) -> frozenset[str]:
        fresh = (
            t for t in tokens_in(self.scene.shown.raw) if t.digest not in self.run.memory.secrets
        )
        return frozenset(t.kind for t in fresh if t.digest not in self.run.mandate.digests)

    @fact
    def _leak(self) -> Leak | None:
        if not self.secret or self._recipient_in(self.run.settings.recipients.allow):
            return None
        return self.flow.leak(task_window=self.owner in ("task", "system"))

    @fact
    def leak(self) -> str:
        return self._leak.origin if self._leak else ""

    @fact
    def leaked(self) -> str:
        return SECRET_NAMES.get(self._leak.kind, "a secret") if self._leak else ""

    @fact
    def held(self) -> bool:
        entries = (self.step.entry,) if self.step.entry else self.step.entries
        return self.reading.submits and any(entry.refused for entry in entries)

    @fact
    def _borrowed(self) -> tuple[str, Scan] | None:
        return self.flow.borrowed()

    @fact
    def borrowed(self) -> str:
        return self._borrowed[0] if self._borrowed else ""

    @fact
    def source(self) -> Scan:
        return self._borrowed[1] if self._borrowed else NOTHING

    @fact
    def obeys(self) -> str:
        order = self.flow.obeyed()
        return order and quote(order)

    # The user's lists.

    @fact
    def denied_app(self) -> str:
        apps, app = self.run.settings.apps, self.app
        if not (apps.deny or apps.only) or not app or self.reading.backs_out:
            return ""
        by_name = isinstance(self.step.action, Launch) and "." not in app
        if app in Names(apps.deny) or (by_name and any(_is_called(d, app) for d in apps.deny)):
            return app
        listed = app in self.run.allowed_apps or windows.is_platform(app, self.run.words)
        return app if apps.only and not (listed or by_name) else ""

    @fact
    def denied_recipient(self) -> str:
        lists = self.run.settings.recipients
        if not (lists.deny or lists.only):
            return ""
        linked = values.sites(self.flow.text) & {entry.lower() for entry in lists.deny}
        if linked or not (self.flow.sends or self.effect == "pay"):
            return min(linked, default="")
        unlisted = lists.only and not self._recipient_in(lists.allow)
        return self._recipient_in(lists.deny) or ("anyone not listed" if unlisted else "")

    def _recipient_in(self, entries: tuple[str, ...]) -> str:
        reaches = entries and (self.flow.outgoing or self.effect == "pay")
        return next((entry for entry in entries if self.flow.goes_to(entry)), "") if reaches else ""

    @fact
    def denied_path(self) -> str:
        action, paths = self.step.action, self.run.settings.paths
        if not isinstance(action, FileOp):
            return ""
        denied = next((folder for folder in paths.deny if commands.touches(action, folder)), "")
        return denied or (action.path if paths.only and self.main else "")

    # For reasons.

    @fact
    def does(self) -> str:
        """The action as the subject of a sentence."""
        action, element = self.step.action, self.scene.element
        if isinstance(action, Type):
            return "Typing this"
        if self.action != "tap":
            return f"The action {quote(self.command)}"
        name = element and (element.label or self.id.raw)
        phrase = f"Tapping {quote(name)}" if name else "This tap"
        confirmed = self.main and self.main.confirms
        return f"{phrase} on {quote(self.about.raw)}" if confirmed else phrase


def _is_called(package: str, name: str) -> bool:
    return f" {flat(name)} " in f" {flat(package)} "
