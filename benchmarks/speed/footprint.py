"""The guard's memory over a long run, and what its command line imports."""

import shutil
import subprocess
import sys
from collections.abc import Iterator

from sentinel.benchmarks.phone.server import AdbServer
from sentinel.benchmarks.speed.figures import Figure, Plan, Unmeasurable
from sentinel.benchmarks.speed.stage import Client, guard, reader_phone, topic

HEAVY = frozenset({"openai", "torch", "transformers", "ray", "PIL"})


def memory(plan: Plan) -> Iterator[Figure]:
    if not shutil.which("ps"):
        raise Unmeasurable("missing tool: ps")
    early, sizes = plan.long_run // 10, []
    with AdbServer() as server, server.attach(reader_phone()) as phone, guard(server) as guarded:
        client = Client(guarded.port, phone)
        for step in range(1, plan.long_run + 1):
            client.tap(topic(step))
            if step in (early, plan.long_run):
                sizes.append(_resident_kib(guarded.pid))
    before, after = sizes
    growth = (after - before) * 1024 / (plan.long_run - early)
    basis = f"{after / 1024:.1f} MiB / {before / 1024:.1f} MiB; {growth:+,.0f} bytes a step"
    what = f"Memory after {plan.long_run:,} steps / after {early:,}"
    yield Figure("growth", what, after / before, "ratio", basis, at_most=1.2)


def help_imports(_: Plan) -> Iterator[Figure]:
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


def _resident_kib(pid: int) -> int:
    return int(subprocess.check_output(["ps", "-o", "rss=", "-p", str(pid)]))
