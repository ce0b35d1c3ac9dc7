import os

import click

from classroom.cli.startup import start_django


@click.command()
@click.option("--host", default="0.0.0.0", show_default=True, help="The address to listen on.")
@click.option("--port", default=8000, show_default=True, type=click.IntRange(1, 65535))
def serve(host: str, port: int) -> None:
    """Migrate the database and serve."""
    os.environ["TREEROOM_HOST"] = host
    from daphne.endpoints import build_endpoint_description_strings
    from daphne.server import Server

    start_django()
    from classroom.asgi import application

    server = Server(
        application,
        endpoints=build_endpoint_description_strings(host=host, port=port),
        ready_callable=lambda: _greet(host, port),
    )
    server.run()
    if not server.listening_addresses:
        raise click.ClickException(f"Cannot listen on {host}:{port}. Try another --port.")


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
