"""The lab's error, and the check for optional dependencies."""

from importlib.util import find_spec


class LabError(Exception):
    """An error that is shown to the user as one line."""


def require_extra(module: str, extra: str, needed_by: str) -> None:
    if find_spec(module) is None:
        raise LabError(
            f"{needed_by} needs the {extra} extra. "
            f'In a clone of the game, run: pip install ".[{extra}]"'
        )
