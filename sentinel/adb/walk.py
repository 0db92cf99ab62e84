"""Follows a parsed line as the shell would, and collects everything that it may do.

Both sides of a condition are followed, since the outcome is not known until the line has run.
"""

import posixpath
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from fnmatch import fnmatchcase
from typing import Literal

from sentinel.adb import paths
from sentinel.adb.decoded import Capture, Context, NotUnderstood
from sentinel.adb.programs import dispatch, tables
from sentinel.adb.programs.call import Effect, Invocation, ReadsInput, Starts, Touching
from sentinel.adb.syntax import MAX_DEPTH, Block, Link, parse
from sentinel.adb.words import Glob, Opaque, Redirect, Simple
from sentinel.core.actions import Action, FileOp, LongPress, Swipe, Unknown

MAX_COMMANDS = 2_000
"""Commands followed for one line, counting every turn of a loop and every script that it runs."""
_CERTAIN_FOLDERS = ("/", paths.SHARED, paths.TEMPORARY)


class OverLimit(Exception):
    """Unlike NotUnderstood, this gives up on the whole line."""


@dataclass(frozen=True, slots=True)
class _Frame:
    """Where a command's streams lead, and what its environment holds."""

    stdin: str = "client"
    """`client`, `pipe`, or the path of a file."""
    stdout: str | None = "client"
    """`client`, the path of a file, or None for anything else."""
    env: Mapping[str, str] = field(default_factory=dict)


class Walk:
    def __init__(self, context: Context) -> None:
        self.context = context
        self.actions: list[Action] = []
        self.captures: list[Capture] = []
        self.helper: str | None = None
        self.stdin: Literal["ignored", "script", "data"] = "ignored"
        self.self_contained = True
        """False once a command leaves something in the shell that a later one could depend on."""
        self._exported: dict[str, str] = {}
        self._touch: Action | None = None
        self._depth = self._commands = 0

    def line(self, text: str) -> tuple[Link, ...]:
        links = parse(text)
        self._chain(links, text, _Frame())
        return links

    def _chain(self, links: Sequence[Link], text: str, frame: _Frame) -> None:
        possible = self.context.folders
        for index, link in enumerate(links):
            following = links[index + 1].operator if index + 1 < len(links) else ";"
            if link.operator not in ("&&", "|"):
                self._enter(possible)
            before = self.context.folders
            streams = replace(frame, stdin="pipe") if link.operator == "|" else frame
            streams = replace(streams, stdout=None) if following == "|" else streams
            try:
                if isinstance(link.statement, Simple):
                    self._simple(link.statement, streams)
                else:
                    self._block(link.statement, text, streams)
            except NotUnderstood as error:
                self.actions.append(Unknown(text[link.start : link.end], str(error)))
            after = self.context.folders
            if "|" in (link.operator, following):
                self._enter(before)
            elif after == before:
                continue
            elif link.operator == "||" or any(each.operator == "&" for each in links[index + 1 :]):
                possible = _either(after, possible)
                self._enter(possible)
            elif link.operator == ";" and len(after) == 1 and after[0] in _CERTAIN_FOLDERS:
                possible = after
            else:
                possible = _either(after, possible)
        self._enter(possible)

    def _enter(self, folders: tuple[str, ...]) -> None:
        if folders != self.context.folders:
            self.context = replace(self.context, folders=folders)

    @contextmanager
    def _nested(self, *, subshell: bool) -> Iterator[None]:
        if self._depth >= MAX_DEPTH:
            raise OverLimit(f"nested more than {MAX_DEPTH} deep")
        folders, exported, contained = self.context.folders, self._exported, self.self_contained
        self._depth += 1
        try:
            yield
        finally:
            self._depth -= 1
            if subshell:
                self._enter(folders)
                self._exported, self.self_contained = exported, contained

    def _block(self, block: Block, text: str, frame: _Frame) -> None:
        frame = self._redirected(block.redirects, frame)
        turns = None if block.kind == "while" else 1
        if block.header:
            self._substitute(block.header, frame)
            name, *values = block.header.words
            _check_variable(name)
            counted = values and not any(isinstance(value, Glob | Opaque) for value in values)
            turns = len(values) - 1 if counted else None
        before, known = self.context.folders, len(self.actions)
        with self._nested(subshell=block.kind == "subshell"):
            for _ in range(turns or 1):
                self._count()
                self._chain(block.body, text, frame)
        if turns is None and self.actions[known:]:
            raise NotUnderstood("a loop acts an unknown number of times")
        if block.kind not in ("subshell", "group") and self._moves(block, before):
            self._enter(())
            raise NotUnderstood("cd inside a loop or a branch is not supported")

    def _moves(self, block: Block, before: tuple[str, ...]) -> bool:
        return self.context.folders != before or any(
            self._moves(link.statement, before)
            if isinstance(link.statement, Block)
            else "cd" in link.statement.words
            for link in block.body
        )

    def _count(self) -> None:
        self._commands += 1
        if self._commands > MAX_COMMANDS:
            raise OverLimit(f"more than {MAX_COMMANDS} commands")

    def _simple(self, simple: Simple, frame: _Frame) -> None:
        self._count()
        self._substitute(simple, frame)
        for name in simple.assignments:
            _check_variable(name)
        known, captured = len(self.actions), len(self.captures)
        frame = self._redirected(simple.redirects, frame)
        opened = self.actions[known:]
        if not simple.words:
            self.self_contained &= not simple.assignments
            if "CLASSPATH" in simple.assignments:
                self._exported = self._exported | simple.assignments
            return
        if simple.words == ["exec"]:
            raise NotUnderstood("exec changes where the shell reads or writes")
        if not self._builtin(simple.words, frame):
            self._run(simple.words, replace(frame, env={**frame.env, **simple.assignments}))
        if any(capture.path == frame.stdout for capture in self.captures[captured:]):
            # The capture's own file was opened by the redirection.
            own = FileOp("write", frame.stdout or "")
            if own in opened:
                del self.actions[known + opened.index(own)]

    def _substitute(self, simple: Simple, frame: _Frame) -> None:
        for text in simple.substitutions:
            if "#" in text:
                raise NotUnderstood("a comment could hide the end of a substitution")
            self._script(text, replace(frame, stdout=None))

    def _redirected(self, redirects: Sequence[Redirect], frame: _Frame) -> _Frame:
        call = Invocation("", (), self.context)
        for redirect in redirects:
            target, output = redirect.target, redirect.descriptor in ("", "1")
            if isinstance(target, Glob | Opaque):
                raise NotUnderstood(f"the value of {target} is not known")
            if (
                redirect.operator == ">&"
                and target in ("1", "2", "-")
                and redirect.descriptor != "0"
            ):
                frame = replace(frame, stdout=None) if output and target != "1" else frame
            elif redirect.operator == "<" and redirect.descriptor in ("", "0"):
                source, *others = call.paths(target)
                if others or (source.startswith(("/dev/", "/proc/")) and source != "/dev/null"):
                    raise NotUnderstood(f"input from {target} is not understood")
                frame = replace(frame, stdin=source)
            elif redirect.operator in (">", ">|", ">>", "&>", "&>>"):
                changes = call.change("append" if ">>" in redirect.operator else "write", target)
                self._record(changes, frame)
                if output:
                    whole = len(changes) == 1 and changes[0].op == "write"
                    frame = replace(frame, stdout=changes[0].path if whole else None)
            else:
                raise NotUnderstood(f"the redirection {redirect.operator} is not supported")
        return frame

    def _builtin(self, words: Sequence[str], frame: _Frame) -> bool:
        """Runs a command that changes the shell itself. False if it is none of those."""
        name, *args = words
        if name == "cd":
            self._cd(args)
        elif name == "export":
            assigned = {n: value for n, _, value in (word.partition("=") for word in args)}
            for variable in assigned:
                _check_variable(variable)
            self._exported = self._exported | assigned
        elif name == "exit":
            if not all(word.isdigit() or word == "$?" for word in args):
                raise NotUnderstood("exit takes a number")
        elif name == "set":
            if not args or any(word not in ("-e", "-u", "-x", "-eu", "-ex") for word in args):
                raise NotUnderstood("set changes how the shell works")
        else:
            return False
        self.self_contained = False
        return True

    def _cd(self, args: Sequence[str]) -> None:
        if len(args) != 1 or isinstance(args[0], Glob | Opaque) or args[0].startswith("-"):
            self._enter(())
        elif args[0].startswith("/") or self.context.folders:
            # The shell takes `..` by name, and its name for /sdcard may be either of two.
            bases = ("/",) if args[0].startswith("/") else self.context.folders
            joined = [posixpath.join(base, args[0]) for base in bases]
            by_name = tuple(paths.normalise(posixpath.normpath(each)) for each in joined)
            self._enter(_either(by_name, tuple(map(paths.normalise, joined))))

    def _run(self, words: Sequence[str], frame: _Frame) -> None:
        program, *args = words
        if isinstance(program, Glob | Opaque):
            raise NotUnderstood(f"the value of {program} is not known")
        folder, name = posixpath.split(program)
        call = Invocation(name, args, self.context, {**self._exported, **frame.env})
        if folder and folder not in tables.PROGRAM_FOLDERS:
            self._file(program, frame, interpreted=False)
        elif name in ("sh", "mksh", "bash"):
            self._shell(call, frame)
        elif name in ("su", "run-as", "env", "xargs") or name in tables.WRAPPERS:
            with self._nested(subshell=True):
                self._unwrap(call, frame)
        else:
            self._record(dispatch.effects(call), frame)

    def _unwrap(self, call: Invocation, frame: _Frame) -> None:
        command = list(call.args)
        if call.name == "command" and call.verb in ("-v", "-V"):
            return
        if call.name == "su":
            command = _as_superuser(command)
        elif call.name == "run-as":
            self._enter((f"/data/data/{call.verb}",))
            command = command[3 if command[1:2] == ["--user"] else 1 :] or ["sh"]
        elif call.name == "env":
            command = call.options("i", leading=True)[1]
            while command and "=" in command[0]:
                name, _, value = command.pop(0).partition("=")
                _check_variable(name)
                frame = replace(frame, env={**frame.env, name: value})
        elif call.name == "xargs":
            self._record([ReadsInput()], frame)
            command = call.options("0rtn:P:s:", leading=True)[1] or ["echo"]
            command.append(Opaque("the input of xargs"))
            frame = replace(frame, stdin="pipe")
        else:
            usage = tables.WRAPPERS[call.name]
            command = call.options(usage.short, usage.long, leading=True)[1][usage.operands :]
        own = call.args[: len(call.args) - len(command) + (call.name == "xargs")]
        if any(isinstance(word, Glob | Opaque) for word in own):
            raise NotUnderstood(f"the arguments of {call.name} are not known")
        if command:
            self._run(command, frame)

    def _shell(self, call: Invocation, frame: _Frame) -> None:
        if any(isinstance(word, Glob | Opaque) for word in call.args):
            raise NotUnderstood("the arguments of the shell are not known")
        options, operands = call.options("ceuxs", leading=True)
        if "-c" in options and operands and not operands[0].startswith("+"):
            self._script(operands[0], frame)
        elif "-c" in options or ("-s" in options and operands):
            raise call.unknown()
        elif operands and operands != ["-"]:
            self._file(operands[0], frame, interpreted=True)
        elif frame.stdin == "pipe":
            raise NotUnderstood("a shell runs the output of another command")
        elif frame.stdin != "client":
            self._file(frame.stdin, replace(frame, stdin="pipe"), interpreted=True)
        elif self._commands > 1 or frame.env or self.context.session != "command":
            # What follows would be read by one shell or another, in a folder that is not known.
            raise NotUnderstood("a shell that reads its input must be the only command")
        else:
            self.stdin = "script"

    def _file(self, path: str, frame: _Frame, *, interpreted: bool) -> None:
        found = paths.resolve(path, self.context.folders)
        text = self.context.scripts.get(found[0]) if len(found) == 1 else None
        if text is None:
            raise NotUnderstood(f"the contents of {path} are not known")
        first = text.partition("\n")[0].rstrip()
        if not interpreted and first.startswith("#!") and not first.endswith("/bin/sh"):
            raise NotUnderstood(f"{path} is not a shell script")
        self._script(text, frame)

    def _script(self, text: str, frame: _Frame) -> None:
        with self._nested(subshell=True):
            self._chain(parse(text), text, frame)

    def _record(self, effects: Sequence[Effect], frame: _Frame) -> None:
        for effect in effects:
            match effect:
                case Starts(helper):
                    self.helper = helper
                case ReadsInput() if frame.stdin != "client":
                    pass
                case ReadsInput() if self.context.session != "command":
                    raise NotUnderstood("it would swallow the commands that follow it")
                case ReadsInput():
                    self.stdin = "data"
                case Touching():
                    self._touching(effect)
                case Capture():
                    self._capture(effect, frame)
                case FileOp():
                    self._forget("" if effect.op == "chmod" else effect.path)
                    self.actions.append(effect)
                case _:
                    self.actions.append(effect)

    def _capture(self, capture: Capture, frame: _Frame) -> None:
        if capture.path or frame.stdout == "client":
            self.captures.append(capture)
            self._forget(capture.path or "")
        elif frame.stdout and paths.is_scratch(frame.stdout):
            self.captures.append(replace(capture, path=frame.stdout))

    def _touching(self, touching: Touching) -> None:
        """Within one line, the events of one touch make one gesture."""
        gesture, previous = touching.gesture, self._touch
        continues = self.context.finger.down and self.actions and self.actions[-1] is previous
        self.context = replace(self.context, finger=touching.finger)
        if gesture is None:
            return
        if continues and not isinstance(gesture, LongPress):
            # A finger that has strayed may have dragged something, even if it then comes back.
            if isinstance(gesture, Swipe) or not isinstance(previous, Swipe):
                self.actions.pop()
        self.actions.append(gesture)
        self._touch = gesture

    def _forget(self, changed: str) -> None:
        """A pushed script is known only until something may have changed it."""
        scripts = self.context.scripts
        kept = {
            path: text
            for path, text in scripts.items()
            if not changed or not (fnmatchcase(path, changed) or fnmatchcase(path, f"{changed}/*"))
        }
        if len(kept) != len(scripts):
            self.context = replace(self.context, scripts=kept)


def _as_superuser(args: list[str]) -> list[str]:
    """AOSP's `su WHO COMMAND...` runs its words as they are. Others join them for a shell."""
    if args[:1] and args[0] in ("0", "root", "shell", "system", "1000", "2000"):
        args = args[1:]
        if args[:1] != ["-c"]:
            return args or ["sh"]
    if not args:
        return ["sh"]
    if args[0] == "-c" and not any(isinstance(word, Glob | Opaque) for word in args):
        return ["sh", "-c", " ".join(args[1:])]
    raise NotUnderstood("this use of su is not understood")


def _check_variable(name: str) -> None:
    if name not in tables.HARMLESS_VARIABLES and not (name.isidentifier() and name.islower()):
        raise NotUnderstood(f"setting {name} may change what commands do")


def _either(some: tuple[str, ...], others: tuple[str, ...]) -> tuple[str, ...]:
    """The folders that the shell may be in. Too many is as good as not knowing."""
    folders = tuple(dict.fromkeys(some + others))
    return folders if some and others and len(folders) <= 8 else ()
