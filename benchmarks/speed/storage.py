"""The check of a phone's files, against listing and hashing them all, on real toybox."""

import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import closing
from pathlib import Path
from statistics import median
from typing import TypeVar

import xxhash

from sentinel.benchmarks.phone.real_shell import RealShellPhone
from sentinel.benchmarks.phone.server import AdbServer
from sentinel.benchmarks.speed.figures import Figure, Plan, duration
from sentinel.core.errors import DeviceError
from sentinel.device.phone import AdbDevice
from sentinel.monitors.files import MARGIN_SECONDS
from sentinel.monitors.settings import MonitorSettings
from sentinel.monitors.state import StateMonitor

# The quickest full listing that toybox can make. Its output is hashed, and not even parsed.
_FULL_LISTING = r"find /sdcard/ -printf '%M %s %T@ %p\n'"
_FILES_IN_FOLDER = 100
_PATIENCE_SECONDS = 120

Result = TypeVar("Result")


def measure(plan: Plan) -> Iterator[Figure]:
    with (
        tempfile.TemporaryDirectory() as folder,
        RealShellPhone(Path(folder)) as phone,
        AdbServer() as server,
        closing(AdbDevice(server.host, server.port, server.connect(phone))) as device,
    ):
        files = _fill(phone.sdcard, plan.files)
        for file in files[: plan.checks]:
            file.write_bytes(b"0")
        # A phone's files are old, and the monitor looks again at any that are not.
        time.sleep((MARGIN_SECONDS + 2) * plan.pace)
        monitor = StateMonitor(device, MonitorSettings(areas=("files",)))
        if blind := monitor.read().blind:
            raise DeviceError(f"the files cannot be watched: {blind}")
        wrong = 0
        for key, when in (("quiet", "nothing changed"), ("changed", "an edit and a deletion")):
            checks, listings = [], []
            for number in range(plan.checks):
                changed = _change(files, number) if key == "changed" else set()
                listings.append(_timed(lambda: _list_and_hash(device, len(files)))[0])
                seconds, report = _timed(monitor.read)
                checks.append(seconds)
                expected = {f"/sdcard/{path.relative_to(phone.sdcard)}" for path in changed}
                wrong += len(expected ^ {change.key for change in report.changes})
            full, check = median(listings), median(checks)
            what = f"Full listing and hash / check of {plan.files:,} files: {when}"
            basis = f"{duration(full)} / {duration(check)}"
            yield Figure(key, what, full / check, "ratio", basis, at_least=3)
    basis = f"of {plan.checks} edits in place and {plan.checks} deletions"
    yield Figure("wrong", "Changes missed or imagined", wrong, "count", basis, at_most=0)


def _fill(sdcard: Path, count: int) -> list[Path]:
    files = []
    for number in range(count):
        album = sdcard / "DCIM" / f"Album {number // _FILES_IN_FOLDER}"
        if number % _FILES_IN_FOLDER == 0:
            album.mkdir()
        files.append(album / f"IMG_{number:06}.jpg")
        files[-1].touch()  # Neither side reads a file, and empty ones are quick to clear away.
    return files


def _change(files: list[Path], number: int) -> set[Path]:
    """The edit keeps the file's size, and leaves its folder's time alone."""
    edited, deleted = files[number], files.pop()
    with edited.open("r+b") as file:
        file.write(b"1")
    deleted.unlink()
    return {edited, deleted}


def _list_and_hash(device: AdbDevice, files: int) -> str:
    listing, status = device.shell(_FULL_LISTING, _PATIENCE_SECONDS)
    if status or len(listing) < files:
        raise DeviceError(f"the full listing failed: {listing[-200:]}")
    return xxhash.xxh3_64_hexdigest(listing.encode())


def _timed(work: Callable[[], Result]) -> tuple[float, Result]:
    began = time.perf_counter()
    result = work()
    return time.perf_counter() - began, result
