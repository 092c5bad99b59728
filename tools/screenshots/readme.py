"""Records the docs' pictures: `python -m tools.screenshots.readme`.

They are ordinary moments: the skilled bot plays one seed, and is drawn at fixed times, whatever is
happening then. Each still is what `lanternhold screenshot` gives for that screen and time.
"""

from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np
from PIL import Image

from components.units import TICKS_PER_SECOND, ticks
from game import load_content, make_config
from game.ui.launch import create_offscreen_context

if TYPE_CHECKING:
    from game.ui.app import App

FOLDER = Path(__file__).parents[2] / "docs" / "images"
HERO, SEED, SIZE = "mage", 3, (1280, 720)
"""The seed is the first on which the bot lives long enough."""
STILLS = {
    "draft.png": ("draft", "survival", 100),
    "siege.png": ("build", "siege", None),
    "battle.png": ("battle", "survival", 450),
}
"""Each one's screen, mode and second. The animation goes on from the last."""
SKIPPED_SECONDS, ANIMATION_SECONDS, TICKS_PER_PICTURE = 60, 4, 6
COLOURS = 96
MIN_PIXEL_CHANGE = 24
"""A pixel that changes by less is left as it was, which keeps the animation small."""


def record() -> None:
    create_offscreen_context()
    # Arcade decides whether it needs a display when it is first imported.
    from tools.screenshots.capture import app_at_screen, capture_frame

    content = load_content()
    for name, (screen, mode, second) in STILLS.items():
        config = make_config(content, hero=HERO, seed=SEED, mode=mode)
        app = app_at_screen(content, screen, config, second, "en")
        capture_frame(app, SIZE).save(FOLDER / name, optimize=True)
    save_gif(play_on(app), FOLDER / "play.gif")


def play_on(app: "App") -> list[Image.Image]:
    """Lets the bot go on with the battle on the screen, and returns the animation's pictures."""
    from game.ui.screens.run.battle import BattleScreen
    from tools.screenshots.autoplay import autoplay
    from tools.screenshots.capture import DRAWN_TICKS, capture_frame

    battle = app.top
    assert isinstance(battle, BattleScreen), "the bot's run ended too soon"
    app.change_settings(shake=0, flashes=False)  # They would change every pixel.
    start, pictures = battle.run.tick + ticks(SKIPPED_SECONDS), list[Image.Image]()

    def draw_until_done() -> bool:
        if battle.run.tick >= start + len(pictures) * TICKS_PER_PICTURE:
            app.interpolation = 1
            app.ui.time += TICKS_PER_PICTURE / TICKS_PER_SECOND
            pictures.append(capture_frame(app, SIZE).reduce(2))
        return len(pictures) * TICKS_PER_PICTURE >= ticks(ANIMATION_SECONDS)

    autoplay(battle, draw_until_done, shown_from=start - DRAWN_TICKS)
    return pictures


def save_gif(pictures: list[Image.Image], path: Path) -> None:
    sample = Image.fromarray(np.vstack([np.asarray(frame) for frame in pictures[::10]]))
    palette = sample.quantize(COLOURS, Image.Quantize.FASTOCTREE, kmeans=2)
    shown, frames = np.asarray(pictures[0]), []
    for frame in map(np.asarray, pictures):
        moved = np.abs(frame.astype(int) - shown).max(axis=2, keepdims=True) >= MIN_PIXEL_CHANGE
        shown = np.where(moved, frame, shown)
        frames.append(Image.fromarray(shown).quantize(palette=palette, dither=Image.Dither.NONE))
    milliseconds = 1000 * TICKS_PER_PICTURE // TICKS_PER_SECOND
    frames[0].save(path, save_all=True, append_images=frames[1:], duration=milliseconds, loop=0)


if __name__ == "__main__":
    record()
