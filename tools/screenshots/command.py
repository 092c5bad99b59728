"""The `screenshot` command. Importing this module needs no display, and no arcade."""

from pathlib import Path

from components.config import RunConfig
from data.content import Content
from game.ui.launch import create_offscreen_context
from tools.screenshots.errors import NoScreenshot

SCREENS = (
    "title", "heroes", "custom", "daily", "challenge", "quests", "season", "achievements", "codex",
    "wardrobe", "boards", "history", "settings", "controls", "packs", "battle", "debug", "pause",
    "results", "replay", "draft", "chest", "shop", "offer", "revive", "push_on",
    "ruins", "hold", "hold_whole", "building", "restoring", "tale", "cage", "patron",
    "prologue", "fall",
    "ember", "ending", "hint", "spot_offer", "spot", "fallen", "rewards", "share", "maps",
    "armoury", "reforge", "salvage", "sweep", "build",
    "branch", "retreat", "online", "ranks", "friends",
    "challenges", "club", "server", "dare", "race", "raced", "party", "raising", "unplugged",
    "friend", "own_page", "chat",
    "together", "lobby", "versus_lobby", "invite", "room", "room_draft",
    "tournaments", "new_tournament", "attempt", "attempted", "guides", "publish_guide", "privacy",
    "figures",
    "reforged", "outfits", "legendary", "weekly",
    "pacts", "marks", "veteran", "planner", "plan_cards", "planned", "rumours",
    "server_packs",
    "versus", "versus_eight", "versus_out", "versus_watch", "versus_result", "ratings",
)  # fmt: skip
"""The names in `capture.SCREENS`, repeated so that the command's help needs no arcade."""


def screenshot(
    content: Content,
    screen: str,
    config: RunConfig,
    at: float | None,
    size: tuple[int, int],
    language: str,
    path: Path,
    push_on: bool = False,
) -> None:
    """Draws a real screen of a run that the skilled bot plays, with none of the player's files."""
    if screen not in SCREENS:
        raise NoScreenshot(f'unknown screen "{screen}"; there are: {", ".join(SCREENS)}')
    create_offscreen_context()
    from tools.screenshots import capture

    app = capture.app_at_screen(content, screen, config, at, language, push_on)
    capture.capture_frame(app, size).save(path, "PNG")
