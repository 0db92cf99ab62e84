"""An index of the device's files, kept current without listing them all again.

`find -ctime` names what has changed lately. A deletion or a rename shows as a change to the folder
that held the file, so those folders alone are listed again. Nothing is written to the device.
"""

import math
import posixpath
import shlex
import time
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

import regex
import xxhash

from sentinel.core.errors import DeviceError
from sentinel.core.protocols import Device
from sentinel.core.state import Change
from sentinel.monitors.batch import run_batch

# No path holds two slashes in a row, so no name can forge the end of a record.
_END = "//\n"
_PRINTERS = (r"-printf '%M %s %T@ %p//\n'", "-exec stat -c '%A %s %y %n//' {} +")
_SECONDS = 120.0
_MARGIN_SECONDS = 3
_MAX_ROUNDS = 4
_MAX_PATH_BYTES = 16_000  # Of one command. Past it, a full listing is the simpler way.
_DENIED = regex.compile(r"^\w+: '?(/.*?)'?: Permission denied$")
_VANISHED = "No such file or directory"

Entries = dict[str, str]
"""Mode, size and time, by path."""


class _Listing(NamedTuple):
    entries: Entries
    denied: frozenset[str]
    clock: int
    """The device's time when the listing began."""
    began: float


class FileIndex:
    def __init__(self, device: Device, roots: Sequence[str], skip: Sequence[str]) -> None:
        self._device = device
        self._roots = roots
        self._prune = "".join(f"-path {shlex.quote(path)} -prune -o " for path in skip)
        self._printer: str | None = None
        self._folders: dict[str, Entries] = {}
        self._last: _Listing | None = None
        self._digest = 0
        self.denied: frozenset[str] = frozenset()
        """Folders that the shell user may not read."""

    @property
    def digest(self) -> str:
        return f"{self._digest:016x}"

    def read(self) -> list[Change]:
        """What changed since the last read. After a `DeviceError` the index is as it was."""
        try:
            found = self._recent(self._last) if self._last else None
        except DeviceError:
            found = None
        listing, folders = found or self._everything()
        changes = [
            change
            for folder in sorted(folders)
            if folder not in listing.denied
            for change in self._replace(folder, folders[folder])
        ]
        self._last = listing._replace(entries={})
        self.denied = listing.denied
        return changes

    def _everything(self) -> tuple[_Listing, dict[str, Entries]]:
        problem = None
        for printer in [self._printer] if self._printer else _PRINTERS:
            try:
                listing = self._find(self._roots, "", "", printer)
                if missing := [root for root in self._roots if root not in listing.entries]:
                    raise DeviceError(f"{missing[0]} cannot be listed")
                if closed := listing.denied.intersection(self._roots):
                    raise DeviceError(f"{min(closed)}: permission denied")
            except DeviceError as error:
                problem = problem or error
            else:
                self._printer = printer
                return listing, _by_folder(listing.entries, _folders_in(listing.entries))
        raise DeviceError(str(problem))

    def _recent(self, last: _Listing) -> tuple[_Listing, dict[str, Entries]] | None:
        """The folders that changed, in full. None if only a full listing can be trusted."""
        assert self._printer
        seconds = math.ceil(time.monotonic() - last.began) + _MARGIN_SECONDS
        recent = self._find(self._roots, "", f"-ctime -{seconds}s ", self._printer)
        # The command was held up, or the device's clock was put forward.
        if recent.clock + 1 - seconds >= last.clock or recent.denied != last.denied:
            return None
        folders: dict[str, Entries] = {}
        pending = _folders_in(recent.entries) - recent.denied
        for _ in range(_MAX_ROUNDS):
            if not pending or sum(len(path.encode()) + 4 for path in pending) > _MAX_PATH_BYTES:
                break
            entries = self._find(sorted(pending), "-maxdepth 1 ", "", self._printer).entries
            if not pending <= entries.keys():
                return None
            folders |= _by_folder(entries, pending)
            # What lies inside a folder that was moved here is as old as it ever was.
            moved = {p for p in _folders_in(entries) if entries[p] != self._entry(p)}
            pending = moved - folders.keys() - recent.denied
        if pending:
            return None
        listed = set(folders)
        for path, entry in recent.entries.items():
            parent = posixpath.dirname(path)
            if parent in self._folders and parent not in listed:
                if parent not in folders:
                    folders[parent] = dict(self._folders[parent])
                folders[parent][path] = entry
        return recent, folders

    def _find(self, folders: Sequence[str], depth: str, test: str, printer: str) -> _Listing:
        # The slash makes `find` follow /sdcard, which is a link.
        starts = " ".join(shlex.quote(f"{folder}/") for folder in folders)
        command = f"find {starts} {depth}{self._prune}{test}{printer}"
        began = time.monotonic()
        (clock, found), errors = run_batch(self._device, ["date +%s", command], _SECONDS)
        *records, rest = found.text.split(_END)
        lines = errors.splitlines()
        denied = {m[1].rstrip("/") for line in lines if (m := _DENIED.match(line, timeout=1))}
        gone = [line for line in lines if line.endswith(_VANISHED)]
        explained = len(denied) + len(gone) == len(lines) > 0 and found.status == 1
        if rest or (found.status and not explained) or not clock.text.strip().isdecimal():
            raise DeviceError(f"find failed: {errors.strip()[:200] or f'status {found.status}'}")
        if any(f"{root}/" == line.split(": ")[1].strip("'") for root in folders for line in gone):
            raise DeviceError(gone[0][:200])
        entries = {}
        for record in records:
            entry, _, path = record.partition(" /")
            entries["/" + path.rstrip("/")] = entry
        return _Listing(entries, frozenset(denied), int(clock.text), began)

    def _entry(self, path: str) -> str | None:
        return self._folders.get(posixpath.dirname(path), {}).get(path)

    def _replace(self, folder: str, entries: Entries) -> Iterator[Change]:
        known = self._folders.get(folder, {})
        self._folders[folder] = entries
        if known == entries:
            return
        for path in sorted(known.keys() | entries.keys()):
            before, after = known.get(path), entries.get(path)
            if before == after:
                continue
            if before and _is_folder(before) and not (after and _is_folder(after)):
                yield from self._replace(path, {})
                del self._folders[path]
            old, new = _value(before), _value(after)
            if old != new:
                self._digest ^= _hash(path, old) ^ _hash(path, new)
                yield Change("files", path, old, new)


def _is_folder(entry: str) -> bool:
    return entry.startswith("d")


def _folders_in(entries: Entries) -> set[str]:
    return {path for path, entry in entries.items() if _is_folder(entry)}


def _by_folder(entries: Entries, folders: Iterable[str]) -> dict[str, Entries]:
    grouped: dict[str, Entries] = {folder: {} for folder in folders}
    for path, entry in entries.items():
        if (siblings := grouped.get(path.rpartition("/")[0])) is not None:
            siblings[path] = entry
    return grouped


def _value(entry: str | None) -> str | None:
    """A folder's own time moves with every change inside it, which is reported for itself."""
    return entry and ("folder" if _is_folder(entry) else entry.partition(" ")[2])


def _hash(path: str, value: str | None) -> int:
    return xxhash.xxh3_64_intdigest(f"{path}\0{value}".encode()) if value else 0
