import os
import socket
import sys
from urllib.parse import urlsplit

import click

from classroom.cli.startup import start_django

# A whole school may knock in the same second.
BACKLOG = 2048


def default_host() -> str:
    """Behind a proxy the server believes X-Forwarded- headers, so nobody else may reach it."""
    is_behind_proxy = urlsplit(os.environ.get("TREEROOM_URL", "")).scheme == "https"
    return "127.0.0.1" if is_behind_proxy else "0.0.0.0"


@click.command()
@click.option(
    "--host",
    default=default_host,
    show_default="0.0.0.0, or 127.0.0.1 with an https TREEROOM_URL",
    help="The address to listen on.",
)
@click.option("--port", default=8000, show_default=True, type=click.IntRange(1, 65535))
@click.option("--workers", default=1, type=click.IntRange(1, 64), help="More than 1 needs Redis.")
def serve(host: str, port: int, workers: int) -> None:
    """Migrate the database and serve."""
    if workers > 1 and not os.environ.get("REDIS_URL"):
        raise click.ClickException("Several workers need REDIS_URL, to tell each other of changes.")
    os.environ["TREEROOM_HOST"] = host
    start_django()
    _require_redis()
    _allow_many_sockets()
    listener = listen(host, port, ipv6=":" in host and workers == 1)
    _greet(host, port)
    if workers > 1:
        from classroom.server.supervisor import supervise

        supervise(listener, workers)
    else:
        listener.close()  # not every system can hand a socket to Twisted
        work_alone(host, port)


def work_alone(host: str, port: int) -> None:
    from classroom.server.worker import work

    interface = host.replace(":", "\\:")
    work(f"tcp:port={port}:interface={interface}:backlog={BACKLOG}")


def listen(host: str, port: int, ipv6: bool) -> socket.socket:
    family = socket.AF_INET6 if ipv6 else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family, backlog=BACKLOG)
    except OSError as error:
        raise click.ClickException(f"Cannot listen on {host}:{port}: {error.strerror}") from None


def _require_redis() -> None:
    import redis
    from django.conf import settings

    try:
        if settings.REDIS_URL:
            redis.Redis.from_url(settings.REDIS_URL).ping()
    except redis.RedisError as error:
        raise click.ClickException(f"REDIS_URL does not answer: {error}") from None


def _allow_many_sockets() -> None:
    """A Mac starts a program with room for 256 open files, and each tablet takes several."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, min(hard, 10_240)), hard))


def _greet(host: str, port: int) -> None:
    from django.conf import settings

    from classroom.accounts.actions import invite_first_teacher
    from classroom.web.addresses import lan_host

    url = (
        settings.PUBLIC_URL
        or f"http://{lan_host() if settings.LISTENS_EVERYWHERE else host}:{port}"
    )
    click.echo(f"Tablets open   {url}/")
    click.echo(f"Teachers open  {url}/teacher/")
    if secret := invite_first_teacher():
        click.echo(f"\nThis link creates the first teacher, once:\n{url}/teacher/welcome#{secret}")


@click.command()
@click.argument("name")
def token(name: str) -> None:
    """Print a new API token for the teacher NAME, creating the teacher if needed."""
    start_django()
    from classroom.accounts.actions import create_token, teacher_named

    if not 0 < len(name.strip()) <= 80:
        raise click.BadParameter("A name has 1 to 80 characters.", param_hint="NAME")
    click.echo(create_token(teacher_named(name.strip()), "Command line")[1])
