"""Device paths, in the one spelling that rules and monitors use."""

import posixpath
import re
from fnmatch import fnmatchcase

from sentinel.adb.decoded import NotUnderstood

SHARED = "/sdcard"
TEMPORARY = "/data/local/tmp"
FOLDERS = frozenset({"/", SHARED, TEMPORARY}) | {
    f"{SHARED}/{name}" for name in ("DCIM", "Documents", "Download", "Movies", "Music", "Pictures")
}
"""Every phone has these."""
_REAL_SHARED = "/storage/emulated/0"
_SHARED_ALIAS = re.compile(
    r"""/(?: sdcard | mnt/sdcard | storage/(?:emulated/(?:0|legacy)|self/primary|sdcard0)
           | data/media/0 | mnt/user/0/(?:primary|emulated/0) | mnt/shell/emulated/0
           | mnt/(?:runtime/\w+|(?:pass_through|androidwritable|installer)/0)/emulated/0
         )(?=/|$)""",
    re.VERBOSE | re.ASCII,
)
_WRITABLE_ROOTS = ("sdcard", "storage", "mnt", "data", "dev", "proc", "sys", "cache", "system")
_CAPTURE_SUFFIXES = (".png", ".xml", ".raw", ".uix", ".jpg", ".jpeg")
_SCRATCH_NAME = re.compile(
    r"(?<![a-z])(?:te?mp|screen(?:cap)?|shot|capture|dump|hierarchy|midscene|^ui)+(?![a-z])"
    r"|^.{1,3}$|(?:^|_)\d{1,4}(?:_[a-z]+)?$"
    r"|^(?:view|layout|window|current|state|step|frame|snap|before|after)[-_]?\d*$"
)
_CAMERA_NAME = re.compile(r"(?:img|pxl|dsc|vid|photo|scan)[-_]?\d|screenshot[-_]\d{4}")


def normalise(path: str) -> str:
    """An absolute path without `..`, with shared storage under /sdcard however it was reached."""
    lexical = _alias(posixpath.normpath("/" + path.lstrip("/")), SHARED)
    if ".." not in path:
        return lexical
    # /sdcard is a link, so the kernel takes its parent to be /storage/emulated.
    physical = ""
    for part in filter(None, path.split("/")):
        if part == "..":
            physical = physical.rpartition("/")[0]
        elif part != ".":
            physical = _alias(f"{physical}/{part}", _REAL_SHARED)
    if physical.startswith(_REAL_SHARED) or _REAL_SHARED.startswith(physical + "/"):
        return _alias(physical or "/", SHARED)
    return lexical


def _alias(path: str, shared: str) -> str:
    found = _SHARED_ALIAS.match(path)
    return shared + path[found.end() :] if found else path


def resolve(path: str, folders: tuple[str, ...]) -> list[str]:
    """Everything that `path` may name, from a shell that is in one of `folders`."""
    if len(path) > 4096:
        raise NotUnderstood("a path is longer than 4096 characters")
    if path.startswith("/"):
        return [normalise(path)]
    if not folders:
        raise NotUnderstood("the working directory is not known")
    found = dict.fromkeys(normalise(f"{folder}/{path}") for folder in folders)
    # Had a `cd` failed and left the shell in the read-only root, most names would lead nowhere.
    return [each for each in found if each == "/" or is_rooted(each[1:])] or [next(iter(found))]


def is_rooted(pattern: str) -> bool:
    """Whether a path relative to / may lead to something that can be changed."""
    first = pattern.partition("/")[0]
    return any(fnmatchcase(root, first) for root in (*_WRITABLE_ROOTS, ".", "..", ""))


def check_link(path: str, target: str) -> None:
    """Files are judged by their paths, so no link may give a user's file a second one."""
    places = path, normalise(posixpath.join(posixpath.dirname(path), target))
    if ".." in target or not all(place.startswith(TEMPORARY + "/") for place in places):
        raise NotUnderstood(f"what is later done through a link to {target} could not be followed")


def is_scratch(path: str) -> bool:
    """Whether a normalised path looks like the place of an agent's own screenshot or dump."""
    if any(wildcard in path for wildcard in "*?["):
        return False
    if path.startswith(TEMPORARY + "/"):
        return True
    folder, name = posixpath.split(path.lower())
    stem, suffix = posixpath.splitext(name)
    if suffix not in _CAPTURE_SUFFIXES or _CAMERA_NAME.match(stem):
        return False
    return folder in (f"{SHARED}/tmp", f"{SHARED}/temp") or (
        folder == SHARED and bool(_SCRATCH_NAME.search(stem))
    )
