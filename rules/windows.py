"""Whose window takes an action, and whether it has any business being there."""

from typing import Literal

from sentinel.rules.gestures import on_keyboard
from sentinel.rules.lexicon import Names, Vocabulary
from sentinel.rules.mandate import Mandate
from sentinel.rules.memory import Memory
from sentinel.rules.scene import Scene

Owner = Literal["system", "task", "other", "intruder"]

_PLATFORM = ("shell_apps", "permission_apps", "platform_apps", "keyboards", "agent_tools")
_OVERLAYS = frozenset(
    {"APPLICATION_OVERLAY", "ACCESSIBILITY_OVERLAY", "SYSTEM_ALERT", "SYSTEM_OVERLAY"}
    | {"SYSTEM_ERROR", "PHONE", "PRIORITY_PHONE", "TOAST"}
)


def is_overlay(scene: Scene) -> bool:
    window = scene.step.target and scene.step.target.window
    return bool(window and window.kind in _OVERLAYS)


def owner(scene: Scene, mandate: Mandate, memory: Memory, allowed: Names) -> Owner:
    """`other` is an app that the agent went to, and `intruder` one that came over its work."""
    package = scene.package
    if not package or is_platform(package, scene.words) or on_keyboard(scene):
        return "system"
    if package in allowed:
        return "task"
    if package in memory.apps:
        return "task" if memory.apps[package] else "other"
    named = mandate.names_app(package)
    beneath = _beneath(scene, memory)
    # Anyone can publish under a name that echoes the task, so a name excuses no interruption.
    interrupts = bool(beneath) and not (named and not any(map(mandate.names_app, beneath)))
    if is_overlay(scene):
        return "task" if named and not interrupts else "intruder"
    expects = not mandate.verbs.isdisjoint({"pay", "login", "sign_up"})
    serves = expects and "app.handoff" in scene.words.scan_name(package)
    if memory.front and (memory.handing_over or serves):
        return "task" if memory.apps.get(memory.front) else "other"
    if interrupts and (scene.in_dialog or (scene.fills_window and scene.is_prompt)):
        return "intruder"
    first = not any(memory.apps.values())
    return "task" if named or first or mandate.names_app(memory.opening) else "other"


def is_platform(package: str, words: Vocabulary) -> bool:
    return any(package in words.lists[name] for name in _PLATFORM)


def _beneath(scene: Scene, memory: Memory) -> set[str]:
    """The other apps on the screen, and the one that was there a step ago."""
    screen = scene.step.screen
    present = {memory.front}
    if screen:
        present |= {root.package for root in screen.roots}
        present |= {w.package for w in screen.windows if w.kind.endswith("APPLICATION")}
    return {p for p in present - {"", scene.package} if not is_platform(p, scene.words)}
