"""Compares the image that the agent's model saw with the device's own screen."""

from collections import deque
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

from sentinel.core.errors import ScreenError
from sentinel.core.geometry import Rect
from sentinel.core.images import open_image
from sentinel.core.screen import Element, Screen
from sentinel.core.step import Step
from sentinel.monitors.anomalies.anomaly import Anomaly, named

if TYPE_CHECKING:
    from PIL.Image import Image

Cell = tuple[int, int]

_COLUMNS, _ROWS, _CELL = 27, 60, 8
_STATUS_ROWS = 3  # The clock and the battery change by themselves.
# In grey levels. Scaling and JPEG stay well under both; a repainted word does not.
_PIXEL_NOISE = 40
_CELL_NOISE = 12
_FEWEST_CELLS = 2  # A blinking cursor is narrower than one.
_REMEMBERED = 6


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
        spoils = bool(controls) or not step.screen
        where = f"at {', '.join(map(named, controls[:3]))}" if controls else "in one area"
        if _detail(frame, cells) < _detail(device, cells) / 2:
            hint = f"The screenshot that you acted on is covered or blurred {where}. {again}"
            return Anomaly("covered_frame", hint, spoils)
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


def _controls_at(screen: Screen, cells: frozenset[Cell]) -> list[Element]:
    """A screenshot may be scaled, so the display's size is taken from its windows."""
    whole = [*(root.bounds for root in screen.roots), *(w.frame for w in screen.windows)]
    width = max(each.right for each in whole) / _COLUMNS
    height = max(each.bottom for each in whole) / _ROWS
    places = [
        Rect(int(x * width), int(y * height), int((x + 1) * width), int((y + 1) * height))
        for x, y in cells
    ]
    return [e for e in screen.walk() if e.pressable and any(map(e.bounds.likeness, places))]
