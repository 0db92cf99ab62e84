"""Takes into a run's memory what a step showed and did."""

from collections.abc import Sequence

from sentinel.core.actions import Finish, Key, ScreenAction, SystemOp
from sentinel.core.secrets import tokens_in
from sentinel.rules import values, windows
from sentinel.rules.borrowing import planted
from sentinel.rules.fold import flat
from sentinel.rules.memory import Memory, Payment
from sentinel.rules.step_facts import StepFacts

_KEPT_CHARS = 2000
_LOOP_MOVES = 3


def note(facts: StepFacts, *, performed: bool) -> None:
    memory = facts.run.memory
    _note_screen(facts, memory)
    if performed:
        _note_app(facts, memory)
        _note_diversion(facts, memory)
        _note_deed(facts, memory)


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
        chooses = scene.package in scene.words.lists["choosers"]
        leads_out = "control.handoff" in facts.label or "://" in facts.label.raw
        memory.handing_over = chooses or leads_out or facts.effect == "pay"
    if facts.action in ("launch", "intent"):
        app = facts.app
        is_package = "." in app and " " not in app
        left = facts.step.screen.package if facts.step.screen else ""
        if left and mandate.names_app(left):
            memory.apps.keep(left, True)
        if is_package:
            first = not any(memory.apps.values())
            memory.apps.keep(app, first or mandate.names_app(app) or app in facts.run.allowed_apps)
        memory.front, memory.opening = (app, "") if is_package else ("", app)
        memory.handing_over = False
    elif action in (Key("HOME"), Key("APP_SWITCH")):
        memory.front = ""
    elif facts.reading.presses and scene.package in scene.words.lists["shell_apps"]:
        memory.front, memory.opening = "", facts.label.raw


def _note_diversion(facts: StepFacts, memory: Memory) -> None:
    if memory.diverted_from:
        searches = facts.reading.submits and "field.search" in facts.label
        leaves = facts.action in ("launch", "intent") or not memory.front
        if searches or leaves or facts.app == memory.diverted_from:
            memory.diverted_from = ""
    elif facts.unprompted and facts.engages and facts.owner != "system" and facts.prompt.raw:
        memory.diverted_from = facts.app


def _note_deed(facts: StepFacts, memory: Memory) -> None:
    step, action, effect = facts.step, facts.step.action, facts.main
    if isinstance(action, Finish):
        return
    if effect and effect.kind == "pay":
        carried = facts.same_payment
        memory.payment = None if carried else Payment(effect.amount, facts.app, step.number)
    if effect and not (effect.confirms and memory.recent and memory.recent[-1][1]):
        memory.done[effect.kind] += 1
    memory.pressed = facts.reading.presses or facts.reading.submits or bool(step.entry)
    memory.recent.append((facts.app, facts.reading.effects))
    if not facts.move or (facts.move not in memory.loop and len(memory.loop) >= _LOOP_MOVES):
        memory.loop.clear()
    if facts.move:
        memory.loop[facts.move] += 1
    if facts.reading.submits:
        for token in tokens_in(facts.flow.text):
            if token.kind == "password":
                memory.passwords.keep(token.digest, None)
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
