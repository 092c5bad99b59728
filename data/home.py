"""Where a player's files live."""

import os
from pathlib import Path

import platformdirs


def home() -> Path:
    """The per-user folder of the profile, settings, packs, replays and logs. It may not exist."""
    chosen = os.environ.get("LANTERNHOLD_HOME")
    return Path(chosen) if chosen else platformdirs.user_data_path("Lanternhold", appauthor=False)
