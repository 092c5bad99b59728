"""Writing to the terminal, for every command."""

import re
from typing import NoReturn

import typer


def fail(message: object) -> NoReturn:
    """Ends the command with this message, and the exit status 1."""
    typer.echo(message, err=True)
    raise typer.Exit(1)


def printable(text: str) -> str:
    """Other people's text, made unable to start a line of its own or to steer the terminal."""
    return re.sub(r"[\x00-\x1f\x7f-\x9f]", " ", text)
