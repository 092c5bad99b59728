"""A test that is being played: its arena, and the names of those in it."""

from collections import Counter
from dataclasses import dataclass, field

from components.checkpoint import Start
from components.events import SkillCast
from components.hero import Hero
from data.content import Content
from data.schema.pack_tests import PackTestDef
from data.suggestions import suggest
from game.testing import Arena


class StepError(Exception):
    """A step cannot be done, or its expectation does not hold."""


@dataclass
class PlayedTest:
    arena: Arena
    names: dict[str, list[int]]
    casts: Counter[tuple[str, int]] = field(default_factory=Counter)
    """By skill and caster."""

    @classmethod
    def begin(cls, content: Content, test: PackTestDef) -> "PlayedTest":
        keys = ("hero", "weapon", "anchored", "party", "stage", "mode", "map", "mutators", "seed")
        config = {key: value for key in keys if (value := getattr(test, key))}
        config["depth"] = test.depth
        start = Start(level=test.level, build=() if test.plain else None)
        arena = Arena(content, test.plain, test.waves, start=start, pacts=test.pacts, **config)
        heroes = {f"hero.{seat}": [hero] for seat, hero in enumerate(arena.heroes, 1)}
        return cls(arena, {"hero": [arena.hero]} | heroes)

    def named(self, name: str) -> list[int]:
        if name not in self.names:
            raise StepError(f'nobody is called "{name}". {suggest(name, self.names)}')
        return self.names[name]

    def is_hero(self, name: str) -> bool:
        return self.named(name)[0] in self.arena.heroes

    def hero(self, name: str) -> Hero:
        if not self.is_hero(name):
            raise StepError(f'"{name}" is a monster, and this needs a hero')
        return self.arena.of(self.named(name)[0], Hero)

    def monsters(self, name: str) -> list[int]:
        """Those of that name that still live, of which there must be one."""
        if self.is_hero(name):
            raise StepError(f'"{name}" is a hero, and this needs a monster')
        if self.is_ally(self.named(name)[0]):
            raise StepError(f'"{name}" is a tower, and this needs a monster')
        if not (living := list(filter(self.arena.alive, self.named(name)))):
            raise StepError(f'"{name}" is dead')
        return living

    def present(self, name: str) -> list[int]:
        """A hero, a tower, or living monsters."""
        return self.named(name) if self.is_ally(self.named(name)[0]) else self.monsters(name)

    def is_ally(self, entity: int) -> bool:
        return entity in self.arena.view.allies.row_of

    def play(self, seconds: float) -> None:
        if halt := self.halt():
            raise StepError(f"no time can pass, since {halt}")
        self.arena.play(seconds)
        told = self.arena.told(SkillCast)
        self.casts.update((cast.spell.id, cast.caster) for cast in told if cast.moment == "cast")
        self.arena.events.clear()

    def halt(self) -> str:
        """Why the run takes no step, or nothing."""
        if outcome := self.arena.game.outcome:
            return f"the run is over ({outcome})"
        if choice := self.arena.choice:
            return f"a {type(choice).__name__} is waiting for an answer"
        return ""
