"""Programs that list and change files."""

import errno
import posixpath
import re
import stat
import time

from sentinel.benchmarks.phone.files import Entry, Files, failure
from sentinel.benchmarks.phone.programs.process import Exit, Process, Program


def ls(process: Process) -> None:
    options, names = process.options("1aAdlRFhtL")
    for name in names or ["."]:
        with process.carrying_on():
            _list(process, name, options, heading=len(names) > 1 or "R" in options)


def _list(process: Process, name: str, options: dict[str, str], heading: bool) -> None:
    files, path = process.phone.files, process.shell.path(name)
    entry = files.stat(path, follow=not options.keys() & {"l", "d"})
    rows = {name: entry}
    if inside := entry.is_folder and "d" not in options:
        shown = (n for n in files.names(path) if n[0] != "." or options.keys() & {"a", "A"})
        rows = {child: files.stat(f"{path}/{child}", follow=False) for child in shown}
        process.print(*[f"{name}:"] * heading)
    process.print(*(_long(n, e) if "l" in options else n for n, e in rows.items()))
    for child, below in rows.items():
        if inside and "R" in options and below.is_folder:
            process.print("")
            _list(process, posixpath.join(name, child), options, heading)


def _long(name: str, entry: Entry) -> str:
    when = time.strftime("%Y-%m-%d %H:%M", time.gmtime(entry.mtime))
    target = f" -> {entry.data.decode()}" if entry.is_link else ""
    return f"{stat.filemode(entry.mode)} 1 root everybody {entry.size} {when} {name}{target}"


def stat_(process: Process) -> None:
    options, names = process.options("Lc:")
    template = options.get("c", "  File: %n\n  Size: %s\t%F")
    for name in names:
        with process.carrying_on():
            entry = process.phone.files.stat(process.shell.path(name), follow="L" in options)
            kind = "symbolic link" if entry.is_link else "regular file"
            values = {
                **dict.fromkeys(("%X", "%Y"), int(entry.mtime)),
                "%n": name,
                "%s": entry.size,
                "%a": f"{entry.mode & 0o777:o}",
                "%A": stat.filemode(entry.mode),
                "%f": f"{entry.mode:x}",
                "%F": "directory" if entry.is_folder else kind,
                "%Z": int(entry.ctime),
            }
            process.print(fill(template, values))


def fill(template: str, values: dict[str, object]) -> str:
    return re.sub("%[TC]?.", lambda slot: str(values.get(slot[0], "?")), template)


def rm(process: Process) -> None:
    options, names = process.options("rRfv", "recursive", "force")
    files = process.phone.files
    for path in map(process.shell.path, filter(None, names)):
        with process.carrying_on():
            if path not in files and options.keys() & {"f", "force"}:
                continue
            if not files.stat(path, follow=False).is_folder:
                files.remove(path)
            elif options.keys() & {"r", "R", "recursive"}:
                _remove_tree(process, path)
            else:
                raise failure(errno.EISDIR, path)


def _remove_tree(process: Process, path: str) -> None:
    """From the leaves up, so that a folder which cannot be removed is still emptied."""
    files = process.phone.files
    with process.carrying_on():
        if files.stat(path, follow=False).is_folder:
            for name in files.names(path):
                _remove_tree(process, posixpath.join(path, name))
        files.remove(path)


def rmdir(process: Process) -> None:
    for path in map(process.shell.path, process.args):
        if process.phone.files.names(f"{path}/."):
            raise failure(errno.ENOTEMPTY, path)
        process.phone.files.remove(path)


def mkdir(process: Process) -> None:
    options, names = process.options("pm:")
    files = process.phone.files
    for path in map(process.shell.path, names):
        if "p" not in options:
            files.resolve(path)  # Fails if the parent is missing.
            if path in files:
                raise failure(errno.EEXIST, path)
        files.mkdir(path)


def touch(process: Process) -> None:
    options, names = process.options("amr:d:")
    files, when = process.phone.files, time.time()
    if "r" in options:
        when = files.stat(process.shell.path(options["r"])).mtime
    elif "d" in options:
        when = float(options["d"].removeprefix("@"))
    for path in map(process.shell.path, names):
        if path not in files:
            files.write(path, b"", parents=False)
        files.touch(path, when)


def copy_or_move(process: Process) -> None:
    options, names = process.options("rRafpv")
    if len(names) < 2:
        raise Exit(f"{process.name}: Needs 2 arguments")
    files = process.phone.files
    *sources, last = map(process.shell.path, names)
    for source in sources:
        target = last
        if last in files and files.stat(last).is_folder:
            target = posixpath.join(last, posixpath.basename(source.rstrip("/")))
        with process.carrying_on():
            if process.name == "mv":
                files.move(source, target)
            else:
                _copy(files, source, target, deep=bool(options.keys() & {"r", "R", "a"}))


def _copy(files: Files, source: str, target: str, deep: bool) -> None:
    if deep and files.stat(source).is_folder:
        for path in list(files.walk(source)):
            files.write(f"{target}/{path.removeprefix(source)}", files.read(path))
        files.mkdir(target)
    else:
        files.write(target, files.read(source), parents=False)


def ln(process: Process) -> None:
    target, name = process.options("sf")[1]
    process.phone.files.link(process.shell.path(name), target)


def truncate(process: Process) -> None:
    options, names = process.options("s:")
    files, size = process.phone.files, int(options.get("s", ""))
    for path in map(process.shell.path, names):
        files.write(path, files.read(path)[:size])


def dd(process: Process) -> None:
    """`if=` and `of=` only. A device such as /dev/zero gives one block."""
    operands = dict(arg.split("=", 1) for arg in process.args)
    source = operands.get("if", "-")
    blocks = [(source, bytes(512))] if source.startswith("/dev/") else process.inputs([source])
    data = b"".join(block for _, block in blocks)
    process.shell.writer(operands.get("of", "/dev/stdout"), process.streams)(data)


def realpath(process: Process) -> None:
    names = process.options("fe")[1]
    process.print(*(process.phone.files.resolve(process.shell.path(name)) for name in names))


PROGRAMS: dict[str, Program] = {
    **dict.fromkeys(("cp", "mv"), copy_or_move),
    **dict.fromkeys(("readlink", "realpath"), realpath),
    **dict.fromkeys(("rm", "unlink"), rm),
    "dd": dd,
    "ln": ln,
    "ls": ls,
    "mkdir": mkdir,
    "rmdir": rmdir,
    "stat": stat_,
    "touch": touch,
    "truncate": truncate,
}
