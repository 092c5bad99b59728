"""XP becomes levels, and shards become skill levels."""

from components.choices import Menus
from components.dice import Dice
from components.events import LevelledUp, tell
from components.hero import Purse
from components.world import only
from data.content import Content
from systems.rules import purse
from systems.rules.combat import triggers
from systems.rules.draft import gaining, holdings
from systems.rules.night import plans
from systems.system import System

HIGHEST = 1000


class LevelSystem(System):
    """It runs on the ticks that pickups are collected."""

    period, offset = 4, 1

    def run(self, tick: int) -> None:
        pocket, content = only(Purse), only(Content)
        while pocket.xp >= (step := purse.xp_step(pocket.level)):
            if pocket.level >= (plans.mode().level_cap or HIGHEST):
                pocket.xp = step
                break
            pocket.xp -= step
            pocket.level += 1
            gaining.arm()
            only(Menus).drafts.append(content.rules.levels.draft)
            triggers.happen("level_up")
            tell(LevelledUp(pocket.level))
        if pocket.shards >= content.rules.levels.shards:
            _spend_shards(pocket, content)


def _spend_shards(pocket: Purse, content: Content) -> None:
    """They keep until there is a skill to level."""
    if growing := [key for key in holdings.skills() if not holdings.maxed(key)]:
        pocket.shards -= content.rules.levels.shards
        key = only(Dice).loot.pick(growing)
        gaining.gain(key, content.entry(key).rarity)
