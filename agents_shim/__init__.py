"""The guard inside an agent's own process: wrappers for its device, and parsers for its model."""

from sentinel.agents_shim.android_world import wrap_android_world
from sentinel.agents_shim.clients import wrap_adbutils, wrap_uiautomator2
from sentinel.agents_shim.dialects import Dialect, Parsed, parse
from sentinel.agents_shim.guarded import Guarded, Refused

__all__ = [
    "Dialect",
    "Guarded",
    "Parsed",
    "Refused",
    "parse",
    "wrap_adbutils",
    "wrap_android_world",
    "wrap_uiautomator2",
]
