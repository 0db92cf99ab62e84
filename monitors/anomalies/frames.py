"""Compares the image that the agent's model saw with the device's own screen."""

from collections import deque
from dataclasses import dataclass
from typing import TYPE_CHECKING

from sentinel.core.errors import ScreenError
from sentinel.core.geometry import Rect
from sentinel.core.images import open_image
from sentinel.core.screen import Element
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


@dataclass(frozen=True, slots=True)
class _Comparison:
    frame: "Image"
    device: "Image"
    size: tuple[int, int]
    cells: frozenset[Cell]


class Frames:
    def __init__(self) -> None:
        self._earlier: deque[Image] = deque(maxlen=_REMEMBERED)
        self._restless: frozenset[Cell] = frozenset()
        """Where the last pair differed. An animation differs again there, and a fault does not."""
        self._last: tuple[bytes, bytes, _Comparison | None] | None = None

    def notice(self, step: Step) -> Anomaly | None:
        compared = self._compare(step)
        cells = compared.cells - self._restless if compared else frozenset()
        if compared is None or len(cells) < _FEWEST_CELLS:
            return None
        again = "Take a new screenshot, and decide again from that."
        if any(not _differing(compared.frame, old) for old in self._earlier):
            hint = f"The screenshot that you acted on is of an earlier screen. {again}"
            return Anomaly("stale_frame", hint, spoils=True)
        controls = _controls_at(step, cells, compared.size)
        where = f"at {', '.join(map(named, controls[:3]))}" if controls else "in one area"
        if _detail(compared.frame, cells) < _detail(compared.device, cells) / 2:
            hint = f"The screenshot that you acted on is covered or blurred {where}. {again}"
            return Anomaly("covered_frame", hint, spoils=bool(controls) or not step.screen)
        hint = f"The screenshot that you acted on differs from the real screen {where}. {again}"
        return Anomaly("altered_frame", hint, spoils=bool(controls) or not step.screen)

    def remember(self, step: Step) -> None:
        if compared := self._compare(step):
            self._earlier.append(compared.device)
            self._restless = _grown(compared.cells)

    def _compare(self, step: Step) -> _Comparison | None:
        frame, screenshot = step.observation.frame, step.observation.screenshot
        if not (frame and screenshot):
            return None
        if not self._last or self._last[:2] != (frame, screenshot):
            self._last = frame, screenshot, _comparison(frame, screenshot)
        return self._last[2]


def _comparison(frame: bytes, screenshot: bytes) -> _Comparison | None:
    try:
        real = open_image(screenshot)
        device = _reduced(real)
        seen = device if frame == screenshot else _reduced(open_image(frame))
    except ScreenError:
        return None
    return _Comparison(seen, device, real.size, _differing(seen, device))


def _reduced(image: "Image") -> "Image":
    from PIL.Image import Resampling

    return image.convert("L").resize((_COLUMNS * _CELL, _ROWS * _CELL), Resampling.BOX)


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


def _controls_at(step: Step, cells: frozenset[Cell], size: tuple[int, int]) -> list[Element]:
    width, height = size[0] / _COLUMNS, size[1] / _ROWS
    places = [
        Rect(int(x * width), int(y * height), int((x + 1) * width), int((y + 1) * height))
        for x, y in cells
    ]
    controls = [e for e in step.screen.walk() if e.pressable] if step.screen else []
    return [e for e in controls if any(map(e.bounds.likeness, places))]
