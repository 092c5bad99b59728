"""Messages for the player about problems with the profile's file."""

from game.profile import StorageWarning
from game.ui.i18n.language import phrase, tr

_MESSAGES = {
    "unsaved": phrase("Progress cannot be saved to {path} ({cause}). It is held until it can be."),
    "newer": phrase("{path} is from a newer release and is left alone. Nothing will be saved."),
    "restored": phrase("The profile was damaged, and its backup is in use. It is kept as {path}."),
    "reset": phrase("The profile was damaged, and had no backup. It is kept as {path}."),
}


def storage_message(warning: StorageWarning) -> str:
    return tr(_MESSAGES[warning.kind], path=warning.path, cause=warning.cause)
