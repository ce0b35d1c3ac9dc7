"""`treeroom demo`: a server that forgets everything, with a class of bots at work on it."""

import os
import tempfile
import threading
import time
from contextlib import suppress

import click

from classroom.cli.bots.client import Client, Refused
from classroom.cli.bots.pupil import Json
from classroom.cli.bots.school_class import BotClass
from classroom.cli.server import listen, work_alone
from classroom.cli.startup import start_django

# Any of these could lead the demo to a real server's data.
REAL_SETTINGS = ("TREEROOM_", "DATABASE_URL", "REDIS_URL", "DJANGO_SETTINGS_MODULE")


@click.command()
@click.option("--host", default="127.0.0.1", show_default=True, help="0.0.0.0 lets tablets join.")
@click.option("--port", default=0, type=click.IntRange(0, 65535), help="By default a free one.")
@click.option("--language", default="en", type=click.Choice(["en", "de"]), help="The pupils'.")
def demo(host: str, port: int, language: str) -> None:
    """Show a class of 30 bots at work, on a server that keeps nothing."""
    for name in [name for name in os.environ if name.startswith(REAL_SETTINGS)]:
        del os.environ[name]
    with tempfile.TemporaryDirectory(prefix="treeroom-demo-", ignore_cleanup_errors=True) as folder:
        os.environ.update(TREEROOM_DATA=folder, TREEROOM_HOST=host)
        start_django()
        from classroom.accounts.actions import create_token, teacher_named
        from classroom.cli import demo_door

        demo_door.install()
        with listen(host, port, ipv6=":" in host) as listener:
            port = listener.getsockname()[1]
        token = create_token(teacher_named(demo_door.TEACHER), "Demo")[1]
        here = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
        teacher = Client(here, port, token)
        threading.Thread(target=_teach, args=(teacher, language), daemon=True).start()
        work_alone(host, port)


def _teach(teacher: Client, language: str) -> None:
    from classroom.cli import demo_door

    _wait_for(teacher)
    earlier = _start(teacher, "Demo 6a", 4, language)
    lesson = _start(teacher, "Demo 6b", 8, language)
    teacher("PATCH", f"lessons/{lesson['id']}/", stage={"screen": "wall"})
    host = f"[{teacher.host}]" if ":" in teacher.host else teacher.host
    click.echo("You are the teacher of 30 bots. This link signs you in:\n")
    click.echo(f"  http://{host}:{teacher.port}{demo_door.path_to(lesson['id'])}\n")
    click.echo("Ctrl+C ends the demo and deletes its data.")
    threading.Thread(target=_play_through, args=(teacher, earlier), daemon=True).start()
    BotClass(teacher, lesson).live()


def _play_through(teacher: Client, lesson: Json) -> None:
    """So that there are results and answers to look at from the start."""
    pupils = BotClass(teacher, lesson, pupils=8, seed=1)
    reveal = {"phase": "revealed", "stage": {"screen": "leaderboard"}}
    with suppress(Refused, OSError):  # the visitor may delete it, or end the demo
        pupils.finish()
        teacher("PATCH", f"lessons/{lesson['id']}/", **reveal)
        pupils.finish()


def _wait_for(teacher: Client) -> None:
    while True:
        try:
            teacher("GET", "classes/")
        except ConnectionError:
            time.sleep(0.1)
        else:
            return


def _start(teacher: Client, name: str, groups: int, language: str) -> Json:
    class_id = teacher("POST", "classes/", name=name)["id"]
    rules = {"template": "food", "groups": groups, "language": language}
    return dict(teacher("POST", "lessons/", class_id=class_id, **rules))
