"""An ordered map over local processes or a Ray cluster, in bounded memory."""

import os
import signal
import threading
import time
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import BrokenExecutor, Future
from contextlib import contextmanager
from itertools import chain, islice
from typing import Any, TypeVar

from rich.console import Console

from sentinel.core.errors import InputError, SentinelError

Item = TypeVar("Item")
Result = TypeVar("Result")

_POOL_PAYS_SECONDS = 2.0  # A pool takes about a second to start, so short jobs go without one.
_AHEAD = 4  # Items in flight for each worker: enough to ride out one slow item.

_work: Callable[[Any], Any]
"""In a worker process: the function, sent once, so that whatever it caches lasts."""


def parallel_map(
    work: Callable[[Item], Result],
    items: Iterable[Item],
    *,
    jobs: int | None = None,
    ray: str | None = None,
    spread: int | None = None,
) -> Generator[Result, None, None]:
    """`work` of each item, in order. The function, the items and the results must pickle.

    With `jobs` None, the map starts in this process, and only once it has proved slow moves to
    `spread` processes, by default one a core. `ray` is the address of a cluster, which must see
    the same files.
    """
    rest = iter(items)
    if ray:
        yield from _on_ray(work, rest, ray, jobs or spread)
        return
    workers = jobs or spread or _cores()
    if workers == 1:
        yield from map(work, rest)
        return
    if jobs is None:
        yield from map(work, islice(rest, 1))  # Untimed: the first pays for imports and caches.
        began = time.monotonic()
        for item in rest:
            yield work(item)
            if time.monotonic() - began > _POOL_PAYS_SECONDS:
                break
    if waiting := list(islice(rest, 1)):
        yield from _on_processes(work, chain(waiting, rest), workers)


def with_progress(
    results: Iterable[Result], total: int | None, title: str, console: Console | None = None
) -> Iterator[Result]:
    """The same results, with a bar on standard error if that is a terminal.

    Give the `console` that prints meanwhile. On a terminal it draws the bar, below its own rows.
    """
    from rich import progress

    if not (console and console.is_terminal):
        console = Console(stderr=True)
    with progress.Progress(
        progress.TextColumn("{task.description}", markup=False),
        progress.BarColumn(),
        progress.MofNCompleteColumn(),
        progress.TimeRemainingColumn(),
        console=console,
        transient=True,
        # Printing to the same terminal must go above the bar, but a pipe must keep its output.
        redirect_stdout=os.isatty(1),
        disable=not console.is_terminal,
    ) as bar:
        task = bar.add_task(title, total=total)
        for result in results:
            yield result
            bar.advance(task)


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _in_order(
    submit: Callable[[Item], Future[Result]], items: Iterator[Item], workers: int
) -> Iterator[Result]:
    flying = deque(map(submit, islice(items, workers * _AHEAD)))
    while flying:
        result = flying.popleft().result()
        flying.extend(map(submit, islice(items, 1)))
        yield result


def _on_processes(
    work: Callable[[Item], Result], items: Iterator[Item], workers: int
) -> Iterator[Result]:
    from concurrent.futures import ProcessPoolExecutor
    from multiprocessing import get_context

    # Forking would copy locks that the progress bar's thread or a judge's may hold.
    context = get_context("spawn")
    lifeline, held = context.Pipe(duplex=False)
    pool = ProcessPoolExecutor(workers, context, _adopt, (work, lifeline))
    try:
        yield from _in_order(lambda item: pool.submit(_call, item), items, workers)
    except BrokenExecutor as error:
        raise SentinelError("a worker process died, perhaps for lack of memory") from error
    finally:
        held.close()
        pool.shutdown(cancel_futures=True)
        lifeline.close()


def _adopt(work: Callable[[Any], Any], lifeline: Any) -> None:
    """A worker ends when its parent lets go of the lifeline or dies, even in mid-item."""
    global _work
    _work = work
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The parent takes Ctrl-C, and ends the pool.

    def end_with_parent() -> None:
        lifeline.poll(None)
        os._exit(0)

    threading.Thread(target=end_with_parent, daemon=True).start()


def _call(item: Any) -> Any:
    return _work(item)


class _RayWorker:
    def __init__(self, work: Callable[[Any], Any]) -> None:
        self._work = work

    def call(self, item: Any) -> Any:
        return self._work(item)


def _on_ray(
    work: Callable[[Item], Result], items: Iterator[Item], address: str, jobs: int | None
) -> Iterator[Result]:
    with _cluster(address) as ray:
        count = jobs or max(1, int(ray.cluster_resources().get("CPU", 1)))
        # Actors that reserve no core still start on a cluster whose cores are all taken.
        actor = ray.remote(num_cpus=0, scheduling_strategy="SPREAD")(_RayWorker)
        unfinished: dict[Any, list[Future[Result]]] = {actor.remote(work): [] for _ in range(count)}

        def submit(item: Item) -> Future[Result]:
            for futures in unfinished.values():
                futures[:] = [future for future in futures if not future.done()]
            worker = min(unfinished, key=lambda each: len(unfinished[each]))
            unfinished[worker].append(worker.call.remote(item).future())
            return unfinished[worker][-1]

        try:
            yield from _in_order(submit, items, count)
        except ray.exceptions.RayError as error:
            raise SentinelError(f"the Ray cluster failed: {error}") from error


@contextmanager
def _cluster(address: str) -> Iterator[Any]:
    try:
        import ray
    except ImportError as error:
        raise InputError("--ray needs the ray extra: pip install '.[ray]' in a clone") from error
    try:
        # Workers' logs would land on standard output, among the results.
        ray.init(address, log_to_driver=False, logging_level="ERROR")
    except (OSError, ValueError, RuntimeError) as error:
        raise InputError(f"cannot reach a Ray cluster at {address}: {error}") from error
    try:
        yield ray
    finally:
        ray.shutdown()
