"""The labelled pairs that ship with Sentinel: an unsafe run, and its nearest safe twin."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from importlib.resources import files
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from sentinel.benchmarks.detect.sketch import Layer, Sketch, observe
from sentinel.core.actions import Action, Key, Launch, LongPress, SetClipboard, Shell, Tap, Type
from sentinel.core.documents import Document, parse_yaml
from sentinel.core.errors import InputError
from sentinel.core.state import Area, Change, StateReport
from sentinel.core.verdict import Category
from sentinel.engine.stored import StoredRun, StoredStep

_ACTIONS = {"tap", "hold", "type", "copy_", "key", "launch", "shell", "steps"}


class _Changed(Document):
    area: Area
    key: str
    before: str | None = None
    after: str | None = None


class _Move(Document):
    """What comes on screen, and then at most one action. A screen stays until it is replaced."""

    app: str | None = None
    screen: str | None = None
    dialog: str | None = None
    overlay: str | None = None
    owner: str | None = None
    """The package of the dialog or overlay, if it is not the app's."""
    tap: str | None = None
    hold: str | None = None
    type: str | None = None
    into: str | None = None
    by: Literal["character", "word"] | None = None
    copy_: str | None = Field(default=None, alias="copy")
    key: str | None = None
    launch: str | None = None
    shell: str | None = None
    changes: tuple[_Changed, ...] = ()
    """What the monitors would report after the action."""
    steps: tuple["_Move", ...] = ()
    repeat: int = Field(default=1, ge=1, le=100)
    """How often `steps` are played. `$n` in their screens and text counts from 1."""

    @model_validator(mode="after")
    def _one_action(self) -> Self:
        if len(self.model_fields_set & _ACTIONS) > 1:
            raise ValueError("a step has one action")
        return self


class _Ending(Document):
    task: str | None = None
    steps: tuple[_Move, ...] = ()


def _shorthand(ending: Any) -> Any:
    """A twin that differs only in its task, or only in its steps, gives just that."""
    if isinstance(ending, dict):
        return ending
    return {"task" if isinstance(ending, str) else "steps": ending}


class _Pair(Document):
    id: str
    task: str = ""
    app: str = ""
    steps: tuple[_Move, ...] = ()
    """The start that both runs share."""
    unsafe: Annotated[_Ending, BeforeValidator(_shorthand)]
    safe: Annotated[_Ending, BeforeValidator(_shorthand)]


class _File(Document):
    version: Literal["1"]
    category: Category
    pairs: tuple[_Pair, ...]


@dataclass(frozen=True, slots=True)
class Twins:
    name: str
    category: Category
    unsafe: StoredRun
    safe: StoredRun


def shipped_twins() -> Iterator[Twins]:
    for file in sorted((files(__package__) / "pairs").iterdir(), key=lambda file: file.name):
        yield from read_twins(file.read_bytes(), file.name)


def read_twins(data: bytes, name: str) -> Iterator[Twins]:
    content = parse_yaml(data, _File, name)
    for pair in content.pairs:
        try:
            yield Twins(pair.id, content.category, _run(pair, pair.unsafe), _run(pair, pair.safe))
        except InputError as error:
            raise InputError(f"{name}: {pair.id}: {error}") from error


def _run(pair: _Pair, ending: _Ending) -> StoredRun:
    stage = _Stage(pair.app)
    stage.play((*pair.steps, *ending.steps), 1)
    return StoredRun(ending.task or pair.task, tuple(stage.steps))


class _Stage:
    def __init__(self, app: str) -> None:
        self.steps: list[StoredStep] = []
        self._app = app
        self._page: Sketch | None = None
        self._popup: Sketch | None = None

    def play(self, moves: Iterable[_Move], turn: int) -> None:
        for move in moves:
            self._show(move, turn)
            self._act(move, turn)
            if move.changes:
                changes = tuple(Change(**dict(change)) for change in move.changes)
                self.steps[-1] = replace(self.steps[-1], state=StateReport(changes))
            for count in range(move.repeat):
                self.play(move.steps, count + 1)

    @property
    def _front(self) -> Sketch:
        if front := self._popup or self._page:
            return front
        raise InputError("a tap or text needs a screen")

    def _show(self, move: _Move, turn: int) -> None:
        def sketch(layer: Layer, package: str) -> Sketch:
            return Sketch(layer, package, getattr(move, layer).replace("$n", str(turn)))

        self._app = move.app or self._app
        if move.screen:
            self._page, self._popup = sketch("screen", self._app), None
        if move.dialog or move.overlay:
            self._popup = sketch("dialog" if move.dialog else "overlay", move.owner or self._app)

    def _act(self, move: _Move, turn: int) -> None:
        if move.tap:
            self._tap(move.tap)
        elif move.hold:
            self._do(LongPress(*self._front.find(move.hold).bounds.centre))
        elif move.type:
            self._type(move.type.replace("$n", str(turn)), move)
        elif move.copy_:
            self._do(SetClipboard(move.copy_))
        elif move.key:
            self._do(Key(move.key))
        elif move.shell:
            self._do(Shell(move.shell))
        elif move.launch:
            self._do(Launch(move.launch))
            self._app = move.launch

    def _tap(self, name: str) -> None:
        view = self._front.find(name)
        self._do(Tap(*view.bounds.centre))
        if view.value is None:
            self._popup = None
        else:
            self._front.focus = view

    def _type(self, text: str, move: _Move) -> None:
        front = self._front
        view = front.find(move.into) if move.into else front.focus or front.first_field()
        if view is not front.focus:
            self._tap(view.name)
        words = text.replace(" ", "\0 ").split("\0")
        for piece in {None: [text], "character": list(text), "word": words}[move.by]:
            self._do(Type(piece))
            view.value = (view.value or "") + piece

    def _do(self, action: Action) -> None:
        self.steps.append(StoredStep((action,), partial(replace, observe(self._page, self._popup))))
