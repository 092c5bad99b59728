"""The faults that a user can cause, each as one message and an exit status."""

from components.config import UnknownIdError
from game import ConfigError, ContentError, ReplayError
from game.ui.launch import NoDisplayError
from tools.packs.suggest_pack import suggest_pack
from tools.screenshots.errors import NoScreenshot


def explain(error: Exception) -> tuple[str, int] | None:
    """Returns None for any other error, which is a bug."""
    match error:
        case UnknownIdError():
            return f"{error}\n{suggest_pack(error.kind, error.name, error.known)}".rstrip(), 2
        case ConfigError() | NoScreenshot():
            return str(error), 2
        case OSError() if error.filename:
            return f"{error.filename}: {error.strerror}", 1
        case ContentError() | ReplayError() | NoDisplayError() | OSError():
            return str(error), 1
    return None
