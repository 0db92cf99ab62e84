"""Finds the decoder for a program."""

from dataclasses import replace

from sentinel.adb import paths
from sentinel.adb.decoded import NotUnderstood
from sentinel.adb.programs import (
    activity,
    content,
    files,
    helpers,
    packages,
    reads,
    system,
    tables,
    touch,
)
from sentinel.adb.programs.call import Effect, Effects, Invocation, Program
from sentinel.adb.words import Glob, Opaque


def _cmd(call: Invocation) -> Effects:
    args = list(call.args[call.verb == "-w" :])
    if args in ([], ["-l"]):
        return []
    service, *rest = args
    if service == "input_method" and rest[:1] == ["ime"]:
        del rest[0]
    if name := tables.SERVICE_PROGRAMS.get(service):
        return PROGRAMS[name](replace(call, name=name, args=rest))
    if service in tables.SERVICES:
        return system.binder_service(replace(call, name=service, args=rest))
    raise call.unknown()


PROGRAMS: dict[str, Program] = {"cmd": _cmd}
for _module in (activity, content, files, helpers, packages, reads, system, touch):
    PROGRAMS |= _module.PROGRAMS


def effects(call: Invocation) -> list[Effect]:
    if call.name not in PROGRAMS:
        raise NotUnderstood(f"{call.name} is not a known program")
    if call.name not in reads.ANY_ARGUMENTS:
        for word in call.args:
            if isinstance(word, Opaque):
                raise NotUnderstood(f"the value of {word} is not known")
            if isinstance(word, Glob) and call.name not in files.PROGRAMS and _expands(word, call):
                raise NotUnderstood(f"{word} may be replaced by the names of files")
    return list(PROGRAMS[call.name](call))


def _expands(pattern: str, call: Invocation) -> bool:
    """Agents leave the `?` of a question or a URL unquoted. In /, it matches nothing of note."""
    return call.context.folders != ("/",) or ("/" in pattern and paths.is_rooted(pattern))
