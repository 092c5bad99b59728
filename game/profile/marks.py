"""Marks: the best heat at which each hero has won each stage."""

from typing import NamedTuple

from components.config import RunConfig
from data.content import Content
from data.schema.fields import in_order
from data.schema.progress.goals import GoalEvent, Reward
from game.profile.core.context import ProfileContext
from game.profile.core.goals import CountedEvent
from game.profile.core.transaction import ProfileTransaction
from game.profile.core.unlocks import is_hidden
from game.profile.store.state import RunRecord
from systems.pacts.heat import heat_of


class HeroCards(NamedTuple):
    """The keys of the cards that a hero's first clear and first ending unlock."""

    clear: str | None
    ending: str | None


class Marks:
    def __init__(self, context: ProfileContext) -> None:
        self._context = context

    @property
    def count(self) -> int:
        return sum(map(len, self._context.state.marks.values()))

    def best(self, hero: str, stage: str) -> int | None:
        """None until the hero has won on that stage. A win with no heat is 0."""
        return self._context.state.marks.get(hero, {}).get(stage)

    def stages(self) -> list[str]:
        """Those that can be won, in order. One that only an act leads to waits to be seen."""
        content, state = self._context.content, self._context.state
        led_to = {act.stage for mode in content.mode.values() for act in mode.acts}
        names = in_order(content.stage)
        return [
            name
            for name in names
            if not content.stage[name].hidden
            or (name in led_to and not is_hidden(content, state, f"stage.{name}"))
        ]

    def reward(self, hero: str, stage: str, heat: int) -> Reward:
        """What a win at this heat would pay."""
        return _reward(self._context.content, [self.best(hero, stage)], heat)

    def cards(self, hero: str) -> HeroCards:
        def unlocked_by(event: GoalEvent) -> str | None:
            for key, card in self._context.content.cards.items():
                goal = card.unlock and card.unlock.goal
                if goal and goal.on == event and goal.of == (f"hero.{hero}",):
                    return key
            return None

        return HeroCards(unlocked_by("clear"), unlocked_by("ending"))


def counts_heat(content: Content, difficulty: str, assist: bool) -> bool:
    order = content.difficulty[difficulty].order if difficulty in content.difficulty else 0
    return order >= content.progress.marks.least_difficulty and not assist


def counted_heat(content: Content, config: RunConfig) -> int:
    """The heat that the run counts as having, for marks and goals."""
    counts = counts_heat(content, config.difficulty, config.assist)
    return heat_of(content, config.pacts) if counts else 0


def raise_marks(tx: ProfileTransaction, record: RunRecord) -> None:
    """Pays for each stage that the run won above a hero's mark. A party has one notice for it."""
    heat = counted_heat(tx.content, record.config)
    for stage in sorted(record.earned.stages_won):
        bests = {hero: tx.state.marks.get(hero, {}).get(stage) for hero in record.own_heroes}
        beaten = {hero: best for hero, best in bests.items() if best is None or heat > best}
        if beaten:
            tx.pay("mark", f"stage.{stage}", _reward(tx.content, list(beaten.values()), heat))
        for hero, best in beaten.items():
            tx.state.marks.setdefault(hero, {})[stage] = heat
            tx.count(CountedEvent("mark", f"hero.{hero}", tags=("first",) if best is None else ()))


def _reward(content: Content, bests: list[int | None], heat: int) -> Reward:
    """What raising each of these marks to this heat pays, in all."""
    rules, firsts = content.progress.marks, bests.count(None)
    levels = sum(max(0, heat - (best or 0)) for best in bests)
    return Reward(
        gold=firsts * rules.first.gold + levels * rules.gold,
        gems=firsts * rules.first.gems + levels * rules.gems,
        unlocks=rules.first.unlocks if firsts else (),
    )
