"""The `treeroom` command. Django is loaded only by the commands that need it."""

import click

from classroom.cli import accounts, backups, demo, files, server


@click.group()
@click.version_option(package_name="treeroom")
def main() -> None:
    """A classroom server for teaching decision trees."""


for command in (
    server.serve,
    server.token,
    demo.demo,
    accounts.password,
    backups.backup,
    backups.restore,
    files.inspect,
    files.grow,
):
    main.add_command(command)
