"""XP becomes levels, and shards become skill levels."""

from components.choices import PendingChoices
from components.ecs.rng import RngStreams
from components.ecs.world import resource
from components.events import LevelledUp, emit
from components.loot import Progression
from data.content import Content
from systems.combat import triggers
from systems.draft import granting, owned_cards
from systems.loot import economy
from systems.system import System
from systems.waves import wave_plan

HIGHEST = 1000


class LevelSystem(System):
    """It runs on the ticks that pickups are collected."""

    period, offset = 4, 1

    def run(self, tick: int) -> None:
        progression, content = resource(Progression), resource(Content)
        while progression.xp >= (step := economy.xp_step(progression.level)):
            if progression.level >= (wave_plan.mode().level_cap or HIGHEST):
                progression.xp = step
                break
            progression.xp -= step
            progression.level += 1
            granting.rebuild_skill_slots()
            resource(PendingChoices).drafts.append(content.rules.levels.draft)
            triggers.queue_event("level_up")
            emit(LevelledUp(progression.level))
        if progression.shards >= content.rules.levels.shards:
            _spend_shards(progression, content)


def _spend_shards(progression: Progression, content: Content) -> None:
    """They keep until there is a skill to level."""
    if growing := [key for key in owned_cards.skills() if not owned_cards.maxed(key)]:
        progression.shards -= content.rules.levels.shards
        key = resource(RngStreams).loot.pick(growing)
        granting.gain(key, content.entry(key).rarity)
