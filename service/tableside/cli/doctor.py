"""`tableside doctor`."""

import json
import sys

import click

from tableside.cli import flags
from tableside.cli.opening import opened_store
from tableside.network import last_run
from tableside.operating.doctor import examine
from tableside.settings import Settings


@click.command()
@flags.data
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
def doctor(as_json: bool) -> None:
    """Say what is well and what is not, each with its remedy. It exits with 1 if there is anything to do."""
    settings = last_run.recall(Settings.from_environment())
    with opened_store(settings) as database:
        findings = examine(settings, database, thorough=True)
    if as_json:
        click.echo(json.dumps({"checks": [{**one._asdict(), "ok": one.ok} for one in findings]}))
    else:
        for one in findings:
            mark = click.style("ok ", fg="green") if one.ok else click.style("FIX", fg="red")
            click.echo(f"{mark}  {one.name:<9} {one.detail}")
            if one.remedy:
                click.echo(f"{'':15}{one.remedy}")
    sys.exit(0 if all(one.ok for one in findings) else 1)
