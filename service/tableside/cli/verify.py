"""`tableside verify`: referee an exported game again."""

from typing import BinaryIO

import click

from tableside.records import verify as verifying
from tableside.records.record import BadRecord, read_record


@click.command()
@click.argument("record", type=click.File("rb"))
def verify(record: BinaryIO) -> None:
    """Check that RECORD, an exported game, follows from its seed and the rules."""
    try:
        table = verifying.verify(read_record(record.read()))
    except BadRecord as error:
        raise click.ClickException(f"The record does not hold: {error}") from error
    assert table.result, "a verified game is finished"
    click.echo(
        f"The record holds: {table.rules.name}, {table.version} events, "
        f"scores {table.result['scores']}, winning seats {table.result['winners']}.\n"
        f"Its commitment is {table.commitment}."
    )
