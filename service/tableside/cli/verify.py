"""`tableside verify`: referee exported games again."""

import sys
from typing import BinaryIO

import click

from tableside.records import verify as verifying
from tableside.records.record import BadRecord, SeveralRecords, read_record


@click.command()
@click.argument("files", metavar="RECORD...", type=click.File("rb", lazy=True), nargs=-1, required=True)
def verify(files: tuple[BinaryIO, ...]) -> None:
    """Check that each RECORD follows from its seed and the rules.

    A file holds one exported game, or one on each line.
    """
    held = [
        holds for file in files for holds in _check_file(file, f"{file.name}: " if len(files) > 1 else "")
    ]
    if len(held) > 1:
        click.echo(f"Records checked: {len(held)}. Faults: {held.count(False)}.")
    sys.exit(0 if all(held) else 1)


def _check_file(file: BinaryIO, where: str) -> list[bool]:
    with file:
        saved = file.read()
    try:
        return [_holds(saved, where)]
    except SeveralRecords as several:
        lines = enumerate(several.lines, 1)
        return [_holds(line, f"{file.name}, line {number}: ") for number, line in lines if line.strip()]


def _holds(saved: bytes | str, where: str) -> bool:
    try:
        table = verifying.verify(read_record(saved))
    except SeveralRecords:
        raise
    except BadRecord as error:
        click.echo(f"Error: {where}The record does not hold: {error}", err=True)
        return False
    assert table.result, "a verified game is finished"
    click.echo(
        f"{where}The record holds: {table.rules.name}, {table.version} events, "
        f"scores {table.result['scores']}, winning seats {table.result['winners']}.\n"
        f"Its commitment is {table.commitment}."
    )
    return True
