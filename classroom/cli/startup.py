import os

import click


def start_django() -> None:
    """Loads Django and brings the database up to date."""
    import django
    from django.core.exceptions import ImproperlyConfigured
    from django.core.management import call_command
    from django.db import DatabaseError

    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "classroom.settings")
    try:
        django.setup()
        call_command("migrate", verbosity=0, interactive=False, skip_checks=True)
    except (ImproperlyConfigured, DatabaseError, OSError) as error:
        raise click.ClickException(str(error)) from error
