"""Records the README's pictures: `python -m tools.screenshots.readme HERO SEED`.

The skilled bot plays a whole run once to find its best moments, and again to draw them.
"""

from pathlib import Path
from typing import NamedTuple

import numpy as np
import typer
from PIL import Image

from components.choices import DraftChoice
from components.events import MonstersKilled
from components.units import HALF_WIDTH, TICKS_PER_SECOND, ticks
from data.schema.fields import RARITIES
from game import BOTS, Content, Run, RunConfig, load_content, make_config
from game.ui.launch import create_offscreen_context

FOLDER = Path(__file__).parents[2] / "docs" / "images"
BOT, SIZE = "skilled", (1280, 720)
FIGHT_TICKS, CARD_TICKS = ticks(7.5), ticks(2)
"""How long the animation shows each."""
FRAME, TICKS_PER_PICTURE = 1 / TICKS_PER_SECOND, 4
CELL = 24
"""A crowd is measured by the squares of this side that it stands in."""
MIN_PIXEL_CHANGE = 14
"""A pixel that changes by less is left as it was, which keeps the animation small."""


class BestTicks(NamedTuple):
    """Ticks of a run."""

    battle: int
    draft: int
    cleared: int
    """The level-up that follows the greatest rise and fall of a crowd."""


def find_best_ticks(content: Content, config: RunConfig) -> BestTicks:
    bot, crowd, recent_kills = BOTS[BOT](config.seed), [0], 0.0
    battles: dict[int, float] = {}
    drafts: dict[int, int] = {}
    with Run(content, config) as run:
        while not run.outcome:
            if choice := run.choice:
                if isinstance(choice, DraftChoice) and choice.draft == content.rules.levels.draft:
                    grades = {RARITIES.index(card.rarity) for card in choice.cards}
                    drafts.setdefault(run.tick, sum(grades) + len(grades))
                run.answer(bot.choose(run))
                continue
            slain = sum(len(e.x) for e in run.step(bot.act(run)) if isinstance(e, MonstersKilled))
            recent_kills = recent_kills * 0.9 + slain
            view = run.view
            x, y = view.monsters.x, view.monsters.y
            crowd.append(len(np.unique((x // CELL * 100 + y // CELL)[x < HALF_WIDTH])))
            spectacle = (
                min(view.shots.count, 20)
                + 2 * min(len(view.telegraphs()), 5)
                + min(recent_kills, 30)
            )
            battles[run.tick] = crowd[-1] * (40 + spectacle + 20 * bool(view.bosses()))

    def crowd_swing(end: int) -> int:
        """How far the crowd rises and falls again before this tick."""
        start = max(end - FIGHT_TICKS, 0)
        return 3 * max(crowd[start : end + 1]) - crowd[start] - 2 * crowd[end]

    return BestTicks(
        max(battles, key=lambda tick: battles[tick]),
        max(drafts, key=lambda tick: (drafts[tick], crowd[tick])),
        max(drafts, key=crowd_swing),
    )


def record(hero: str, seed: int) -> None:
    create_offscreen_context()
    # Arcade decides whether it needs a display when it is first imported.
    from game.ui.routes.run import ChoiceRoute
    from tools.screenshots import capture
    from tools.screenshots.autoplay import start_battle

    content = load_content()
    config = make_config(content, hero=hero, seed=seed)
    best, pictures = find_best_ticks(content, config), []
    app = capture.app_at_screen(content, "title", config, None, "en")
    app.change_settings(shake=0, flashes=False)
    battle = start_battle(app, lambda: config, BOT)
    app.router.fade_age, app.interpolation = 1, 1
    FOLDER.mkdir(exist_ok=True)
    while battle.run.tick < max(best) and battle.tick():
        tick = battle.run.tick
        battle.animate(FRAME)
        app.ui.time += FRAME
        if best.cleared - FIGHT_TICKS < tick <= best.cleared and tick % TICKS_PER_PICTURE == 0:
            pictures.append(capture.capture_frame(app, SIZE).reduce(2))
        if tick == best.battle:
            capture.capture_frame(app, SIZE).save(FOLDER / "battle.png", optimize=True)
        if tick in (best.draft, best.cleared):
            app.router.push(ChoiceRoute(battle))
            for _ in range(CARD_TICKS // TICKS_PER_PICTURE):
                app.update(FRAME * TICKS_PER_PICTURE)
                still = capture.capture_frame(app, SIZE)
                pictures += [still.reduce(2)] if tick == best.cleared else []
            if tick == best.draft:
                still.save(FOLDER / "draft.png", optimize=True)
            app.router.pop()
    save_gif(pictures, FOLDER / "play.gif")


def save_gif(pictures: list[Image.Image], path: Path) -> None:
    sample = Image.fromarray(np.vstack([np.asarray(frame) for frame in pictures[::10]]))
    palette = sample.quantize(255, Image.Quantize.FASTOCTREE, kmeans=2)
    shown, frames = np.asarray(pictures[0]), []
    for index, frame in enumerate(map(np.asarray, pictures)):
        # At the usual threshold, cards at rest would keep traces of their animation.
        least = MIN_PIXEL_CHANGE if index < len(pictures) - CARD_TICKS // TICKS_PER_PICTURE else 4
        moved = np.abs(frame.astype(int) - shown).max(axis=2, keepdims=True) >= least
        shown = np.where(moved, frame, shown)
        frames.append(Image.fromarray(shown).quantize(palette=palette, dither=Image.Dither.NONE))
    # A GIF counts time in hundredths of a second.
    ends = [
        round(index * TICKS_PER_PICTURE * FRAME * 100) * 10 for index in range(len(pictures) + 1)
    ]
    lasts = np.diff(ends).tolist()
    frames[0].save(path, save_all=True, append_images=frames[1:], duration=lasts, loop=0)


if __name__ == "__main__":
    typer.run(record)
