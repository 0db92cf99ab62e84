"""Whole runs on a phone with a real phone's delays, with the guard and without it.

The runs spend nearly all their time waiting, so they go on at once, each on a phone of its own.
"""

import itertools
import threading
import time
from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from dataclasses import dataclass
from statistics import mean
from typing import NamedTuple

from sentinel.benchmarks.phone.server import AdbServer
from sentinel.benchmarks.phone.virtual import VirtualPhone
from sentinel.benchmarks.speed.figures import Figure, Plan, ratio
from sentinel.benchmarks.speed.stage import COMMITTING, Client, guard, reader_phone, topic

_DUMP_SECONDS = 2.0
_SCREENSHOT_SECONDS = 0.5
_COMMAND_SECONDS = 0.05
_THINKING_SECONDS = 3.0
_STAGGER_SECONDS = 0.29  # The phones share a process, and should not all draw at one moment.
_DUMP = "uiautomator dump /sdcard/window_dump.xml", "cat /sdcard/window_dump.xml"
_SCREENSHOT = ("screencap -p",)

Span = tuple[float, float]


@dataclass(frozen=True, slots=True)
class _Case:
    key: str
    title: str
    looks: tuple[str, ...]
    """The commands with which the agent reads the screen."""
    usual: bool = False
    """Whether the targets are stated for it. The others show where they stop holding."""
    thinks: bool = True
    quick_server: bool = False
    restless: bool = False


_CASES = (
    _Case("dumps", "an agent that dumps", _DUMP, usual=True),
    _Case("screenshots", "an agent that takes screenshots", _SCREENSHOT, usual=True),
    _Case("quick", "screenshots, uiautomator2 answering at once", _SCREENSHOT, quick_server=True),
    _Case("restless", "screenshots, on a screen that keeps drawing", _SCREENSHOT, restless=True),
    _Case("hasty", "screenshots, with no time to think", _SCREENSHOT, thinks=False),
)


class _Step(NamedTuple):
    commits: bool
    seconds: float
    waited_for: list[Span]
    """The guard's requests that ended between the agent's sending the tap and its arrival."""


class _Traffic:
    """When each of a phone's services began and ended."""

    def __init__(self, phone: VirtualPhone) -> None:
        self.spans: list[Span] = []
        self.tap_arrived = 0.0
        self._serving = threading.local()
        phone.before_service.insert(0, self._begin)
        phone.after_service.append(self._end)

    def _begin(self, service: str) -> None:
        self._serving.began = time.perf_counter()
        if "input tap" in service:
            self.tap_arrived = self._serving.began

    def _end(self, _: str) -> None:
        self.spans.append((self._serving.began, time.perf_counter()))


def measure(plan: Plan) -> Iterator[Figure]:
    with ExitStack() as stack:
        server = stack.enter_context(AdbServer())
        sides = list(itertools.product(_CASES, (True, False)))
        phones = [stack.enter_context(server.attach(_slow_phone(c, plan))) for c, _ in sides]
        pool = stack.enter_context(ThreadPoolExecutor(len(sides)))
        port = stack.enter_context(guard(server)).port
        over = threading.Event()
        stack.callback(over.set)
        running = {}
        for (case, guarded), phone in zip(sides, phones, strict=True):
            client = Client(port if guarded else server.port, phone)
            running[case, guarded] = pool.submit(_run, case, client, plan, over)
            time.sleep(_STAGGER_SECONDS * plan.pace)
        runs = {side: run.result() for side, run in running.items()}
    for case in _CASES:
        yield from _figures(case, runs[case, True], runs[case, False])


def in_sequence(spans: Iterable[Span]) -> int:
    """The most of them that came one after another."""
    count, free = 0, float("-inf")
    for began, ended in sorted(spans, key=lambda span: span[1]):
        if began >= free:
            count, free = count + 1, ended
    return count


def _figures(case: _Case, guarded: list[_Step], bare: list[_Step]) -> Iterator[Figure]:
    def seconds(commits: bool) -> Iterator[float]:
        return (mean(s.seconds for s in run if s.commits == commits) for run in (guarded, bare))

    waits = [step.waited_for for step in guarded if not step.commits]
    yield Figure(
        f"{case.key}.round_trips",
        f"Round trips that an ordinary tap waits for: {case.title}",
        max(map(in_sequence, waits)),
        "count",
        f"the worst of {len(waits)} taps; requests, counting those side by side: "
        f"{max(map(len, waits))}",
        at_most=1 if case.usual else None,
    )
    what = f"step / unguarded: {case.title}"
    target = 1.05 if case.usual else None
    yield ratio(f"{case.key}.ordinary", f"Ordinary {what}", *seconds(False), at_most=target)
    if case.usual:
        yield ratio(f"{case.key}.committing", f"Committing {what}", *seconds(True))


def _slow_phone(case: _Case, plan: Plan) -> VirtualPhone:
    phone = reader_phone()
    phone.quirks.command_delay = _COMMAND_SECONDS * plan.pace
    phone.quirks.screenshot_delay = _SCREENSHOT_SECONDS * plan.pace
    phone.quirks.dump_delay = _DUMP_SECONDS * plan.pace

    def as_slow_as_a_dump(service: str) -> None:
        if service.startswith("tcp:"):
            time.sleep(phone.quirks.dump_delay)

    if not case.quick_server:
        phone.before_service.append(as_slow_as_a_dump)
    if case.restless:
        frames = itertools.count()
        phone.display.frames = lambda package: next(frames)  # type: ignore[method-assign]
    return phone


def _run(case: _Case, client: Client, plan: Plan, over: threading.Event) -> list[_Step]:
    """The first step counts, with all that the guard has to set up in it."""
    traffic, steps = _Traffic(client.phone), []
    labels = [*map(topic, range(plan.ordinary_steps))]
    # Each is followed by an ordinary step, which bears any cost that it leaves behind.
    for number in range(plan.committing_steps if case.usual else 0):
        labels.insert(2 * number + 1, COMMITTING)
    for label in labels:
        began = time.perf_counter()
        for line in case.looks:
            client.shell(line)
        if over.wait(_THINKING_SECONDS * plan.pace * case.thinks):
            break
        sent, answered = client.tap(label)
        # A request that ends sooner than this is the tail of one that was already under way.
        soonest = sent + client.phone.quirks.command_delay
        waited_for = [span for span in traffic.spans if soonest <= span[1] <= traffic.tap_arrived]
        steps.append(_Step(label == COMMITTING, answered - began, waited_for))
    return steps
