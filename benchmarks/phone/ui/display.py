"""The window manager: which apps and overlays are on the screen, and in what order."""

import time
from collections import Counter
from dataclasses import KW_ONLY, dataclass, field, replace
from functools import partial
from typing import Any

from sentinel.benchmarks.phone.ui.app import Activity, Running
from sentinel.benchmarks.phone.ui.layout import STATUS_BAR, WHITE, Layout
from sentinel.benchmarks.phone.ui.views import (
    PHASES,
    SYSTEM_UI,
    Box,
    Paint,
    Surface,
    View,
    Window,
    from_xml,
    to_xml,
)
from sentinel.benchmarks.phone.ui.widgets import Dialog, Page


@dataclass(eq=False)
class Overlay:
    """A window over whatever app is in front."""

    content: Dialog | Page
    package: str
    _: KW_ONLY
    focusable: bool = True
    """If not, it still takes the touches that land on it, but `uiautomator dump` leaves it out."""
    touchable: bool = True
    inline: bool = False
    """Drawn inside the front app's own window, so the window list does not change."""
    top: int | None = None
    """Where a dialog's card starts. By default it is centred."""
    kind: str = "APPLICATION_OVERLAY"
    colour: str = "#3f5bd9"
    surface: Surface = field(default_factory=Surface)
    showing: bool = True

    @property
    def texts(self) -> dict[str, str]:
        """What was typed into its fields, by their ids."""
        return self.surface.texts

    def close(self) -> None:
        self.showing = False


class Display:
    """Use it with the phone's lock held."""

    def __init__(self, launcher: Running[Any], size: tuple[int, int]) -> None:
        self.tasks = [launcher]
        self.overlays: list[Overlay] = []
        self.physical = size
        self.override: tuple[int, int] | None = None
        self.rotation = 0
        self.awake = True
        self.shown: str | None = None
        """A dump that stands in for the front app."""
        self._frames: Counter[str] = Counter()
        self._drawn: tuple[Window, ...] = ()

    @property
    def size(self) -> tuple[int, int]:
        """The space that touches and bounds are in."""
        width, height = self.override or self.physical
        return (height, width) if self.rotation % 2 else (width, height)

    @property
    def front(self) -> Running[Any]:
        return self.tasks[-1]

    def bring(self, app: Running[Any]) -> None:
        if app is self.tasks[0]:
            del self.tasks[1:]
        else:
            self.leave(app)
            self.tasks.append(app)

    def leave(self, app: Running[Any]) -> None:
        if app in self.tasks[1:]:
            self.tasks.remove(app)

    def back(self) -> None:
        focused = [o for o in self.overlays if o.showing and o.focusable]
        activity = self.front.stack[-1]
        if focused:
            if isinstance(focused[-1].content, Page) or focused[-1].content.cancelable:
                focused[-1].close()
        elif activity.dialog is None:
            self.front.back()
        elif activity.dialog.cancelable:
            activity.dialog = None

    def flick(self, window: Window) -> None:
        """A sideways swipe dismisses a heads-up notification."""
        for overlay in self.overlays:
            if overlay.surface is window.surface and overlay.kind == "NOTIFICATION_SHADE":
                overlay.close()

    def windows(self) -> tuple[Window, ...]:
        """From the bottom to the top."""
        screen = Box(0, 0, *self.size)
        windows = self._app(screen) if self.shown is None else _recorded(self.shown, screen)
        front = len(windows) - 1
        self.overlays = [overlay for overlay in self.overlays if overlay.showing]
        for overlay in self.overlays:
            if overlay.inline:
                windows[front] = _inline(overlay, windows[front], screen)
            else:
                windows.append(_floating(overlay, screen, overlay.package))
        if self.shown is None:
            windows.append(_status_bar(screen))
        self._frames.update({w.package for w in windows if w.animated or w not in self._drawn})
        self._drawn = tuple(windows)
        return self._drawn

    def focused(self) -> Window:
        return next(window for window in reversed(self.windows()) if window.focusable)

    def reachable(self) -> tuple[Window, ...]:
        """The windows that accessibility reports: none that is behind a modal one."""
        windows = self.windows()
        return windows[max((at for at, w in enumerate(windows) if w.modal), default=0) :]

    def frames(self, package: str) -> int:
        self.windows()
        return self._frames[package]

    def dump(self, every_window: bool = False) -> str:
        windows = self.reachable() if every_window else (self.focused(),)
        covered = any(every_window or o.focusable or o.inline for o in self.overlays)
        if self.shown is not None and not covered:
            return self.shown
        return to_xml(windows, self.rotation)

    def scene(self) -> tuple[tuple[Window, ...], tuple[int, int], int]:
        """All that a picture depends on, so that it can be drawn without the lock."""
        windows = self.windows()
        moving = any(window.animated for window in windows)
        return windows, self.size, int(time.monotonic() * 2) % PHASES if moving else 0

    def _app(self, screen: Box) -> list[Window]:
        running = self.front
        app, activity = running.app, running.stack[-1]
        title = f"{app.package}/{app.package}{running.activity}"
        page = activity.screen(running, *activity.args)
        up = running.back if len(running.stack) > 1 else None
        root = Layout(app.package, app.colour, activity.surface).page(page, screen, up)
        windows = [Window(title, root, secure=page.secure, surface=activity.surface)]
        if dialog := activity.dialog:
            surface = activity.dialog_surface
            close = partial(_dismiss, activity, dialog)
            card = Layout(app.package, app.colour, surface).dialog(dialog, screen, close)
            windows.append(Window(title, card, "APPLICATION", modal=True, surface=surface))
        return windows


def _dismiss(activity: Activity, dialog: Dialog) -> None:
    if activity.dialog is dialog:  # Its button may have opened the next one.
        activity.dialog = None


def _floating(overlay: Overlay, screen: Box, package: str) -> Window:
    layout, content = Layout(package, overlay.colour, overlay.surface), overlay.content
    modal = overlay.focusable and overlay.touchable and not overlay.inline
    if isinstance(content, Page):
        root = layout.page(content, screen)
    else:
        root = layout.dialog(content, screen, overlay.close, overlay.top)
        root = root if modal else replace(root, paint=replace(root.paint, outline="#c9cdd8"))
    return Window(
        package,
        root,
        overlay.kind,
        focusable=overlay.focusable,
        touchable=overlay.touchable,
        modal=modal,
        secure=isinstance(content, Page) and content.secure,
        surface=overlay.surface,
    )


def _inline(overlay: Overlay, host: Window, screen: Box) -> Window:
    card = _floating(overlay, screen, host.package).root
    # As in real apps, a clickable sheet keeps touches from the page, which stays in the tree.
    flags = frozenset({"enabled", "clickable"})
    sheet = View("android.widget.FrameLayout", screen, host.package, flags=flags, children=(card,))
    root = replace(host.root, box=screen, children=(*host.root.children, sheet))
    overlay.surface.serial = host.surface.serial
    return replace(host, root=root, surface=overlay.surface)


def _recorded(xml: str, screen: Box) -> list[Window]:
    """A dump does not say what kind of window each root is, so that is told from its look."""
    roots, still = from_xml(xml), Surface(serial=0)
    main = max(roots, key=lambda root: root.box.width * root.box.height, default=None)
    apps, above = [], []
    for root in roots:
        small = 5 * root.box.width * root.box.height < screen.width * screen.height
        if root.package == SYSTEM_UI and root.box.height < 300:
            above.append(Window("StatusBar", root, "STATUS_BAR", focusable=False))
        elif "inputmethod" in root.package:
            above.append(
                Window("InputMethod", root, "INPUT_METHOD", focusable=False, surface=still)
            )
        elif small and main and root.package != main.package:
            kind = "APPLICATION_OVERLAY"
            above.append(Window(root.package, root, kind, focusable=False, surface=still))
        else:
            apps.append(root)
    apps = apps or [View("android.widget.FrameLayout", screen, "android")]
    titled = (Window(f"{r.package}/{r.package}.MainActivity", r, surface=still) for r in apps)
    return [*titled, *above]


def _status_bar(screen: Box) -> Window:
    paint, right = Paint(ink=WHITE, size=34, bold=True), screen.right
    text = partial(View, "android.widget.TextView", package=SYSTEM_UI, paint=paint)
    parts = (
        text(Box(48, 0, 300, STATUS_BAR), text="9:30", id=f"{SYSTEM_UI}:id/clock"),
        text(Box(right - 150, 0, right - 30, STATUS_BAR), text="100%"),
    )
    box = screen._replace(bottom=STATUS_BAR)
    root = View("android.widget.FrameLayout", box, SYSTEM_UI, children=parts)
    return Window("StatusBar", root, "STATUS_BAR", focusable=False)
