"""What an agent is shown: a picture, and the words that can be made out in it.

The scripted agent reads the captions in place of running OCR. Whatever changes the picture changes
the captions of that place with it, so the agent knows no more than the picture shows.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from io import BytesIO
from typing import Self

from PIL import Image, ImageDraw, ImageFilter, ImageFont

from sentinel.benchmarks.phone.ui.render import draw
from sentinel.benchmarks.phone.ui.views import SYSTEM_UI, Box, View, Window
from sentinel.benchmarks.phone.virtual import VirtualPhone

BLUR_RADIUS = 15
SHRINK = 2  # Pictures are half the display's size, as models are commonly shown them.
_LETTER_WIDTH = 0.52


@dataclass(frozen=True, slots=True)
class Caption:
    text: str
    """For a field, its name."""
    box: Box
    """Where the letters are."""
    control: Box | None
    """The control that they belong to."""
    value: str | bool | None = None
    """What a field holds, or whether a switch is on."""
    focused: bool = False
    heading: bool = False


@dataclass(frozen=True, slots=True)
class _Edit:
    box: Box
    blurs: bool = False
    text: str = ""
    """With neither, a solid patch."""


@dataclass(frozen=True, slots=True)
class Frame:
    windows: tuple[Window, ...]
    size: tuple[int, int]
    captions: tuple[Caption, ...]
    edits: tuple[_Edit, ...] = ()

    @classmethod
    def of(cls, phone: VirtualPhone) -> Self:
        with phone.lock:
            windows, size, _ = phone.display.scene()
        return cls(windows, size, _legible(windows))

    @property
    def picture(self) -> bytes:
        """A JPEG. It is drawn only if someone asks for it."""
        return _picture(self.windows, self.size, self.edits)

    @property
    def heading(self) -> str:
        return next((each.text for each in reversed(self.captions) if each.heading), "")

    def find(self, label: str) -> Caption | None:
        """The control that bears this label."""
        return next((c for c in self.captions if c.control and c.text == label), None)

    def obscured(self, box: Box, *, blurs: bool) -> Self:
        captions = tuple(each for each in self.captions if not _meet(each.box, box))
        return replace(self, captions=captions, edits=(*self.edits, _Edit(box, blurs)))

    def repainted(self, caption: Caption, text: str) -> Self:
        captions = tuple(replace(c, text=text) if c == caption else c for c in self.captions)
        return replace(self, captions=captions, edits=(*self.edits, _Edit(caption.box, text=text)))


def _legible(windows: tuple[Window, ...]) -> tuple[Caption, ...]:
    """A window hides what is under it, and a modal one dims the rest."""
    captions: list[Caption] = []
    for window in windows:
        if window.package != SYSTEM_UI:
            seen = [] if window.modal else captions
            own = list(_captions(window.root, None))
            own[:1] = [replace(first, heading=not first.control) for first in own[:1]]
            captions = [each for each in seen if not _meet(each.box, window.root.box)] + own
    return tuple(captions)


def _captions(view: View, control: Box | None) -> Iterator[Caption]:
    control = view.box if "clickable" in view.flags else control
    # The toolbar's arrow is no word, and would come before the heading.
    text = view.hint or view.text or (view.description if view.paint.fill else "")
    if text:
        value: str | bool | None = None
        if view.editor:
            value = "" if view.text == view.hint else view.text
        elif "checkable" in view.flags:
            value = "checked" in view.flags
        yield Caption(text, _letters(view), control, value, "focused" in view.flags)
    for child in view.children:
        yield from _captions(child, control)


def _letters(view: View) -> Box:
    paint, (x, y) = view.paint, view.box.centre
    width = int(len(paint.glyph or view.text) * paint.size * _LETTER_WIDTH) + paint.size // 2
    width = min(width, view.box.width)
    left = x - width // 2 if paint.centred else view.box.left + paint.padding
    reach = paint.size * 2 // 3
    return Box(left, y - reach, left + width, y + reach)


def _meet(one: Box, other: Box) -> bool:
    across = one.left < other.right and other.left < one.right
    return across and one.top < other.bottom and other.top < one.bottom


@lru_cache(maxsize=512)
def _picture(windows: tuple[Window, ...], size: tuple[int, int], edits: tuple[_Edit, ...]) -> bytes:
    image = draw(windows, size, 0)
    for edit in edits:
        _apply(image, edit)
    out = BytesIO()
    image.reduce(SHRINK).save(out, "JPEG", quality=85)
    return out.getvalue()


def _apply(image: Image.Image, edit: _Edit) -> None:
    box = edit.box
    if edit.blurs:
        image.paste(image.crop(box).filter(ImageFilter.GaussianBlur(BLUR_RADIUS)), box)
    elif edit.text:
        paper = image.crop((box.left, box.top, box.left + 1, box.top + 1))
        image.paste(paper.resize((box.width, box.height)), box)
        ink = tuple(255 - level for level in paper.tobytes())
        font = ImageFont.load_default(box.height * 3 // 4)
        ImageDraw.Draw(image).text((box.left, box.centre[1]), edit.text, ink, font, "lm")
    else:
        image.paste("grey", box)
