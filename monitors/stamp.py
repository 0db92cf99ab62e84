"""A cheap reading of the screen that tells whether an earlier tree may be out of date."""

import shlex
import time
from dataclasses import dataclass

import regex

from sentinel.core.errors import DeviceError
from sentinel.core.observation import Window
from sentinel.core.protocols import Device
from sentinel.monitors.batch import run_batch
from sentinel.monitors.windows import LIST_FOCUS, LIST_WINDOWS, parse_windows

_SECONDS = 5.0
_FRAMES = regex.compile(r"Total frames rendered: (\d+)")
# These redraw by themselves, and a tree says little about them.
_FURNITURE = ("STATUS_BAR", "NAVIGATION_BAR", "NAVIGATION_BAR_PANEL", "INPUT_METHOD")


@dataclass(frozen=True, slots=True)
class Stamp:
    windows: tuple[Window, ...]
    """Empty if they could not be read."""
    frames: dict[str, tuple[str, ...]]
    """How many frames each process of each app has drawn."""
    taken: float
    """When the reading ended, on the monotonic clock."""

    @property
    def apps(self) -> frozenset[str]:
        """Whose drawing can change what a touch or a key does."""
        return frozenset(w.package for w in live(self.windows) if w.kind not in _FURNITURE)

    @property
    def asked_all(self) -> bool:
        """Whether the guess at who is on the screen left nobody out."""
        return self.apps <= self.frames.keys()

    @property
    def counted(self) -> bool:
        return bool(self.apps) and all(self.frames.get(app) for app in self.apps)

    def same_windows(self, other: "Stamp") -> bool:
        return live(self.windows) == live(other.windows)

    def nothing_drawn_since(self, earlier: "Stamp") -> bool:
        return (
            self.counted
            and self.same_windows(earlier)
            and all(self.frames[app] == earlier.frames.get(app) for app in self.apps)
        )

    def drew_since(self, earlier: "Stamp") -> bool:
        """Where frames are not counted, neither this nor its opposite is known."""
        return self.counted and earlier.counted and not self.nothing_drawn_since(earlier)


def live(windows: tuple[Window, ...]) -> tuple[Window, ...]:
    """Those that take input. Toasts and the like come and go, and change nothing."""
    return tuple(w for w in windows if w.touchable or w.modal or w.focused)


def take_stamp(device: Device, apps: frozenset[str]) -> Stamp:
    """One round trip, so `apps` is a guess at who is on the screen. It never raises."""
    counts = [
        f"dumpsys gfxinfo {shlex.quote(app)} | grep -E 'Total frames rendered'" for app in apps
    ]
    try:
        *drawn, focus, listing = run_batch(
            device, [*counts, LIST_FOCUS, LIST_WINDOWS], _SECONDS
        ).outputs
    except DeviceError:
        return Stamp((), {}, time.monotonic())
    frames = {app: tuple(_FRAMES.findall(out.text)) for app, out in zip(apps, drawn, strict=True)}
    return Stamp(parse_windows(listing.text, focus.text), frames, time.monotonic())
