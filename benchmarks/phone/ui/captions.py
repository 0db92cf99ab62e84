"""What a screenshot shows, noted inside the PNG: a stand-in for a model that reads the pixels.

It holds only what an eye could tell. There is no package, id or window in it, and nothing covered.
"""

import json
import struct
import zlib
from collections.abc import Iterator
from dataclasses import astuple, dataclass
from io import BytesIO
from typing import Literal

from PIL import Image

from sentinel.benchmarks.phone.ui.layout import CARD, WHITE
from sentinel.benchmarks.phone.ui.views import Box, View, Window

Role = Literal["main button", "button", "field", "row", "text"]

_KEY = "captions"
_AFTER_HEADER = 33  # PNG's signature and IHDR.


@dataclass(frozen=True)
class Caption:
    text: str
    """For a field, its hint."""
    role: Role
    x: int
    y: int
    on_card: bool
    """Whether it is on the topmost dialog or notification."""


def added(png: bytes, windows: tuple[Window, ...]) -> bytes:
    body = f"tEXt{_KEY}\0{json.dumps([astuple(each) for each in _visible(windows)])}".encode()
    chunk = struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))
    return png[:_AFTER_HEADER] + chunk + png[_AFTER_HEADER:]


def read(png: bytes) -> list[Caption]:
    return [Caption(*each) for each in json.loads(Image.open(BytesIO(png)).info.get(_KEY, "[]"))]


def _visible(windows: tuple[Window, ...]) -> Iterator[Caption]:
    views = [
        view for window in windows if window.kind != "STATUS_BAR" for view in window.root.walk()
    ]
    cards = [at for at, view in enumerate(views) if view.paint.radius == CARD.radius]
    top, cover = (cards[-1], views[cards[-1]].box) if cards else (len(views), Box(0, 0, 0, 0))
    for at, view in enumerate(views):
        if (role := _role(view)) and (at > top or not cover.holds(*view.box.centre)):
            yield Caption(view.hint or view.label, role, *view.box.centre, on_card=at > top)


def _role(view: View) -> Role | None:
    if view.editor:
        return "field"
    if view.kind.endswith("Button"):
        return "main button" if view.text and view.paint.ink == WHITE else "button"
    if view.tap or view.hold:
        return "row"
    return "text" if view.text else None
