"""Plugs a party's own rules into a run that has more than one hero."""

from collections.abc import Iterable

from components.checkpoint import HeroCheckpoint
from components.config import RunConfig
from components.ecs.tables import Monsters
from components.ecs.world import resource
from components.hero import Ember, Hero
from components.waves import SpawnGroup
from data.content import Content
from data.schema.cards import PARTY_TAG
from data.schema.fields import at
from systems import party
from systems.coop.ember_system import EmberSystem
from systems.feature import Feature, Words
from systems.hero import embers


class CoopFeature(Feature):
    systems = {"heroes": (EmberSystem,)}
    words = Words(
        conditions={"near_friend": lambda hero, within: bool(party.friends_near(hero, within))},
        measures={"fallen": lambda _: len(party.heroes()) - len(party.standing())},
    )
    hashed = {Ember: "warmth"}

    def runs_in(self, content: Content, config: RunConfig) -> bool:
        return bool(config.party)

    def resume_hero(self, hero: Hero, saved: HeroCheckpoint) -> None:
        if not saved.health and len(party.standing()) > 1:
            embers.lay_down(hero)

    def tags(self, hero: Hero) -> Iterable[str]:
        return (PARTY_TAG,)

    def on_spawn(self, group: SpawnGroup, rows: slice) -> None:
        content, monsters = resource(Content), resource(Monsters)
        if content.monster[group.monster].is_boss:
            factor = at(content.rules.party.boss_health, len(party.heroes()) - 1)
            monsters.scale_health(rows, factor)
