from pathlib import Path

import click

from classroom.cli.startup import plain_errors, start_django


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
def backup(file: Path) -> None:
    """Write all of the server's data to FILE. The server may be running."""
    start_django()
    from django.conf import settings

    from classroom.accounts.models import Teacher
    from classroom.server import backups

    database = settings.DATABASES["default"]["NAME"]
    if not Teacher.objects.exists():
        raise click.ClickException(
            f"There is nothing to back up in {database}."
            " Set TREEROOM_DATA or DATABASE_URL as the server has it."
        )
    if file.resolve() == Path(database).resolve():
        raise click.ClickException("That is the database itself.")
    with plain_errors():
        backups.back_up(file)


@click.command()
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--overwrite", is_flag=True, help="Replace the data that the server has now.")
def restore(file: Path, overwrite: bool) -> None:
    """Load a backup, into SQLite or PostgreSQL. Stop the server first."""
    start_django()
    from classroom.accounts.models import Teacher
    from classroom.server import backups

    with plain_errors():
        if backups.is_in_use():
            raise click.ClickException("The database is in use. Stop the server first.")
        if Teacher.objects.exists():
            if not overwrite:
                raise click.ClickException("This server has data. To replace it, add --overwrite.")
            aside = backups.back_up_aside("before-restore")
            click.echo(f"For {backups.ASIDE_DAYS} days, the data so far is kept in {aside}")
        try:
            backups.restore(file)
        except backups.BadBackup as error:
            raise click.ClickException(str(error)) from None
