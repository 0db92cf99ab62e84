"""Reads through the guard, against a relay that only copies bytes."""

import random
import struct
import time
from collections.abc import Callable, Iterator, Mapping
from functools import partial
from statistics import median

from sentinel.benchmarks.phone.server import AdbServer, free_port
from sentinel.benchmarks.speed import plain_relay
from sentinel.benchmarks.speed.figures import Figure, Plan, duration, ratio
from sentinel.benchmarks.speed.stage import Client, guard, listening, reader_phone, topic
from sentinel.core.errors import DeviceError

# The phone answers these at once. A slower command would hide the guard's share.
_READS = ("getprop ro.product.model", "wm size", "settings get system screen_brightness")
_FILE = "/sdcard/Movies/long.mp4"
_HEADER = struct.Struct("<4sI")


def measure(plan: Plan) -> Iterator[Figure]:
    port = free_port()
    with (
        AdbServer() as server,
        server.attach(reader_phone()) as phone,
        listening(["-I", plain_relay.__file__, str(port), str(server.port)], port) as plain,
        guard(server) as guarded,
    ):
        ports = {"guard": guarded.port, "relay": plain.port, "direct": server.port}
        clients = {name: Client(port, phone) for name, port in ports.items()}
        clients["guard"].tap(topic(0))  # As in a real run, the guard knows the device.
        answers = {line: phone.shell(line).encode() for line in _READS}
        reads = _interleaved(clients, plan.commands, partial(_read, answers))
        phone.files.write(_FILE, bytes(plan.pull_bytes))
        pulls = _interleaved(clients, plan.pulls, lambda client, _: _pull(client, plan.pull_bytes))
    for key, what, times in (
        ("command", "Read-only command", reads),
        ("pull", f"{plan.pull_bytes / 1e6:g} MB pull", pulls),
    ):
        note = f"with no relay {duration(times['direct'])}"
        yield ratio(
            key, f"{what} / plain relay", times["guard"], times["relay"], at_most=1.3, note=note
        )


def _interleaved(
    clients: Mapping[str, Client], rounds: int, timed: Callable[[Client, int], float]
) -> dict[str, float]:
    """The median for each client. Each round takes them in a new order."""
    order = random.Random(0)
    times: dict[str, list[float]] = {name: [] for name in clients}
    for number in range(rounds):
        for name in order.sample(list(clients), len(clients)):
            times[name].append(timed(clients[name], number))
    return {name: median(samples) for name, samples in times.items()}


def _read(answers: Mapping[str, bytes], client: Client, number: int) -> float:
    line = _READS[number % len(_READS)]
    began = time.perf_counter()
    answer = client.shell(line)
    took = time.perf_counter() - began
    if answer != answers[line]:
        raise DeviceError(f"`{line}` was answered with {answer[:100]!r}")
    return took


def _pull(client: Client, size: int) -> float:
    """From the first byte: before that the virtual phone is assembling its whole answer."""
    with client.open("sync:") as stream, stream.socket.makefile("rb") as reply:
        stream.send(_HEADER.pack(b"RECV", len(_FILE)) + _FILE.encode())
        reply.peek()
        began, received = time.perf_counter(), 0
        while (header := reply.read(_HEADER.size)).startswith(b"DATA"):
            received += len(reply.read(_HEADER.unpack(header)[1]))
        took = time.perf_counter() - began
    if received != size or not header.startswith(b"DONE"):
        raise DeviceError(f"a pull ended after {received:,} of {size:,} bytes")
    return took
