"""A suite's HTML page: its figures above the runs that they came from."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import TypeVar

from sentinel.audit.auditor import Auditor
from sentinel.audit.parallel import with_progress
from sentinel.audit.readers.sources import find_runs
from sentinel.audit.report.page import Section, write_report

Key = TypeVar("Key")


def write_page(
    path: Path,
    title: str,
    about: str,
    journals: Mapping[Key, Path],
    sections: Callable[[Mapping[Key, int]], Iterable[Section]],
    name: Callable[[Key], str] = str,
) -> None:
    """`sections` is given each run's number, for a `Link`. A journal that is gone has none."""
    auditor = Auditor(views=True)
    numbers: dict[Key, int] = {}
    with write_report(path, title, about) as report:
        present = [(key, folder) for key, folder in journals.items() if folder.is_dir()]
        for key, folder in with_progress(present, len(present), "Writing the report"):
            for source in find_runs([folder]):
                for run in auditor.read(source):
                    numbers[key] = report.add(auditor.check(replace(run, path=name(key))).view)
        report.sections += sections(numbers)
