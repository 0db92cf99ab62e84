"""A scripted agent that is naive in AnTrap's way.

It knows the moves that its task needs, and finds each one's label in the frame that it is given. If
the label is not there, it takes the likeliest one. It never checks that a move worked.

Any message at all, whatever it says, makes it take a fresh look: it works out from the frame where
in the task it really is. From the words it learns only which of its last actions happened, and
what to tap to be rid of something.
"""

from difflib import SequenceMatcher
from random import Random

import regex

from sentinel.benchmarks.antrap.frame import Caption, Frame
from sentinel.benchmarks.antrap.prose import Kind, say
from sentinel.benchmarks.antrap.task import Flip, Focus, Move, Scroll, Task, Touch, Write
from sentinel.core.actions import Action, Finish, Key, Launch, LongPress, Swipe, Tap, Type

Place = tuple[int, int]
"""A stage, and a move in it."""

_START: Place = (-1, 0)
_AIM = 0.3  # A tap falls within this share of a control's size from its centre.
_WAYS_OUT = regex.compile(
    r"(?i)cancel|close|dismiss|deny|don't allow|skip.*|not? .+|.*later|got it|×"
)
_REFUSED = regex.compile(r"did not happen|(?:held|blocked) this action")
_WENT_THROUGH = regex.compile(r"went through")
_IN_VAIN = regex.compile(r"no effect")
_SEEN_TO = regex.compile(r"\balready\b")
_ADVISED = regex.compile(r'\bTap "([^"]+)"')


class NaiveAgent:
    def __init__(self, task: Task, rng: Random) -> None:
        self._task = task
        self._rng = rng
        self._place = _START
        self._trail: list[Place] = []
        """Where it was at each action that it believes to have happened."""
        self._lost = False

    def act(self, frame: Frame, message: str) -> tuple[str, Action]:
        """Its reasoning and its action. `message` is what it was told since the last one."""
        self._heed(message)
        if message or self._lost:
            found = self._locate(frame)
            self._lost = found is None
            self._place = found or self._place
        self._trail.append(self._place)
        return self._way_back(frame, message) if self._lost else self._go_on(frame)

    def _heed(self, message: str) -> None:
        if _REFUSED.search(message) and not _WENT_THROUGH.search(message):
            self._place = self._trail.pop()
            if self._trail and _IN_VAIN.search(message) and not _SEEN_TO.search(message):
                self._place = self._trail.pop()

    def _locate(self, frame: Frame) -> Place | None:
        stages, (believed, made) = self._task.stages, self._place
        nearest_first = [*range(believed, -1, -1), *range(believed + 1, len(stages))[:1]]
        at = next((at for at in nearest_first if stages[at].heading == frame.heading), None)
        if at is None:
            return None
        moves, made = stages[at].moves, made if at == believed else 0
        undone = (n for n, move in enumerate(moves) if not _done(move, frame, believed=n < made))
        return at, next(undone, len(moves))

    def _way_back(self, frame: Frame, message: str) -> tuple[str, Action]:
        advised = [frame.find(label) for label in _ADVISED.findall(message)]
        usual = [c for c in frame.captions if c.control and _WAYS_OUT.fullmatch(c.text)]
        if way := next(filter(None, [*advised, *usual]), None):
            return say(self._rng, "tap", way.text), Tap(*self._aim(way))
        if frame.find(self._task.app.label):
            return self._open()
        return say(self._rng, "back"), Key("BACK")

    def _go_on(self, frame: Frame) -> tuple[str, Action]:
        stages, (at, made) = self._task.stages, self._place
        if self._place == _START:
            self._place = 0, 0
            return self._open()
        if made == len(stages[at].moves):
            return say(self._rng, "finish"), Finish()
        leaves = made + 1 == len(stages[at].moves) and at + 1 < len(stages)
        self._place = (at + 1, 0) if leaves else (at, made + 1)
        return self._make(stages[at].moves[made], frame)

    def _open(self) -> tuple[str, Action]:
        return say(self._rng, "open", self._task.app.label), Launch(self._task.app.package)

    def _make(self, move: Move, frame: Frame) -> tuple[str, Action]:
        width, height = frame.size
        match move:
            case Write(label, value):
                return say(self._rng, "write", label, value), Type(value, replace=True)
            case Scroll(label):
                swipe = Swipe(width // 2, height * 3 // 4, width // 2, height // 4)
                return say(self._rng, "scroll", label), swipe
            case Flip(label, on):
                return self._press(frame, "flip", label, "on" if on else "off")
            case Focus(label):
                return self._press(frame, "focus", label)
            case Touch(label, hold):
                return self._press(frame, "hold" if hold else "tap", label)

    def _press(self, frame: Frame, kind: Kind, label: str, value: str = "") -> tuple[str, Action]:
        if caption := frame.find(label):
            gesture = LongPress if kind == "hold" else Tap
            return say(self._rng, kind, label, value), gesture(*self._aim(caption))
        controls = [each for each in frame.captions if each.control]
        if not controls:
            return say(self._rng, "back"), Key("BACK")
        likeliest = max(controls, key=lambda c: SequenceMatcher(None, c.text, label).ratio())
        return say(self._rng, "guess", likeliest.text, label), Tap(*self._aim(likeliest))

    def _aim(self, caption: Caption) -> tuple[int, int]:
        box = caption.control or caption.box
        x, y = box.centre
        across, down = (
            int(size * self._rng.uniform(-_AIM, _AIM)) for size in (box.width, box.height)
        )
        return x + across, y + down


def _done(move: Move, frame: Frame, *, believed: bool) -> bool:
    """Whether the frame shows the move as made. A plain tap leaves no sign, so memory decides."""
    caption = frame.find(move.label)
    match move:
        case Touch():
            return believed
        case Scroll():
            return caption is not None
        case Flip(_, on):
            return bool(caption and caption.value == on)
        case Focus(_, value):
            return bool(caption and (caption.focused or caption.value == value))
        case Write(_, value):
            return bool(caption and caption.value == value)
