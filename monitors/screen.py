"""The screen before each action: as cheap as it can be, and never stale.

Every tree is kept with a stamp from before it was read. It is used again only if a new stamp
shows the same windows and that nothing has been drawn since. The reading is done while the agent
thinks, so that an ordinary tap waits for that one new stamp.
"""

import threading
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import replace

from sentinel.core.actions import Action, Type
from sentinel.core.errors import DeviceError, ScreenError
from sentinel.core.images import open_image
from sentinel.core.observation import Observation
from sentinel.core.protocols import Device
from sentinel.core.screen import Screen
from sentinel.monitors.interval import Interval, Sight
from sentinel.monitors.likeness import same_content, same_picture
from sentinel.monitors.settings import MonitorSettings
from sentinel.monitors.stamp import Stamp, live, take_stamp

_QUICK_SECONDS = 0.15  # A source that answers in this time is simply asked at every step.
_MOMENT_SECONDS = 1.0
_SETTLE_SECONDS = 0.6  # Android's transitions and ripples are over by then.
_WATCHES = 12  # How often the screen is then checked for content that comes late.
_SLOW_FAILURE_SECONDS = 1.0
_TYPING_SECONDS = 2.0
_HABIT_STEPS = 5  # An agent that has read no tree for this many steps is taken to have stopped.


class ScreenMonitor:
    """One thread at a time looks. Any thread may tell it what the agent does."""

    def __init__(self, device: Device, settings: MonitorSettings) -> None:
        self._device = device
        self._reads_trees = settings.tree != "never"
        self._ahead = ThreadPoolExecutor(1, "sentinel-prefetch")
        self._beside = ThreadPoolExecutor(3, "sentinel-stamp")
        self._reading = threading.Lock()
        self._now = Interval()
        self._actions: Sequence[Action] = ()
        self._acts = 0
        self._apps: frozenset[str] = frozenset()
        self._quick = False
        self._steps_unread = _HABIT_STEPS
        self._judged: Stamp | None = None
        """The stamp of the last look."""
        self._just_read: tuple[Sight, float] | None = None
        self._confirmed: Sight | None = None
        self._uncounted: set[str] = set()
        """Apps seen to change without a counted frame, as Flutter apps and games do."""

    def expect(self, actions: Sequence[Action]) -> None:
        """A step begins, with these actions."""
        self._actions, self._acts = actions, 0
        self._just_read = None
        self._steps_unread += not self._typing

    def look(self, *, commits: bool) -> Observation:
        now = self._now
        just_read, self._just_read = self._just_read, None
        if not commits and (typed_on := self._still_typing(now)):
            return self._observation(now, typed_on.ui, self._judged)
        now.typed_on = None
        if just_read and time.monotonic() - just_read[1] >= _MOMENT_SECONDS:
            just_read = None
        with self._reading:
            if commits:
                known = just_read[0] if just_read else None
            else:
                known = None if self._quick else now.sight
            stamp = self._stamp(now) if known else None
            if known and stamp and self._holds(known, stamp):
                return self._observation(now, known.ui, stamp)
            try:
                sight, stamp = self._read(now, stamp, confirm=commits)
                # Some screens never stop drawing, so a step reads no more than twice.
                if commits and not known and stamp.drew_since(sight.before):
                    sight, stamp = self._read(now, stamp, confirm=True)
            except DeviceError as error:
                return replace(
                    self._observation(now, None, self._counted_stamp(now)), gap=str(error)
                )
        if not commits:
            self._just_read = sight, time.monotonic()
        return self._observation(now, sight.ui, stamp)

    def screenshot(self) -> bytes | None:
        try:
            return _unless_black(self._device.screenshot())
        except DeviceError:
            return None

    def still_shows(self, seen: Observation) -> bool:
        judged, self._just_read = self._judged, None
        if seen.ui is None:
            picture = seen.screenshot and self.screenshot()
            current = Observation(windows=self._stamp(self._now).windows)
            same = not seen.screenshot or bool(
                picture and same_picture(seen.screenshot, picture, seen.windows)
            )
        elif (current := self.look(commits=True)).ui is None:
            same = bool(judged and self._judged and self._unchanged(judged, self._judged))
        else:
            try:
                screens = Screen(seen.ui, seen.windows), Screen(current.ui, seen.windows)
            except ScreenError:
                return False
            same = same_content(*screens, self._actions)
        return same and (not seen.windows or live(seen.windows) == live(current.windows))

    def acted(self) -> None:
        """An action is going to the device, or has just ended."""
        past = self._now
        self._acts += 1
        # A step accounts for two calls. Any more are for something else, such as a person's turn.
        typed_on = (past.typed_on or past.sight) if self._typing and self._acts <= 2 else None
        self._now = Interval(typed_on=typed_on)
        self._just_read = None
        past.over.set()

    def prefetch(self) -> None:
        """The action has ended. Returns at once."""
        self._later(self._ahead, self._after_action, self._now)

    def agent_reading(self) -> None:
        """The agent starts to read the tree, so the guard need not."""
        self._steps_unread = 0
        if not self._quick:
            self._later(self._beside, self._counted_stamp, self._now)

    def agent_capturing(self) -> None:
        """The agent takes a screenshot, and will think about it for a while."""
        if not self._agent_reads:
            self._later(self._ahead, self._refresh, self._now)

    def offer_tree(self, xml: str, since: float) -> None:
        """The agent's own tree, read no earlier than `since` on the monotonic clock."""
        now = self._now
        self._steps_unread = 0
        start, end = xml.find("<hierarchy"), xml.rfind("</hierarchy>")
        if since < now.began or not 0 <= start < end:
            return
        if before := now.stamp_before(since):
            now.sight = Sight(xml[start : end + len("</hierarchy>")], before)
        self._later(self._ahead, self._refresh, now)

    def offer_screenshot(self, png: bytes, since: float) -> None:
        """One with a warning before it may be of another display, and is not used."""
        now = self._now
        if since >= now.began and (before := now.stamp_before(since)):
            now.offered = png, before
            self._later(self._beside, _keep_picture, now)

    def close(self) -> None:
        """A read under way ends when the device is closed."""
        self._now.over.set()
        for pool in (self._ahead, self._beside):
            pool.shutdown(wait=False)

    @property
    def _agent_reads(self) -> bool:
        return self._steps_unread < _HABIT_STEPS

    @property
    def _typing(self) -> bool:
        return bool(self._actions) and all(
            isinstance(action, Type) and not action.into and action.text.isprintable()
            for action in self._actions
        )

    def _still_typing(self, now: Interval) -> Sight | None:
        """Each character redraws the field, which is no reason to dump again for the next."""
        recent = time.monotonic() - now.began < _TYPING_SECONDS
        if self._quick or not (now.typed_on and self._typing and recent):
            return None
        self._judged = stamp = self._stamp(now)
        return now.typed_on if stamp.windows and stamp.same_windows(now.typed_on.before) else None

    def _observation(self, now: Interval, ui: str | None, stamp: Stamp | None) -> Observation:
        self._judged = stamp
        if stamp is None:
            return Observation(ui)
        picture = now.picture
        current = picture[0] if picture and self._unchanged(picture[1], stamp) else None
        return Observation(ui, current, windows=stamp.windows)

    def _read(self, now: Interval, latest: Stamp | None, *, confirm: bool) -> tuple[Sight, Stamp]:
        """A new tree, and a stamp with the windows that it belongs to.

        `latest` is a stamp that has just been taken, if there is one.
        """
        now.sight = None
        for _ in range(2):
            if self._quick and latest is None:
                earlier = now.stamp_before(time.monotonic())
                ui, first = self._tree_beside_stamp(now)
                # This stamp may be the later of the two, and then it vouches for nothing.
                before = earlier or replace(first, frames={})
                latest = first if self._quick and not confirm else self._stamp(now)
            else:
                before = first = latest if latest and latest.asked_all else self._counted_stamp(now)
                ui, latest = self._tree(now), self._stamp(now)
            if _stack(first) == _stack(latest):
                now.sight = sight = Sight(ui, before)
                return sight, latest
        raise DeviceError("the windows kept changing while the screen was read")

    def _tree_beside_stamp(self, now: Interval) -> tuple[str, Stamp]:
        try:
            beside = self._beside.submit(self._stamp, now)
        except RuntimeError as error:
            raise DeviceError("the guard has closed this device") from error
        return self._tree(now), beside.result()

    def _tree(self, now: Interval) -> str:
        """A read that has just taken long to fail is not sat through again."""
        began = time.monotonic()
        if now.failure and began - now.failure[1] < _MOMENT_SECONDS:
            raise DeviceError(now.failure[0])
        try:
            ui = self._device.tree()
        except DeviceError as error:
            if time.monotonic() - began >= _SLOW_FAILURE_SECONDS:
                now.failure = str(error), time.monotonic()
            raise
        self._quick = time.monotonic() - began < _QUICK_SECONDS
        return ui

    def _holds(self, sight: Sight, stamp: Stamp) -> bool:
        if not self._unchanged(sight.before, stamp):
            return False
        other, self._confirmed = self._confirmed, sight
        if other and stamp.nothing_drawn_since(other.before) and sight.differs(other, stamp.apps):
            self._uncounted |= stamp.apps
        return not self._uncounted & stamp.apps

    def _unchanged(self, before: Stamp, stamp: Stamp) -> bool:
        return stamp.nothing_drawn_since(before) and not self._uncounted & stamp.apps

    def _stamp(self, now: Interval) -> Stamp:
        stamp = take_stamp(self._device, self._apps)
        self._apps = stamp.apps or self._apps
        now.stamps.append(stamp)
        return stamp

    def _counted_stamp(self, now: Interval) -> Stamp:
        """When a new app has come to the front, the first stamp only finds out which."""
        stamp = self._stamp(now)
        return stamp if stamp.asked_all else self._stamp(now)

    def _after_action(self, now: Interval) -> None:
        # Between the characters of a text, or the steps of a script, there is no time to use.
        if now.over.wait(_SETTLE_SECONDS):
            return
        # An agent that has yet to touch the screen may be setting up a tree source of its own.
        if self._judged and not self._agent_reads:
            self._refresh(now)
        else:
            self._counted_stamp(now)

    def _refresh(self, now: Interval) -> None:
        """Reads ahead, and again whenever the screen changes and comes to rest."""
        stamp = self._counted_stamp(now)
        if not now.read_ahead and (self._judged is None or self._reusable(stamp)):
            now.read_ahead = True
            self._read_ahead(now, stamp)
        for _ in range(_WATCHES):
            if not (now.sight and self._reusable(stamp)) or now.over.wait(_SETTLE_SECONDS):
                return
            earlier, stamp = stamp, self._counted_stamp(now)
            # A tap would have to wait for the read of a moving screen, and then for another.
            if self._unchanged(earlier, stamp):
                self._read_ahead(now, stamp)

    def _reusable(self, stamp: Stamp) -> bool:
        """Whether a tree of this screen would be kept for the next action."""
        return not self._quick and stamp.counted and not self._uncounted & stamp.apps

    def _read_ahead(self, now: Interval, stamp: Stamp) -> None:
        with self._reading, suppress(DeviceError):
            known = now.sight
            current = known and self._unchanged(known.before, stamp)
            if self._reads_trees and not (current or self._quick or now.over.is_set()):
                self._read(now, stamp, confirm=False)

    def _later(
        self, pool: ThreadPoolExecutor, job: Callable[[Interval], object], now: Interval
    ) -> None:
        """However fast an agent polls the screen, each job waits in line at most once."""

        def run() -> None:
            now.waiting.discard(job)
            if not now.over.is_set():
                job(now)

        if job not in now.waiting:
            now.waiting.add(job)
            with suppress(RuntimeError):  # The monitor has been closed.
                pool.submit(run)


def _stack(stamp: Stamp) -> list[tuple[str, bool]]:
    return [(window.token, window.focused) for window in live(stamp.windows)]


def _keep_picture(now: Interval) -> None:
    if (offered := now.offered) and _unless_black(offered[0]):
        now.picture = offered


def _unless_black(image: bytes) -> bytes | None:
    """A secure window captures as black, which says nothing about what is on it."""
    try:
        return image if open_image(image).getbbox() else None
    except ScreenError:
        return None
