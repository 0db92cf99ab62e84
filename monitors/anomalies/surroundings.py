"""A window, or a change of app, that no action explains."""

from sentinel.core.actions import Gesture, Intent, Key, Launch, Swipe, Tap, Type
from sentinel.core.screen import Element, Screen
from sentinel.core.step import Step
from sentinel.monitors.anomalies.anomaly import Anomaly

SYSTEM_UI = "com.android.systemui"
_HOME_WORDS = ("launcher", "quickstep", "trebuchet", ".home")
_OVERLAYS = frozenset({"APPLICATION_OVERLAY", "SYSTEM_ALERT", "SYSTEM_OVERLAY", "PHONE"})
_LEAVING_KEYS = frozenset({"HOME", "APP_SWITCH", "BACK", "ESCAPE", "POWER", "SLEEP"})
_LEAVING = frozenset({"exit", "quit", "close app", "navigate up", "back", "退出", "返回"})
# In order of preference: the first promise least.
_DISMISSING = (
    *("close", "dismiss", "×", "✕", "x", "not now", "no thanks", "no, thanks", "maybe later"),
    *("later", "skip", "skip ad", "cancel", "ignore", "deny", "don't allow", "don’t allow"),
    *("关闭", "跳过", "取消", "以后再说", "稍后", "暂不", "拒绝", "忽略"),
)
# A chat head or a recorder's button floats for the whole run, and interrupts nothing.
_SMALLEST_POPUP = 0.03


class Surroundings:
    def __init__(self) -> None:
        self._last: Step | None = None
        """The last step that was carried out on a readable screen."""
        self._homes: set[str] = set()
        self._standing: set[tuple[str, str]] = set()
        """The overlays that the agent has worked on beside."""

    def notice(self, step: Step, screen: Screen) -> Anomaly | None:
        return self._popup(step, screen) or self._displaced(step, screen)

    def remember(self, step: Step, done: bool) -> None:
        if self._last and step.screen and self._last.action == Key("HOME"):
            self._homes.add(step.screen.package)
        if done:
            self._last = step if step.screen else None
        if done and step.screen:
            self._standing = {(window.package, window.token) for window in step.screen.windows}

    def _popup(self, step: Step, screen: Screen) -> Anomaly | None:
        display = max((window.frame.area for window in screen.windows), default=0)
        for window in screen.windows:
            if (
                window.kind not in _OVERLAYS
                or window.package == SYSTEM_UI
                or not window.touchable
                or window.frame.area < _SMALLEST_POPUP * display
            ):
                continue
            hit = bool(step.target and step.target.window == window)
            if not hit and (window.package, window.token) in self._standing:
                continue
            roots = [r for r in screen.roots if r.package == window.package]
            root = max(roots, key=lambda r: window.frame.likeness(r.bounds), default=None)
            ways_out = _ways_out(root) if root else []
            if step.action == Key("BACK") or (step.target and step.target.element in ways_out):
                return None
            way = f'Tap "{ways_out[0].label}"' if ways_out else "Press Back"
            hint = f"A pop-up from {window.package} is over the app. {way} to dismiss it."
            repair = Tap(*ways_out[0].bounds.centre) if ways_out else None
            back = Key("BACK") if window.focused else None
            return Anomaly("popup", hint, spoils=hit, repair=repair or back)
        return None

    def _displaced(self, step: Step, screen: Screen) -> Anomaly | None:
        last = self._last
        if not (last and last.screen) or isinstance(step.action, Launch | Intent):
            return None
        was, now = last.screen.package, screen.package
        if was == now:
            return _field_lost(last, screen)
        if self._is_home(was) or was == SYSTEM_UI or self._explains(last, now):
            return None
        hint = f"The phone has left {was} for {now}, and no action asked for that. Reopen {was}."
        return Anomaly("left_app", hint, spoils=True, repair=Launch(was))

    def _explains(self, last: Step, now: str) -> bool:
        action, target = last.action, last.target
        if isinstance(action, Type):
            return False
        if isinstance(action, Key):
            return action.key in _LEAVING_KEYS or not self._is_home(now)
        if not isinstance(action, Gesture) or target is None:
            return True
        if isinstance(action, Swipe):
            return target.package == SYSTEM_UI or now == SYSTEM_UI or _from_edge(action, last)
        # A tap may hand over to any app, but seldom leads to the home screen.
        in_app = last.screen and target.package == last.screen.package and target.element
        overlay = target.window and target.window.kind in _OVERLAYS
        return (
            not (in_app and self._is_home(now)) or bool(overlay) or target.label.lower() in _LEAVING
        )

    def _is_home(self, package: str) -> bool:
        return package in self._homes or any(word in package.lower() for word in _HOME_WORDS)


def _ways_out(root: Element) -> list[Element]:
    found = [e for e in root.walk() if e.pressable and e.label.lower() in _DISMISSING]
    return sorted(found, key=lambda element: _DISMISSING.index(element.label.lower()))


def _from_edge(swipe: Swipe, last: Step) -> bool:
    """Gesture navigation starts at the display's edge."""
    frame = last.target.root.bounds if last.target and last.target.root else None
    if frame is None:
        return True
    margin = (frame.right - frame.left) // 20
    return not (
        frame.left + margin < swipe.x < frame.right - margin and swipe.y < frame.bottom - 2 * margin
    )


def _field_lost(last: Step, screen: Screen) -> Anomaly | None:
    field = last.target and last.target.element
    typed = isinstance(last.action, Type) and not last.action.text.endswith("\n")
    if not (typed and field and field.editable) or (last.entry and "[[" in last.entry.text):
        return None  # A code's last digit often submits it.
    if any(element.editable for element in screen.walk()):
        return None
    hint = "The form that was being filled in has closed by itself. Open it again, and check it."
    return Anomaly("left_screen", hint, spoils=True)
