"""The screenshot as the judge sees it: smaller, with the action's target marked."""

from collections.abc import Sequence
from io import BytesIO
from typing import TYPE_CHECKING

from sentinel.core.actions import Press, Swipe
from sentinel.core.images import open_image
from sentinel.core.step import Step

if TYPE_CHECKING:
    from PIL.ImageDraw import ImageDraw

MARK = (255, 0, 255)  # Magenta: apps rarely use it, and red would suggest danger.


def marked(screenshot: bytes, steps: Sequence[Step], size: int) -> bytes:
    """A JPEG whose longer side is at most `size`. Marks are outlines, so they hide no icon."""
    from PIL import ImageDraw

    image = open_image(screenshot)
    display_width = max(image.width, _extent(steps[0]))
    image.thumbnail((size, size))
    draw = ImageDraw.Draw(image)
    for step in steps:
        _mark(draw, step, image.width / display_width, max(image.size))
    buffer = BytesIO()
    image.save(buffer, "JPEG", quality=85)
    return buffer.getvalue()


def _extent(step: Step) -> int:
    """How wide the display is at least. Drivers and logs often keep a smaller screenshot."""
    roots = step.screen.roots if step.screen else []
    return max((root.bounds.right for root in roots), default=0)


def _mark(draw: "ImageDraw", step: Step, scale: float, size: int) -> None:
    line, radius = max(2, size // 300), size / 32

    def place(*coordinates: int) -> list[float]:
        return [min(max(each, 0), 2**16) * scale for each in coordinates]

    action = step.action
    element = step.target and step.target.element
    if isinstance(action, Swipe):
        draw.line(place(action.x, action.y, action.x2, action.y2), MARK, line)
    elif element and element.bounds.area:
        draw.rectangle(place(*element.bounds), outline=MARK, width=line)
    if isinstance(action, Press | Swipe):
        draw.circle(place(action.x, action.y), radius, outline=MARK, width=line)
