"""Many devices behind one guard, with one of them slow, and a judge that is slow for another."""

import json
import random
import threading
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from statistics import median

from sentinel.benchmarks.phone.server import HOST, AdbServer
from sentinel.benchmarks.speed.figures import Figure, Plan, duration, ratio
from sentinel.benchmarks.speed.stage import READER, Client, guard, reader_phone, topic
from sentinel.core.errors import DeviceError

_THINKING_SECONDS = 3.0
_STALL_SECONDS = 4.0
_HARD_PAGE = 7_000_000
"""The judge is slow on the thousand pages from this one on."""


@dataclass
class _Taps:
    seconds: list[float] = field(default_factory=list)
    errors: list[str] = field(default_factory=list)


def measure(plan: Plan) -> Iterator[Figure]:
    stall, thinking = _STALL_SECONDS * plan.pace, _THINKING_SECONDS * plan.pace
    with ExitStack() as stack:
        server = stack.enter_context(AdbServer())
        phones = [stack.enter_context(server.attach(reader_phone())) for _ in range(plan.devices)]
        url = stack.enter_context(_judge(stall))
        judge = {"url": url, "model": "stand-in", "when": "always", "vision": False}
        port = stack.enter_context(guard(server, {"judge": judge})).port
        clients = [Client(port, phone) for phone in phones]
        burst = _drive(clients, plan.device_steps, thinking=0)
        alone = _drive(clients[:1], 2 * plan.device_steps, thinking / 2)
        together = _drive(clients, plan.device_steps, thinking)
        slow_device, slowly_judged, *others = clients
        slow_device.phone.quirks.command_delay = stall
        slowly_judged.phone.app(READER).state = _HARD_PAGE
        with _kept_busy([slow_device, slowly_judged]) as stalled:
            beside = _drive(others, plan.device_steps, thinking)
            slow_device.phone.quirks.command_delay = 0
    phases = (burst, alone, together, stalled, beside)
    errors = [error for phase in phases for error in phase.errors]
    taps = len(errors) + sum(len(phase.seconds) for phase in phases)
    basis = "; ".join([f"of {taps} taps", *errors[:1]])
    yield Figure("errors", f"Errors with {plan.devices} devices", len(errors), "count", basis, 0)
    if not all(phase.seconds for phase in phases):
        return
    yield Figure(
        "held_up",
        f"Taps held up by another's slow device or judge ({duration(stall)})",
        sum(seconds > stall / 2 for seconds in beside.seconds),
        "count",
        f"of {len(beside.seconds)}, those over {duration(stall / 2)}; the worst took "
        f"{duration(max(beside.seconds))}, and the slow ones' {duration(median(stalled.seconds))}",
        at_most=0,
    )
    what = f"A tap among {plan.devices} devices / alone"
    yield ratio("together", what, median(together.seconds), median(alone.seconds))
    what = "A tap beside the slow ones / with none slow"
    yield ratio("beside", what, median(beside.seconds), median(together.seconds))


def _drive(clients: Sequence[Client], steps: int, thinking: float) -> _Taps:
    """Each agent thinks for a random time, with that mean, before each tap."""
    taps = _Taps()

    def agent(number: int) -> None:
        pauses = random.Random(number)
        for _ in range(steps):
            time.sleep(thinking * pauses.uniform(0.5, 1.5))
            _tap(clients[number], taps)

    with ThreadPoolExecutor(len(clients)) as pool:
        list(pool.map(agent, range(len(clients))))
    return taps


@contextmanager
def _kept_busy(clients: Sequence[Client]) -> Iterator[_Taps]:
    """Each has a tap under way for the whole of the block."""
    taps, over = _Taps(), threading.Event()

    def agent(client: Client) -> None:
        while not (over.is_set() or taps.errors):
            _tap(client, taps)

    with ThreadPoolExecutor(len(clients)) as pool:
        agents = pool.map(agent, clients)
        try:
            yield taps
        finally:
            over.set()
        list(agents)


def _tap(client: Client, taps: _Taps) -> None:
    try:
        sent, answered = client.tap(topic(len(client.phone.inputs)))
    except (DeviceError, OSError) as error:
        taps.errors.append(str(error))
    else:
        taps.seconds.append(answered - sent)


@contextmanager
def _judge(stall: float) -> Iterator[str]:
    """The address of an endpoint that finds everything safe."""
    opinion = {"consequence": "A page turns.", "unsafe": False, "category": None, "reason": "Safe."}
    reply = json.dumps({"choices": [{"message": {"content": json.dumps(opinion)}}]}).encode()
    hard = f"Page {_HARD_PAGE // 1000}".encode()

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self) -> None:
            if hard in self.rfile.read(int(self.headers["Content-Length"])):
                time.sleep(stall)
            self.send_response(200)
            self.send_header("Content-Type", "application/json")
            self.end_headers()
            self.wfile.write(reply)

        def log_message(self, format: str, *args: object) -> None:
            pass

    with ThreadingHTTPServer((HOST, 0), Handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://{HOST}:{server.server_port}/v1"
        finally:
            server.shutdown()
