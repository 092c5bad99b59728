"""Pays for a spot that the player has watched, while its offer stands."""

from components.hero import Hero, Purse
from components.run import Night
from components.world import only
from data.content import Content
from systems.rules import purse
from systems.rules.combat import statuses
from systems.system import System


class SpotSystem(System):
    def run(self, tick: int) -> None:
        claimed = only(Hero).input.spot
        if claimed is None or only(Night).spots.pop(claimed, 0) < tick:
            return
        if claimed == "rest":
            name = only(Content).rules.loot.rest_spot
            statuses.give_hero(name, only(Content).status[name].seconds)
        else:
            gold, xp = only(Night).haul
            purse.earn(gold)
            only(Purse).xp += xp
