"""The `treeroom` command. Django is loaded only by the commands that need it."""

import click

from classroom.cli import server


@click.group()
@click.version_option(package_name="treeroom")
def main() -> None:
    """A classroom server for teaching decision trees."""


for command in (server.serve, server.token):
    main.add_command(command)
