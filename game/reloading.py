"""Carries a run over to content that has just been reloaded."""

from components.checkpoint import Checkpoint, Start
from components.config import RunConfig
from data.content import Content
from game.run import Run
from systems.draft.owned_cards import top_grant
from systems.siege import siege_checkpoints


def config_after_reload(run: Run, content: Content) -> RunConfig:
    """A config with the run's hero, wave, level, gold and cards, less any that `content` lacks."""
    view, build = run.view, []
    for key, level in view.build.levels.items():
        if key in content.cards:
            top = top_grant(content.cards[key])
            build += [(key, min(grade, top)) for grade in view.build.grades.get(key, [level])]
    start = Start(
        wave=max(view.waves.number, run.config.start.wave),
        level=view.progression.level,
        gold=int(view.progression.gold),
        build=tuple(build),
    )
    if view.siege:
        # A Siege goes back to the pause before this wave, with its towers, scrap and loot.
        run.enter()
        siege = siege_checkpoints.save(view.siege).model_copy(update={"planning": True})
        wave = max(view.waves.number + (view.waves.wave is None), run.config.start.wave)
        checkpoint = Checkpoint(place=(view.position.x, view.position.y), siege=siege)
        start = start.model_copy(update={"wave": wave, "carried": checkpoint})
    return run.config.model_copy(update={"start": start, "grants": ()})
