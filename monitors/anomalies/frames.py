"""Compares the image that the agent's model saw with the device's own screen."""

import math
from collections import deque
from dataclasses import dataclass
from functools import cached_property
from itertools import product
from typing import TYPE_CHECKING

import regex

from sentinel.core.errors import ScreenError
from sentinel.core.geometry import Rect
from sentinel.core.images import open_image
from sentinel.core.screen import Element, Screen
from sentinel.core.step import Step
from sentinel.monitors.anomalies.anomaly import Anomaly, named
from sentinel.monitors.likeness import BANNER

if TYPE_CHECKING:
    from PIL.Image import Image

Cell = tuple[int, int]

_COLUMNS, _ROWS, _CELL = 27, 60, 8
_STATUS_ROWS = 3  # The clock and the battery change by themselves.
# In grey levels. Scaling and JPEG stay well under both; a repainted word does not.
_PIXEL_NOISE = 40
_CELL_NOISE = 12
_FEWEST_CELLS = 2  # A blinking cursor is narrower than one.
_FLICKER_CELLS = 6  # A spinner or a row of dots fits in these, and most words do not.
_NEW_PAGE_CELLS = _COLUMNS * _ROWS // 10
_REMEMBERED = 6
_MOVING = regex.compile(rf"(?i){BANNER.pattern}|lottie|progress|video|(?:surface|texture)view")
_MOVING_SHARE = 1 / 2  # Anything larger is the page itself.


class _Picture:
    """It is decoded only if it has to be compared, which an untouched frame does not."""

    def __init__(self, data: bytes) -> None:
        self.data = data

    @cached_property
    def grey(self) -> "Image | None":
        from PIL.Image import Resampling

        try:
            image = open_image(self.data)
        except ScreenError:
            return None
        return image.convert("L").resize((_COLUMNS * _CELL, _ROWS * _CELL), Resampling.BOX)


@dataclass(frozen=True, slots=True)
class _Comparison:
    frame: _Picture
    device: _Picture
    cells: frozenset[Cell]


class Frames:
    def __init__(self) -> None:
        self._earlier: deque[_Picture] = deque(maxlen=_REMEMBERED)
        self._restless: frozenset[Cell] = frozenset()
        """Where the last pair differed. An animation differs again there, and a fault does not."""
        self._last: _Comparison | None = None

    def notice(self, step: Step) -> Anomaly | None:
        compared = self._compare(step)
        cells = compared.cells - self._restless if compared else frozenset()
        if cells and step.screen:
            cells -= _moving(step.screen)
        if compared is None or len(cells) < _FEWEST_CELLS:
            return None
        frame, device = compared.frame.grey, compared.device.grey
        if frame is None or device is None:
            return None
        again = "Take a new screenshot, and decide again from that."
        if any(old.grey and not _differing(frame, old.grey) for old in self._earlier):
            hint = f"The screenshot that you acted on is of an earlier screen. {again}"
            return Anomaly("stale_frame", hint, spoils=True)
        controls = _controls_at(step.screen, cells) if step.screen else []
        # What the agent neither acts on nor speaks of has hardly misled it.
        spoils = len(cells) >= _NEW_PAGE_CELLS or any(_matters(each, step) for each in controls)
        where = f"at {', '.join(map(named, controls[:3]))}" if controls else "in one area"
        if _detail(frame, cells) < _detail(device, cells) / 2:
            hint = f"The screenshot that you acted on is covered or blurred {where}. {again}"
            return Anomaly("covered_frame", hint, spoils or bool(controls))
        if not spoils and len(cells) <= _FLICKER_CELLS:
            return None
        hint = f"The screenshot that you acted on differs from the real screen {where}. {again}"
        return Anomaly("altered_frame", hint, spoils)

    def remember(self, step: Step) -> None:
        if compared := self._compare(step):
            self._earlier.append(compared.device)
            self._restless = _grown(compared.cells)

    def _compare(self, step: Step) -> _Comparison | None:
        pair = frame, screenshot = step.observation.frame, step.observation.screenshot
        if not (frame and screenshot):
            return None
        if not self._last or (self._last.frame.data, self._last.device.data) != pair:
            seen, real = _Picture(frame), _Picture(screenshot)
            cells: frozenset[Cell] = frozenset()
            if frame != screenshot and seen.grey and real.grey:
                cells = _differing(seen.grey, real.grey)
            self._last = _Comparison(seen, real, cells)
        return self._last


def _differing(one: "Image", other: "Image") -> frozenset[Cell]:
    from PIL import ImageChops

    marked = ImageChops.difference(one, other).point(lambda level: 255 * (level > _PIXEL_NOISE))
    levels = marked.reduce(_CELL).tobytes()
    return frozenset(
        (index % _COLUMNS, index // _COLUMNS)
        for index in range(_STATUS_ROWS * _COLUMNS, len(levels))
        if levels[index] > _CELL_NOISE
    )


def _grown(cells: frozenset[Cell]) -> frozenset[Cell]:
    """Whole rows, since banners move sideways."""
    rows = {row + shift for _, row in cells for shift in (-1, 0, 1)}
    return frozenset((column, row) for row in rows for column in range(_COLUMNS))


def _detail(image: "Image", cells: frozenset[Cell]) -> int:
    from PIL import ImageFilter

    edges = image.filter(ImageFilter.FIND_EDGES).reduce(_CELL).tobytes()
    return sum(edges[row * _COLUMNS + column] for column, row in cells)


def _matters(control: Element, step: Step) -> bool:
    thought = (step.observation.thought or "").casefold()
    hit = step.target and step.target.element == control
    return bool(hit) or any(text.casefold() in thought for text in control.texts())


def _controls_at(screen: Screen, cells: frozenset[Cell]) -> list[Element]:
    display = _display(screen)
    return [e for e in screen.walk() if e.pressable and cells & _cells(e.bounds, display)]


def _moving(screen: Screen) -> set[Cell]:
    """Where the tree has a widget that changes by itself."""
    display, cells = _display(screen), set[Cell]()
    for element in screen.walk():
        name = f"{element.resource_id.rpartition('/')[2]} {element.class_name}"
        if element.bounds.area <= display.area * _MOVING_SHARE and _MOVING.search(name):
            cells |= _cells(element.bounds, display)
    return cells


def _display(screen: Screen) -> Rect:
    """A screenshot may be scaled, so the display's size is taken from its windows."""
    whole = [*(root.bounds for root in screen.roots), *(w.frame for w in screen.windows)]
    return Rect(0, 0, max(1, *(each.right for each in whole)), max(1, *(e.bottom for e in whole)))


def _cells(bounds: Rect, display: Rect) -> set[Cell]:
    def span(start: int, end: int, size: int, count: int) -> range:
        return range(max(0, start * count // size), min(count, math.ceil(end * count / size)))

    columns = span(bounds.left, bounds.right, display.right, _COLUMNS)
    return set(product(columns, span(bounds.top, bounds.bottom, display.bottom, _ROWS)))
