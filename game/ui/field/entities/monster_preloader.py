"""Loads the sprites of the monsters that are still to come, a little in each frame."""

from collections.abc import Iterator

from game.ui.field.entities.monster_sprites import MonsterSprites
from game.view import View


class MonsterPreloader:
    """A kind takes several frames' time to load, which would show as a hitch when it arrives."""

    def __init__(self, sprites: MonsterSprites) -> None:
        self._sprites = sprites
        self._place: tuple[str | None, str | None] | None = None
        self._steps: Iterator[None] = iter(())

    def step(self, view: View) -> None:
        if self._place != (place := (view.stage_id, view.config.map)):
            self._place = place
            self._steps = self._sprites.preload(coming_monsters(view))
        next(self._steps, None)


def coming_monsters(view: View) -> list[str]:
    """Returns those that the stage or the map may send, and what they summon. Chaff is first."""
    content = view.bestiary.content
    names = [*view.stage.horde.chaff] if view.stage else []
    for wave in view.acts.begun[-1].waves if view.acts else ():
        names += [*wave.floor_mix, *wave.mix, *(group.monster for group in wave.groups)]
    if view.siege:
        battlefield = view.siege.map
        names += [*battlefield.mix, *battlefield.elites, *(b.monster for b in battlefield.bosses)]
    names += content.spawns_on(view.stage_id)
    for kind in [content.monster[name] for name in dict.fromkeys(names)]:
        for skill in (*kind.skills, *(one for phase in kind.phases for one in phase.skills)):
            if (shape := content.skill[skill].shape).kind == "summon":
                names.append(shape.monster)
    return list(dict.fromkeys(names))
