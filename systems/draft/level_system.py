"""XP becomes levels, and shards become skill levels, for the whole party."""

from components.choices import PendingChoices
from components.ecs.rng import RngStreams
from components.ecs.world import resource
from components.events import LevelledUp, emit
from components.loot import Progression
from data.content import Content
from systems import party
from systems.combat import triggers
from systems.draft import granting, openings, overlevels, owned_cards
from systems.loot import economy
from systems.system import System


class LevelSystem(System):
    """It runs on the same ticks as `PickupSystem`."""

    period, offset = 4, 1

    def run(self, tick: int) -> None:
        progression, content = resource(Progression), resource(Content)
        while progression.xp >= (step := economy.xp_step(progression.level)):
            if progression.level >= openings.level_cap():
                progression.xp = step
                break
            progression.xp -= step
            progression.level += 1
            for hero, pending in party.query_all(PendingChoices):
                granting.rebuild_skill_slots(hero)
                pending.drafts.append(content.rules.levels.draft)
            triggers.queue_for_party("level_up")
            emit(LevelledUp(progression.level))
            openings.announce_level()
        if progression.shards >= content.rules.levels.shards and _level_a_skill_each(content):
            progression.shards -= content.rules.levels.shards


def _level_a_skill_each(content: Content) -> bool:
    """Returns whether any hero had a skill to level. Until one has, the shards keep."""
    levelled = False
    for hero in party.heroes():
        keys = [k for k in owned_cards.skills(hero) if not owned_cards.is_maxed(hero, k)]
        if keys := keys or overlevels.dealable(hero, []):
            key, levelled = resource(RngStreams).loot.pick(keys), True
            granting.gain(hero, key, content.entry(key).rarity)
    return levelled
