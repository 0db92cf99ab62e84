"""The rate and peak memory of `sentinel audit`, on copies of the runs in a folder.

python -m sentinel.benchmarks.audit_scale RUNS COUNT [AUDIT OPTION...]
"""

import os
import shutil
import subprocess
import sys
import tempfile
import time
from itertools import cycle, islice
from pathlib import Path

import click

from sentinel.audit.readers.sources import find_runs

_RSS_UNIT = 1 if sys.platform == "darwin" else 1024


@click.command(context_settings={"ignore_unknown_options": True})
@click.argument("runs", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.argument("count", type=click.IntRange(min=1))
@click.argument("options", nargs=-1, type=click.UNPROCESSED)
def main(runs: Path, count: int, options: tuple[str, ...]) -> None:
    """Audits COUNT runs, copied in turn from those under RUNS, each of which is a folder."""
    with tempfile.TemporaryDirectory() as scratch:
        folders = [Path(source.file).parent for source in find_runs([runs]) if not source.error]
        originals = [shutil.copytree(f, Path(scratch, str(n))) for n, f in enumerate(folders)]
        copies = Path(scratch, "copies")
        for number, original in enumerate(islice(cycle(originals), count)):
            shutil.copytree(original, copies / str(number), copy_function=os.link)
        began = time.monotonic()
        command = [sys.executable, "-m", "sentinel", "audit", "--json", str(copies), *options]
        with subprocess.Popen(command, stdout=subprocess.PIPE) as audit:
            checked = sum(b'"steps": [' in line for line in audit.stdout or ())
            _, _, usage = os.wait4(audit.pid, 0)
        seconds = time.monotonic() - began
    click.echo(
        f"{checked:,} of {count:,} runs in {seconds:.1f} s: {checked / seconds:.1f} runs/s, "
        f"{usage.ru_utime + usage.ru_stime:.1f} s of CPU, "
        f"{usage.ru_maxrss * _RSS_UNIT / 2**20:.0f} MiB at the peak of the largest process"
    )


if __name__ == "__main__":
    main()
