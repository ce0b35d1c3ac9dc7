"""A backup is one SQLite file, whatever the server runs on. So it can be migrated like one."""

import shutil
import sqlite3
import tempfile
from collections.abc import Container, Iterator, Sequence
from contextlib import closing, contextmanager
from itertools import islice
from pathlib import Path

from django.conf import settings
from django.core.management import call_command
from django.core.management.color import no_style
from django.db import connection, connections, transaction
from django.db.migrations.executor import MigrationExecutor
from django.db.models import Model
from django.utils import timezone

FILE = "file"
ROWS_AT_ONCE = 200
# An automatic backup holds pupils who have been deleted since, so it must not stay for ever.
ASIDE_DAYS = 30

_OTHER_CLIENTS = """
    SELECT 1 FROM pg_stat_activity WHERE datname = current_database()
    AND backend_type = 'client backend' AND pid <> pg_backend_pid()
"""


class BadBackup(Exception):
    pass


def back_up(target: Path) -> None:
    """One moment of the database, also during a lesson. A failure leaves no half file."""
    with tempfile.TemporaryDirectory(dir=target.parent) as folder:
        draft = Path(folder, "backup")
        draft.touch(mode=0o600)
        if connection.vendor == "sqlite":
            connection.ensure_connection()
            with closing(sqlite3.connect(draft)) as copy:
                connection.connection.backup(copy)
                copy.execute("PRAGMA journal_mode=DELETE")
        else:
            # Before an upgrade the database is older than the models.
            applied = MigrationExecutor(connection).loader.applied_migrations
            with _as_database(draft, applied) as models, transaction.atomic():
                connection.cursor().execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ")
                _copy(models, "default", FILE)
        draft.replace(target)


def back_up_aside(occasion: str) -> Path:
    folder: Path = settings.DATA_DIR / "backups"
    folder.mkdir(exist_ok=True)
    target = folder / f"{occasion}-{timezone.now():%Y-%m-%d-%H%M%S}.sqlite3"
    back_up(target)
    return target


def delete_old_asides() -> None:
    for file in settings.DATA_DIR.glob("backups/before-*.sqlite3"):
        if timezone.now().timestamp() - file.stat().st_mtime > ASIDE_DAYS * 24 * 3600:
            file.unlink(missing_ok=True)


def restore(source: Path) -> None:
    """Replaces everything, in one transaction. The file itself is left as it is."""
    with tempfile.TemporaryDirectory(dir=settings.DATA_DIR) as folder:
        copy = Path(shutil.copyfile(source, Path(folder, "restore")))
        _check(copy)
        with _as_database(copy) as models:
            _copy(models, FILE, "default")


def is_in_use() -> bool:
    """Whether another program, such as a running server, is connected to the database."""
    with connection.cursor() as cursor:
        if connection.vendor == "postgresql":
            cursor.execute(_OTHER_CLIENTS)
            return cursor.fetchone() is not None
    connection.close()
    with closing(sqlite3.connect(connection.settings_dict["NAME"], timeout=1)) as database:
        try:
            database.executescript("PRAGMA locking_mode=EXCLUSIVE; BEGIN EXCLUSIVE")
        except sqlite3.OperationalError:
            return True
    return False


def migrate() -> None:
    """Brings the database up to date, after a backup."""
    if connection.vendor == "postgresql":  # servers that start together take turns
        connection.cursor().execute("SELECT pg_advisory_lock(hashtext('treeroom'))")
    executor = MigrationExecutor(connection)
    if executor.migration_plan(executor.loader.graph.leaf_nodes()):
        if executor.loader.applied_migrations:
            back_up_aside("before-upgrade")
        call_command("migrate", verbosity=0, interactive=False, skip_checks=True)
    connection.close()


def _check(file: Path) -> None:
    try:
        with closing(sqlite3.connect(file)) as database:
            applied = set(database.execute("SELECT app, name FROM django_migrations"))
            whole = database.execute("PRAGMA quick_check").fetchone() == ("ok",)
    except sqlite3.DatabaseError as error:
        raise BadBackup(f"This is not a whole Treeroom backup: {error}.") from None
    if not whole or ("lessons", "0001_initial") not in applied:
        raise BadBackup("This is not a whole Treeroom backup.")
    if not applied <= MigrationExecutor(connection).loader.graph.nodes.keys():
        raise BadBackup("A newer Treeroom made this backup. Upgrade first.")


@contextmanager
def _as_database(
    file: Path, only: Container[tuple[str, str]] | None = None
) -> Iterator[Sequence[type[Model]]]:
    """Brings the file up to date, or up to `only` these migrations, and gives its models."""
    described = {"default": {"ENGINE": "django.db.backends.sqlite3", "NAME": file}}
    connections.settings[FILE] = connections.configure_settings(described)["default"]
    try:
        executor = MigrationExecutor(connections[FILE])
        latest = executor.loader.graph.leaf_nodes()
        plan = [
            (step, backwards)
            for step, backwards in executor.migration_plan(latest)
            if only is None or (step.app_label, step.name) in only
        ]
        yield executor.migrate(latest, plan).apps.get_models(include_auto_created=True)
    finally:
        connections[FILE].close()
        del connections[FILE], connections.settings[FILE]


def _copy(models: Sequence[type[Model]], source: str, target: str) -> None:
    operations = connections[target].ops
    with transaction.atomic(target), connections[target].cursor() as cursor:
        for statement in operations.sql_flush(no_style(), [m._meta.db_table for m in models]):
            cursor.execute(statement)
        for model in models:
            _copy_rows(model, source, target)
        for statement in operations.sequence_reset_sql(no_style(), models):
            cursor.execute(statement)


def _copy_rows(model: type[Model], source: str, target: str) -> None:
    # Plain SQL, because saving through the ORM would stamp every `created` with today.
    database, fields = connections[target], model._meta.concrete_fields
    quote = database.ops.quote_name
    columns = ", ".join(quote(str(field.column)) for field in fields)
    slots = ", ".join(["%s"] * len(fields))
    insert = f"INSERT INTO {quote(model._meta.db_table)} ({columns}) VALUES ({slots})"
    stored = model._base_manager.using(source).order_by().values_list(*(f.attname for f in fields))
    rows = (
        [field.get_db_prep_save(value, database) for field, value in zip(fields, row, strict=True)]
        for row in stored.iterator(ROWS_AT_ONCE)
    )
    with database.cursor() as cursor:
        while some := list(islice(rows, ROWS_AT_ONCE)):
            cursor.executemany(insert, some)
