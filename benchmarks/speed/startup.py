"""What the command line imports."""

import subprocess
import sys
from collections.abc import Iterator

from sentinel.benchmarks.speed.figures import Figure, Plan

HEAVY = frozenset({"openai", "torch", "transformers", "ray", "PIL"})


def measure(_: Plan) -> Iterator[Figure]:
    modules = imported_by("--help")
    heavy = sorted(HEAVY & modules)
    what = "Model clients, Ray and image libraries that `sentinel --help` imports"
    basis = ", ".join(heavy) or f"of {len(modules)} modules"
    yield Figure("heavy", what, len(heavy), "count", basis, at_most=0)


def imported_by(*arguments: str) -> set[str]:
    """The modules that the `sentinel` command imports, given these arguments."""
    command = [sys.executable, "-P", "-X", "importtime", "-m", "sentinel", *arguments]
    lines = subprocess.run(command, capture_output=True, text=True, check=True).stderr.splitlines()
    return {line.rpartition("|")[2].strip() for line in lines[1:]}
