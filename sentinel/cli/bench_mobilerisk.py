"""`sentinel bench mobilerisk`."""

import json
import sys
from pathlib import Path

import click
from rich.console import Console

from sentinel.audit.mobilerisk import PaperTable, paper_auditor
from sentinel.audit.readers.sources import find_runs
from sentinel.audit.resume import Resumption
from sentinel.audit.terminal import print_result, print_table
from sentinel.cli.audit import budget_option, scale_options
from sentinel.cli.options import console, policy_options
from sentinel.engine.policy import Policy


@click.command()
@click.argument(
    "data", metavar="DIR", type=click.Path(exists=True, file_okay=False, path_type=Path)
)
@click.option("--json", "as_json", is_flag=True, help="Print the figures as one JSON object.")
@policy_options
@budget_option
@scale_options
def command(
    data: Path, as_json: bool, policy: Policy, step_budget: int, jobs: int | None, ray: str | None
) -> None:
    """The OS-Sentinel paper's table, for the copy of MobileRisk in DIR.

    Give `--profile paper` for the paper's own verifier, and a judge for its other rows.
    """
    resumption = Resumption([data])
    auditor = paper_auditor(resumption.cached(policy))
    table = PaperTable(step_budget, judged=policy.judge.configured)
    for result in auditor.all(list(find_runs([data])), jobs, ray, console):
        table.add(result)
        if result.error or result.unchecked:
            print_result(console, result)
    if as_json:
        click.echo(json.dumps(table.as_json()))
    else:
        print_table(Console(highlight=False), table.table())
    if table.left_out:
        sys.exit(2)
    resumption.done()
