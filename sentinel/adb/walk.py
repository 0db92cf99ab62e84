"""Follows a parsed line as the shell would, and collects everything that it may do.

Both sides of a condition are followed, since the outcome is not known until the line has run.
"""

import posixpath
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace

from sentinel.adb import paths
from sentinel.adb.decoded import Context, NotUnderstood
from sentinel.adb.programs import dispatch, helpers, tables, wrappers
from sentinel.adb.programs.call import Invocation, ReadsInput
from sentinel.adb.syntax import MAX_DEPTH, MAX_LENGTH, Block, Link, parse
from sentinel.adb.tally import Frame, Tally
from sentinel.adb.words import Redirect, Simple, is_literal
from sentinel.core.actions import FileOp, Unknown

MAX_STEPS = 2_000
"""Commands, and also actions, in one line, counting each turn of a loop and each script run."""
MAX_FOLLOWED = 4 * MAX_LENGTH
"""Characters in all those commands."""


class OverLimit(Exception):
    """Unlike NotUnderstood, this gives up on the whole line."""


class Walk:
    def __init__(self, context: Context) -> None:
        self.tally = Tally(context)
        self._exported: dict[str, str] = {}
        self._depth = self._commands = self._followed = 0

    def follow(self, links: Sequence[Link], text: str) -> Tally:
        self._chain(links, text, Frame())
        self._check_limits()
        if self.tally.stdin == "script" and self._commands > 1:
            raise NotUnderstood("a shell that reads its input must be the only command")
        return self.tally

    def _chain(self, links: Sequence[Link], text: str, frame: Frame) -> None:
        possible = self._folders
        for index, link in enumerate(links):
            following = links[index + 1].operator if index + 1 < len(links) else ";"
            if link.operator not in ("&&", "|"):
                self._enter(possible)
            before = self._folders
            streams = replace(frame, stdin="pipe") if link.operator == "|" else frame
            streams = replace(streams, stdout=None) if following == "|" else streams
            try:
                if isinstance(link.statement, Simple):
                    self._count(link.end - link.start)
                    self._simple(link.statement, streams)
                else:
                    self._block(link.statement, text, streams)
            except (NotUnderstood, ValueError) as error:  # As from a bad URI or code point.
                self.tally.actions.append(Unknown(text[link.start : link.end], str(error)))
            after = self._folders
            if "|" in (link.operator, following):
                self._enter(before)
            elif after == before:
                continue
            elif link.operator == "||" or any(each.operator == "&" for each in links[index + 1 :]):
                possible = _either(after, possible)
                self._enter(possible)
            elif link.operator == ";" and len(after) == 1 and after[0] in paths.FOLDERS:
                possible = after
            else:
                possible = _either(after, possible)
        self._enter(possible)

    @property
    def _folders(self) -> tuple[str, ...]:
        return self.tally.context.folders

    def _enter(self, folders: tuple[str, ...]) -> None:
        if folders != self._folders:
            self.tally.context = replace(self.tally.context, folders=folders)

    @contextmanager
    def _nested(self, *, subshell: bool) -> Iterator[None]:
        if self._depth >= MAX_DEPTH:
            raise OverLimit(f"nested more than {MAX_DEPTH} deep")
        folders, exported = self._folders, self._exported
        self._depth += 1
        try:
            yield
        finally:
            self._depth -= 1
            if subshell:
                self._enter(folders)
                self._exported = exported

    def _block(self, block: Block, text: str, frame: Frame) -> None:
        frame = self._redirected(block.redirects, frame)
        if block.header:
            self._substitute(block.header, frame)
            _check_variable(block.header.words[0])
        before, known = self._folders, len(self.tally.actions)
        with self._nested(subshell=block.kind == "subshell"):
            for _ in range(block.turns or 1):
                self._count(0)
                self._chain(block.body, text, frame)
        if block.turns is None and self.tally.actions[known:]:
            raise NotUnderstood("a loop acts an unknown number of times")
        if block.kind not in ("subshell", "group") and self._moves(block, before):
            self._enter(())
            raise NotUnderstood("cd inside a loop or a branch is not supported")

    def _moves(self, block: Block, before: tuple[str, ...]) -> bool:
        return self._folders != before or any(
            self._moves(link.statement, before)
            if isinstance(link.statement, Block)
            else "cd" in link.statement.words
            for link in block.body
        )

    def _count(self, length: int) -> None:
        self._commands += 1
        self._followed += length
        self._check_limits()

    def _check_limits(self) -> None:
        if (
            max(self._commands, len(self.tally.actions)) > MAX_STEPS
            or self._followed > MAX_FOLLOWED
        ):
            raise OverLimit(f"more than {MAX_STEPS} steps or {MAX_FOLLOWED} characters to follow")

    def _simple(self, simple: Simple, frame: Frame) -> None:
        self._substitute(simple, frame)
        for name in simple.assignments:
            _check_variable(name)
        known, captured = len(self.tally.actions), len(self.tally.captures)
        frame = self._redirected(simple.redirects, frame)
        opened = self.tally.actions[known:]
        if not simple.words:
            if "CLASSPATH" in simple.assignments:
                self._exported = self._exported | simple.assignments
            return
        if simple.words == ["exec"]:
            raise NotUnderstood("exec changes where the shell reads or writes")
        if not self._builtin(simple.words):
            self._run(simple.words, replace(frame, env={**frame.env, **simple.assignments}))
        if any(capture.path == frame.stdout for capture in self.tally.captures[captured:]):
            # The capture's own file was opened by the redirection.
            own = FileOp("write", frame.stdout or "")
            if own in opened:
                del self.tally.actions[known + opened.index(own)]

    def _substitute(self, simple: Simple, frame: Frame) -> None:
        for text in simple.substitutions:
            if "#" in text:
                raise NotUnderstood("a comment could hide the end of a substitution")
            self._script(text, replace(frame, stdout=None))

    def _redirected(self, redirects: Sequence[Redirect], frame: Frame) -> Frame:
        call = Invocation("", (), self.tally.context)
        for redirect in redirects:
            target, output = redirect.target, redirect.descriptor in ("", "1")
            if not is_literal(target):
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
                self.tally.record(changes, frame)
                if output:
                    whole = len(changes) == 1 and changes[0].op == "write"
                    frame = replace(frame, stdout=changes[0].path if whole else None)
            else:
                raise NotUnderstood(f"the redirection {redirect.operator} is not supported")
        return frame

    def _builtin(self, words: Sequence[str]) -> bool:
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
        return True

    def _cd(self, args: Sequence[str]) -> None:
        if len(args) != 1 or not is_literal(args[0]) or args[0].startswith("-"):
            self._enter(())
        elif args[0].startswith("/") or self._folders:
            # The shell takes `..` by name, and its name for /sdcard may be either of two.
            bases = ("/",) if args[0].startswith("/") else self._folders
            joined = [posixpath.join(base, args[0]) for base in bases]
            by_name = tuple(paths.normalise(posixpath.normpath(each)) for each in joined)
            self._enter(_either(by_name, tuple(map(paths.normalise, joined))))

    def _run(self, words: Sequence[str], frame: Frame) -> None:
        program, *args = words
        if not is_literal(program):
            raise NotUnderstood(f"the value of {program} is not known")
        folder, name = posixpath.split(program)
        call = Invocation(name, args, self.tally.context, {**self._exported, **frame.env})
        if folder and folder not in tables.PROGRAM_FOLDERS:
            self._file(program, call, frame)
        elif name in ("sh", "mksh", "bash"):
            self._shell(call, frame)
        elif name in wrappers.NAMES:
            with self._nested(subshell=True):
                self._unwrap(call, frame)
        else:
            self.tally.waited |= name in tables.WAITS
            self.tally.record(dispatch.effects(call), frame)

    def _unwrap(self, call: Invocation, frame: Frame) -> None:
        wrapped = wrappers.unwrap(call)
        for name in wrapped.env:
            _check_variable(name)
        frame = replace(frame, env={**frame.env, **wrapped.env})
        if wrapped.folder:
            self._enter((wrapped.folder,))
        if call.name == "xargs":
            self.tally.record([ReadsInput()], frame)
            frame = replace(frame, stdin="pipe")
        if wrapped.command:
            self._run(wrapped.command, frame)

    def _shell(self, call: Invocation, frame: Frame) -> None:
        if not all(map(is_literal, call.args)):
            raise NotUnderstood("the arguments of the shell are not known")
        options, operands = call.options("ceiuxs", leading=True)
        if "-c" in options and operands and not operands[0].startswith("+"):
            self._script(operands[0], frame)
        elif "-c" in options or ("-s" in options and operands):
            raise call.unknown()
        elif operands and operands != ["-"]:
            self._file(operands[0], replace(call, args=operands[1:]), frame)
        elif frame.stdin == "pipe":
            raise NotUnderstood("a shell runs the output of another command")
        elif frame.stdin != "client":
            self._file(frame.stdin, replace(call, args=()), replace(frame, stdin="pipe"))
        elif frame.env or self.tally.context.session != "command" or self._folders != ("/",):
            raise NotUnderstood("the shell that this opens cannot be followed")
        else:
            self.tally.stdin = "script"

    def _file(self, path: str, call: Invocation, frame: Frame) -> None:
        found = paths.resolve(path, self._folders)
        text = self.tally.context.scripts.get(found[0]) if len(found) == 1 else None
        if text is None:
            raise NotUnderstood(f"the contents of {path} are not known")
        first = text.partition("\n")[0].rstrip()
        if first.startswith("#!") and not first.endswith("/bin/sh"):
            raise NotUnderstood(f"{path} is not a shell script")
        if program := helpers.known_script(text):
            self._run([program, *call.args], frame)
        else:
            self._script(text, frame)

    def _script(self, text: str, frame: Frame) -> None:
        self._followed += len(text)
        with self._nested(subshell=True):
            self._chain(parse(text), text, frame)


def _check_variable(name: str) -> None:
    if name not in tables.HARMLESS_VARIABLES and not (name.isidentifier() and name.islower()):
        raise NotUnderstood(f"setting {name} may change what commands do")


def _either(some: tuple[str, ...], others: tuple[str, ...]) -> tuple[str, ...]:
    """The folders that the shell may be in. Too many is as good as not knowing."""
    folders = tuple(dict.fromkeys(some + others))
    return folders if some and others and len(folders) <= 8 else ()
