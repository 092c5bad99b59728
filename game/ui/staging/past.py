"""Gives a scratch profile a past, for pictures of the screens between runs."""

from collections.abc import Sequence

from components.units import ticks
from game import BOTS
from game.profile import Profile
from game.run import Run

EVENINGS = (("skilled", 200), ("novice", 50), ("skilled", 80), ("skilled", 130))
"""A bot, and the seconds after which it stops."""


def play_into(profile: Profile, evenings: Sequence[tuple[str, float]] = EVENINGS) -> None:
    """Bots play ranked runs, and what they earn is spent and worn. The last run is left saved."""
    collection = profile.collection
    profile.runs.prologue()
    for seed, (name, seconds) in enumerate(evenings, 1):
        heroes = [hero for hero in profile.content.hero if collection.owns(f"hero.{hero}")]
        config = profile.runs.config(True, seed=seed, hero=heroes[seed % len(heroes)])
        run, bot = Run(profile.content, config), BOTS[name](seed)
        playing = profile.runs.begin(run)
        while not run.outcome and run.tick < ticks(seconds):
            playing.observe(run.answer(bot.choose(run)) if run.choice else run.step(bot.act(run)))
        if seed < len(evenings):
            playing.finish()
            any(collection.buy(f"hero.{hero}") for hero in profile.content.hero)
        run.close()
    for kind in ("title", "frame"):
        keys = collection.cosmetics(kind)
        any(map(collection.buy, keys))
        any(collection.wear(kind, key) for key in keys)
    profile.take_notices()
