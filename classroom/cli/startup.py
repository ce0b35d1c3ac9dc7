import os
from collections.abc import Iterator
from contextlib import contextmanager

import click


@contextmanager
def plain_errors() -> Iterator[None]:
    """A wrong setting or a failing disk is one line, not a traceback."""
    import sqlite3

    from django.core.exceptions import ImproperlyConfigured
    from django.db import DatabaseError

    try:
        yield
    except (ImproperlyConfigured, DatabaseError, sqlite3.Error, OSError) as error:
        raise click.ClickException(str(error)) from error


def start_django() -> None:
    """Loads Django and brings the database up to date."""
    import django

    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "classroom.settings")
    with plain_errors():
        django.setup()
        from classroom.server.backups import migrate

        migrate()
