"""How the lab refuses."""

from importlib.util import find_spec


class LabError(Exception):
    """A fault that one line explains."""


def require(module: str, extra: str, needed_by: str) -> None:
    if find_spec(module) is None:
        raise LabError(
            f"{needed_by} needs the {extra} extra. "
            f'In a clone of the game, run: pip install ".[{extra}]"'
        )
