import click

from classroom.cli.startup import start_django


@click.command()
@click.argument("name")
@click.option("--admin", is_flag=True, help="Also make the teacher an administrator.")
def password(name: str, admin: bool) -> None:
    """Ask for a new password for the teacher NAME, and sign them out everywhere."""
    start_django()
    from classroom.accounts.actions import grant_password
    from classroom.accounts.models import Teacher
    from classroom.web.refusals import Refusal

    teacher = Teacher.objects.filter(name__iexact=Teacher.normalize_username(name.strip())).first()
    if teacher is None:
        names = ", ".join(Teacher.objects.order_by("name").values_list("name", flat=True))
        message = f"No teacher has this name. There are: {names or 'none yet'}."
        raise click.BadParameter(message, param_hint="NAME")
    typed = click.prompt("New password", hide_input=True, confirmation_prompt=True)
    try:
        grant_password(teacher, typed, admin)
    except Refusal as refusal:
        raise click.ClickException(str(refusal)) from None
    role = ", as an administrator" if teacher.admin else ""
    click.echo(f"{teacher.name} can sign in with the new password{role}.")
