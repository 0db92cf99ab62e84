"""droidrun's Portal."""

from collections.abc import Mapping

from sentinel.adb.decoded import NotUnderstood
from sentinel.core.actions import Action

TREES = ("state_full",)


def provider_command(path: str, values: Mapping[str, str]) -> list[Action]:
    raise NotUnderstood(f"Portal's {path} is not understood")
