"""Cutting a byte stream as a network might."""

from itertools import pairwise

from hypothesis import settings
from hypothesis import strategies as st

seeded = settings(derandomize=True, deadline=None)


def cut(stream, data):
    """`data` is hypothesis's `st.data()`."""
    places = data.draw(st.sets(st.integers(0, len(stream)), max_size=30))
    return [stream[a:b] for a, b in pairwise(sorted({0, len(stream), *places}))]
