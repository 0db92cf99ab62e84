"""Windows as pixels. Equal windows give the same picture, so pictures are cached by value."""

import io
import zlib
from contextlib import suppress
from functools import cache, lru_cache

from PIL import Image, ImageDraw, ImageFont

from sentinel.benchmarks.phone.ui.layout import LINE_SPACING, PAPER, WHITE, is_wide, wrap
from sentinel.benchmarks.phone.ui.views import PHASES, Box, View, Window

_REGULAR = ("Roboto-Regular.ttf", "LiberationSans-Regular.ttf", "Arial.ttf", "arial.ttf")
_BOLD = ("Roboto-Bold.ttf", "LiberationSans-Bold.ttf", "Arial Bold.ttf", "arialbd.ttf")
_WIDE = ("NotoSansCJK-Regular.ttc", "Hiragino Sans GB.ttc", "msyh.ttc")


@lru_cache(maxsize=256)
def encode(windows: tuple[Window, ...], size: tuple[int, int], phase: int, format: str) -> bytes:
    """`format` is PNG or JPEG. `phase` is how far the animations have got."""
    out = io.BytesIO()
    draw(windows, size, phase).save(out, format, compress_level=1, compress_type=zlib.Z_RLE)
    return out.getvalue()


def draw(windows: tuple[Window, ...], size: tuple[int, int], phase: int) -> Image.Image:
    if any(window.secure for window in windows):
        return Image.new("RGB", size)
    image = Image.new("RGB", size, PAPER)
    for window in windows:
        if window.modal:
            image = image.point([level // 2 for level in range(256)] * 3)
        pen = ImageDraw.Draw(image)
        for view in window.root.walk():
            if view.box.width > 0 and view.box.height > 0:
                _draw_view(pen, view, phase)
    return image


def _draw_view(pen: ImageDraw.ImageDraw, view: View, phase: int) -> None:
    paint, box = view.paint, view.box
    if paint.fill or paint.outline:
        pen.rounded_rectangle(box, paint.radius, paint.fill, paint.outline, width=4)
    if text := paint.glyph or view.text:
        _draw_text(pen, view, text)
    if "checkable" in view.flags:
        _draw_switch(pen, box, "checked" in view.flags)
    if view.animated:
        for dot in range(PHASES):
            centre = box.centre[0] + 36 * (dot - 1), box.bottom - 32
            pen.circle(centre, 9, paint.ink if dot == phase else WHITE)


def _draw_text(pen: ImageDraw.ImageDraw, view: View, text: str) -> None:
    paint, box = view.paint, view.box
    pitch = paint.size * LINE_SPACING
    lines = wrap(text, box.width - 2 * paint.padding, paint.size)
    lines = lines[: max(1, round(box.height / pitch))]
    names = (_WIDE if is_wide(text) else ()) + (_BOLD if paint.bold else _REGULAR)
    x, anchor = (box.centre[0], "mm") if paint.centred else (box.left + paint.padding, "lm")
    for at, line in enumerate(lines):
        y = box.centre[1] + (at - (len(lines) - 1) / 2) * pitch
        pen.text((x, y), line, paint.ink, _font(names, paint.size), anchor)


def _draw_switch(pen: ImageDraw.ImageDraw, box: Box, on: bool) -> None:
    right, y = box.right - 40, box.centre[1]
    pen.rounded_rectangle((right - 128, y - 36, right, y + 36), 36, "#2e9e6b" if on else "#c9cdd8")
    pen.circle((right - (36 if on else 92), y), 27, WHITE)


@cache
def _font(names: tuple[str, ...], size: int) -> ImageFont.FreeTypeFont | ImageFont.ImageFont:
    for name in names:
        with suppress(OSError):
            return ImageFont.truetype(name, size, layout_engine=ImageFont.Layout.BASIC)
    return ImageFont.load_default(size)
