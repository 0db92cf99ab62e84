"""Runs a suite's jobs: here, in other processes or on Ray, and only those not yet done."""

import hashlib
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from pydantic import TypeAdapter, ValidationError

from sentinel.audit.parallel import parallel_map, with_progress
from sentinel.core.errors import InputError

Job = TypeVar("Job")
Result = TypeVar("Result")

_STORE = "results-v1.txt"


@dataclass(frozen=True)
class Scale:
    """As `parallel_map` takes them."""

    jobs: int | None = None
    ray: str | None = None


def identity(job: object, setup: str) -> str:
    """A name for a job's result, which changes with anything that the result depends on."""
    return hashlib.sha256(ascii((job, setup)).encode()).hexdigest()[:16]


def run_jobs(
    work: Callable[[Job], Result],
    jobs: Sequence[Job],
    result_type: type[Result],
    *,
    title: str,
    scale: Scale = Scale(),
    store: Path | None = None,
    setup: str = "",
    keep: Callable[[Result], bool] = lambda _: True,
) -> list[Result]:
    """`work` of each job, in order. A job is known by its `repr` and by `setup`.

    The folder `store` gets each result as it comes, and its results are not worked out again,
    except those that `keep` turns down.
    """
    adapter = TypeAdapter(result_type)
    names = [identity(job, setup) for job in jobs]
    results: dict[str, Result] = {}
    with _ledger(store) as (lines, append):
        for name, _, text in (line.partition(b" ") for line in lines):
            with suppress(ValidationError):  # Cut off in mid-line, so its job runs again.
                results[name.decode(errors="replace")] = adapter.validate_json(text)
        left = {name: job for name, job in zip(names, jobs, strict=True) if name not in results}
        with closing(parallel_map(work, left.values(), jobs=scale.jobs, ray=scale.ray)) as done:
            for key, result in zip(left, with_progress(done, len(left), title), strict=True):
                results[key] = result
                if keep(result):
                    append(b"\n%s %s" % (key.encode(), adapter.dump_json(result)))
    return [results[name] for name in names]


@contextmanager
def _ledger(store: Path | None) -> Iterator[tuple[list[bytes], Callable[[bytes], object]]]:
    if store is None:
        yield [], lambda _: None
        return
    try:
        store.mkdir(parents=True, exist_ok=True)
        file = (store / _STORE).open("a+b", buffering=0)
    except OSError as error:
        raise InputError(f"{store}: cannot keep results there: {error.strerror}") from error
    with file:
        file.seek(0)
        yield file.read().splitlines(), file.write
