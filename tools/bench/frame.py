"""What it costs to get a frame of a large fight ready for the GPU."""

from statistics import median

import numpy as np

from components.config import Input
from components.units import HALF_DEPTH, HALF_WIDTH, NEVER, TICKS_PER_SECOND
from data.content import Content
from game import BOTS
from game.testing import Arena
from game.ui.launch import create_offscreen_context
from tools.bench.timing import clock

WARM_UP, FRAMES = 60, 180


def frame_prepare_ms(content: Content, monsters: int) -> float:
    """The median time that the field takes to handle a tick's events, advance its effects, and fill
    and upload its buffers. The default hero fights with a full hand of skills at their last level,
    and the crowd, scattered over the whole field, is topped up every tick."""
    create_offscreen_context()
    # Arcade decides whether it needs a display when it is first imported.
    from game.ui.art import Art
    from game.ui.field import FieldRenderer

    field, arena = FieldRenderer(Art(content), content), Arena(content, plain=False)
    draftable = [
        name for name, skill in content.skill.items() if skill.weight and any(skill.damage)
    ]
    for name in draftable[: content.rules.levels.first_act_slots - len(arena.view.build.levels)]:
        arena.grant(f"skill.{name}")
    for key in list(arena.view.build.levels):
        arena.grant(key, arena.view.max_level(key))
    kinds = [name for name, kind in content.monster.items() if kind.spawn and kind.rank == "normal"]
    run, view, bot, rng = arena.game, arena.view, BOTS["skilled"](0), np.random.default_rng(0)
    times = []
    for _ in range(WARM_UP + FRAMES):
        while run.choice:
            run.answer(bot.choose(run))
        for _ in range(monsters - view.monsters.count):
            x, y = rng.uniform(-1, 1, 2) * (HALF_WIDTH, HALF_DEPTH)
            arena.spawn(kinds[rng.integers(len(kinds))], x, y)
        view.hero.hit_immune_until = NEVER
        events = run.step(Input())
        start = clock()
        field.on_events(events, view)
        field.update(1 / TICKS_PER_SECOND)
        field.prepare(view, 0.5)
        times.append(clock() - start)
    arena.close()
    return median(times[WARM_UP:]) * 1000
