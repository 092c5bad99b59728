"""Gives a scratch profile a cleared Siege and its loot, for pictures of these screens."""

from collections.abc import Callable

from components.config import Input, RunConfig
from components.ecs.rng import Rng
from components.events import GearFound, WaveEnded
from components.units import ticks
from data.schema.fields import RARITIES
from game.profile import Profile
from game.run import Run
from game.ui.app import App
from game.ui.armoury.armoury import Armoury
from game.ui.armoury.maps import Maps
from game.ui.armoury.smithy import Bulk, Reforge
from game.ui.armoury.sweeps import Swept
from game.ui.launch import NoScreenshot
from game.ui.screen import Screen
from game.ui.staging.acting import Scene, siege_mode
from systems.siege import gear_rolls

PIECES, LEAN, SECONDS = 28, 1.7, 612


def stock(profile: Profile) -> None:
    """The Siege is staged, not played. Its loot is rolled as a run's is."""
    content, stream = profile.content, Rng(1)
    mode = siege_mode(content)
    # A seed that is passed to the profile counts as chosen, and keeps no loot.
    with Run(content, profile.runs.config(mode=mode).model_copy(update={"seed": 1})) as run:
        playing = profile.runs.begin(run)
        playing.observe(run.step(Input()))
        night, siege, lantern = run.view.waves, run.view.siege, run.view.lantern
        assert siege and lantern
        named = [name for name, gear in content.gear.items() if gear.boss][:2]
        siege.loot += [gear_rolls.forge(content, stream, name, RARITIES[-1]) for name in named]
        siege.loot += [
            piece for _ in range(PIECES) for piece in gear_rolls.roll(content, stream, LEAN)
        ]
        lantern.current /= 2
        night.number = content.mode[mode].clear_wave or 1
        night.outcome, night.cleared_at = "won", ticks(SECONDS)
        playing.observe([WaveEnded(night.number, 0, False)])
        playing.observe([GearFound(piece, 0, 0) for piece in siege.loot])
        playing.finish()
    items = profile.armoury.items()
    if not items:
        raise NoScreenshot("this screen shows gear, and these packs have none")
    for item in reversed(items[len(named) :]):
        profile.armoury.equip(item.id)
    profile.armoury.mark_seen([item.id for item in items[::2]])
    profile.armoury.lock(items[0].id, True)


def _swept(app: App) -> Swept:
    name = app.profile.maps.statuses()[0].map
    haul = app.profile.maps.sweep(name)
    assert haul
    return Swept(app, name, haul)


def _stocked(screen: Callable[[App], Screen]) -> Scene:
    def stage(app: App, _: RunConfig) -> None:
        stock(app.profile)
        app.push(screen(app))
        app.top.age = 5

    return stage


SCREENS: dict[str, Callable[[App], Screen]] = {
    "maps": Maps,
    "armoury": Armoury,
    "reforge": lambda app: Reforge(app, app.profile.armoury.items()[0]),
    "salvage": Bulk,
    "sweep": _swept,
}
STAGES = {name: _stocked(screen) for name, screen in SCREENS.items()}
