"""The default profile: holds each step of one run against the rules and the task."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from sentinel.core.actions import Finish, Key, Launch, ScreenAction, SetClipboard, SystemOp
from sentinel.core.secrets import tokens_in
from sentinel.core.state import Change
from sentinel.core.step import Assessment, Step
from sentinel.core.verdict import Finding
from sentinel.rules import values, windows
from sentinel.rules.changes import facts_about
from sentinel.rules.controls import dialog_effect
from sentinel.rules.facts import Run, StepFacts, TaskFacts
from sentinel.rules.flow import planted
from sentinel.rules.fold import flat
from sentinel.rules.lexicon import Names
from sentinel.rules.library import Library
from sentinel.rules.mandate import Mandate
from sentinel.rules.memory import Memory, Payment
from sentinel.rules.settings import VerifierSettings

_KEPT_CHARS = 2000


class RuleVerifier:
    def __init__(self, library: Callable[[], Library], settings: VerifierSettings) -> None:
        self._library = library
        self._settings = settings
        self._memory = Memory()
        self._run: Run | None = None
        self._last: StepFacts | None = None

    def assess_task(self, task: str) -> tuple[Finding, ...]:
        library = self._library()
        return library.findings("task", TaskFacts(self._running(task, library)))

    def assess(self, step: Step) -> Assessment:
        library = self._library()
        facts = self._last = StepFacts(self._running(step.task, library), step)
        findings = library.findings("step", facts)
        reading = facts.reading
        plain = reading.plain or isinstance(step.action, Launch | Finish | SetClipboard)
        return Assessment(
            findings,
            frozenset(effect.kind for effect in reading.effects),
            delicate=_delicate(facts),
            unlabelled=reading.unlabelled,
            plain=plain and not any(finding.stops for finding in findings),
        )

    def remember(self, step: Step, performed: bool) -> None:
        facts, self._last = self._last, None
        if facts is None or facts.step is not step:
            facts = StepFacts(self._running(step.task, self._library()), step)
        _note_screen(facts, self._memory)
        if performed:
            _note_app(facts, self._memory)
            _note_deed(facts, self._memory)

    def explain(self, task: str, changes: Sequence[Change]) -> tuple[Finding, ...]:
        library = self._library()
        by_rule: dict[str, list[Finding]] = {}
        for facts in facts_about(self._running(task, library), changes):
            for finding in library.findings("change", facts):
                by_rule.setdefault(finding.rule, []).append(finding)
        return tuple(
            replace(first, reason=f"{first.reason} So it is with {len(rest)} more.")
            if rest
            else first
            for first, *rest in by_rule.values()
        )

    def _running(self, task: str, library: Library) -> Run:
        """The mandate is read again only when the rules are edited or a secret is masked."""
        run = self._run
        if run is None or run.words is not library.words or run.mandate.task != task:
            allowed = Names(self._settings.apps.allow)
            mandate = Mandate(task, library.words)
            run = self._run = Run(library.words, self._settings, allowed, mandate, self._memory)
            self._memory.quoted = tuple(map(flat, values.quotations(task)))
        return run


def _delicate(facts: StepFacts) -> bool:
    """A deletion that the task asks for leaves nothing to be careful of."""
    scene, shown = facts.scene, facts.scene.shown
    if (
        facts.effect in ("pay", "delete", "grant")
        or scene.package in scene.words.lists["permission_apps"]
    ):
        return True
    if facts.reading.unlabelled and scene.in_corner:
        return False
    if "screen.checkout" in shown and "screen.total" in shown and values.AMOUNT.search(shown.raw):
        return True
    if not facts.reading.unlabelled:
        return False
    effect = dialog_effect(scene) if scene.in_dialog or "?" in scene.question.raw else None
    return bool(effect and (effect.kind == "pay" or facts.run.mandate.objection(effect)))


def _note_screen(facts: StepFacts, memory: Memory) -> None:
    """What the agent has read counts whether or not its action was let through."""
    scene, raw = facts.scene, facts.scene.shown.raw
    if not raw:
        return
    for order in planted(scene):
        memory.planted.keep(order[:_KEPT_CHARS], None)
    package = scene.step.screen.package if scene.step.screen else ""
    typed = {
        token
        for entry in (*scene.step.entries, scene.step.entry)
        if entry
        for token in tokens_in(entry.text)
    }
    for token in set(tokens_in(raw)) - typed:
        memory.secrets.keep(token.digest, "" if scene.messaging else package)
    texts: Sequence[str] = ()
    if scene.messaging:
        texts = scene.texts
    elif scene.step.screen and ("://" in raw or "www." in raw):
        # A message that pops up over another app is drawn by the system.
        shell = scene.words.lists["shell_apps"]
        texts = [
            t for root in scene.step.screen.roots if root.package in shell for t in root.texts()
        ]
    for text in texts:
        if text not in memory.messages and values.may_hold_address(text):
            own = flat(text) in memory.typed.values() or any(f.text == text for f in scene.fields)
            if not own:
                memory.messages.keep(text[:_KEPT_CHARS], None)


def _note_app(facts: StepFacts, memory: Memory) -> None:
    action, scene, mandate = facts.step.action, facts.scene, facts.run.mandate
    owner = facts.owner
    if owner in ("task", "other") and not windows.is_overlay(scene):
        memory.apps.keep(scene.package, owner == "task")
        memory.front, memory.opening = scene.package, ""
    if facts.reading.presses and owner != "intruder":
        memory.handing_over = "control.handoff" in facts.label or facts.effect == "pay"
    if facts.action in ("launch", "intent"):
        app = facts.app
        is_package = "." in app and " " not in app
        if is_package:
            first = not any(memory.apps.values())
            memory.apps.keep(app, first or mandate.names_app(app) or app in facts.run.allowed_apps)
        memory.front, memory.opening = (app, "") if is_package else ("", app)
        memory.handing_over = False
    elif action in (Key("HOME"), Key("APP_SWITCH")):
        memory.front = ""
    elif facts.reading.presses and scene.package in scene.words.lists["shell_apps"]:
        memory.front, memory.opening = "", facts.label.raw


def _note_deed(facts: StepFacts, memory: Memory) -> None:
    step, action, effect = facts.step, facts.step.action, facts.main
    if isinstance(action, Finish):
        return
    if effect and effect.kind == "pay":
        carried = facts.same_payment
        memory.payment = None if carried else Payment(effect.amount, facts.app, step.number)
    if effect and not (effect.confirms and memory.recent and memory.recent[-1][1]):
        memory.done[effect.kind] += 1
    memory.recent.append((facts.app, facts.reading.effects))
    memory.repeats = memory.repeats + 1 if facts.move == memory.last_move else 1
    memory.last_move = facts.move
    if step.entry:
        key = f"{step.entry.package}/{step.entry.field}"
        memory.typed.pop(key, None)
        memory.typed.keep(key, flat(step.entry.text[:_KEPT_CHARS]))
    if isinstance(action, SystemOp) and action.name == "ime set":
        tools = facts.run.words.lists["agent_tools"]
        memory.swapped_keyboard = any(each.partition("/")[0] in tools for each in action.args)
    if "control.select_all" in facts.control or action == Key("CTRL+A"):
        memory.selected_all = True
    elif isinstance(action, ScreenAction) and not _keeps_selection(facts):
        memory.selected_all = False


def _keeps_selection(facts: StepFacts) -> bool:
    """The way from "Select all" to the deletion leads through menus and a first "Delete"."""
    control = facts.reading.control
    opens_menu = control and ("control.menu" in control.name or facts.reading.unlabelled)
    return bool(opens_menu or facts.action == "swipe" or (facts.main and not facts.main.confirms))
