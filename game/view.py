"""What the screen and the bots may read of a run. Nothing here is theirs to write."""

from math import dist
from typing import NamedTuple, TypeVar

import esper

from components.choices import Dealt, Menus
from components.combat import Spell, SpellBook
from components.config import Spot
from components.ground import Landmark, Patch, Telegraph
from components.hero import Boons, Caster, Hero, Minion, PerkHolder, Purse, Sheet
from components.monsters import Bestiary, Boss, Charging, Elite, Rare
from components.run import Adaptive, Clock, Combo, Night, Tally
from components.siege import Siege, Tower
from components.store.body import Health, Position
from components.store.crowd import Allies, Monsters, Pickups, Shots
from components.world import each, enter, maybe, only
from data.content import Content
from data.schema.fields import at
from data.schema.stats import Stat
from systems.rules import purse, stats, vitals
from systems.rules.combat import spells
from systems.rules.draft import holdings, synergy
from systems.rules.draft.preview import Preview, Recipe, preview, recipes, skill_numbers, usual_stat
from systems.rules.siege.towers import price

_C = TypeVar("_C")


class TowerNumbers(NamedTuple):
    price: int
    damage: float
    seconds: float
    reach: float
    health: float


class View:
    """The attributes are live for the whole run; the methods give the state just now."""

    def __init__(self, world: str) -> None:
        self._world = world
        self.clock, self.night, self.combo = only(Clock), only(Night), only(Combo)
        self.tally, self.adaptive = only(Tally), only(Adaptive)
        self.hero, self.purse, self.build = only(Hero), only(Purse), only(PerkHolder)
        self.boons, self.caster, self.sheet = only(Boons), only(Caster), only(Sheet)
        self.position = esper.component_for_entity(self.hero.entity, Position)
        self.health = esper.component_for_entity(self.hero.entity, Health)
        self.monsters, self.allies = only(Monsters), only(Allies)
        self.shots, self.pickups = only(Shots), only(Pickups)
        self.bestiary, self.spells = only(Bestiary), only(SpellBook).spells
        self.siege = siege = maybe(Siege)
        self.lantern = esper.component_for_entity(siege.lantern, Health) if siege else None

    def towers(self) -> list[tuple[int, Tower]]:
        return self._each(Tower)

    def telegraphs(self) -> list[Telegraph]:
        return [telegraph for _, telegraph in self._each(Telegraph)]

    def patches(self) -> list[Patch]:
        return [patch for _, patch in self._each(Patch)]

    def landmarks(self) -> list[Landmark]:
        return [landmark for _, landmark in self._each(Landmark)]

    def charges(self) -> list[tuple[int, Charging]]:
        return self._each(Charging)

    def minions(self) -> list[tuple[int, Minion]]:
        return self._each(Minion)

    def bosses(self) -> list[tuple[int, Boss]]:
        return self._each(Boss)

    def elites(self) -> list[tuple[int, Elite]]:
        return self._each(Elite)

    def rares(self) -> list[tuple[int, Rare]]:
        return self._each(Rare)

    def stat(self, name: Stat) -> float:
        enter(self._world)
        return stats.stat(name)

    def usual_stat(self, name: Stat) -> float:
        """The stat as the mode and the difficulty alone make it."""
        enter(self._world)
        return usual_stat(name)

    def skill_numbers(self, key: str, level: int) -> dict[str, float]:
        """A skill's `damage`, `cooldown` and `mana` with the hero's stats."""
        enter(self._world)
        return skill_numbers(key, level)

    def lacks_mana(self, spell: Spell) -> bool:
        enter(self._world)
        cost = at(spell.skill.mana, spell.level) * stats.stat("mana_cost", spell)
        return cost > 0 and not vitals.can_pay_mana(cost)

    def reach(self) -> float:
        """How far the hero's first attack reaches."""
        enter(self._world)
        return spells.reach(self.caster.slots[0].spell) if self.caster.slots else 0.0

    def tower_numbers(self, name: str) -> list[TowerNumbers]:
        """At each of its levels, as the cards and gear of this run make them."""
        enter(self._world)
        tower, levels = only(Content).tower[name], []
        for level in range(1, len(tower.prices) + 1):
            spell = spells.unbound(tower.skill, level, "tower", f"tower.{name}")
            levels.append(
                TowerNumbers(
                    price(name, level) or 0,
                    spell.damage * stats.stat("damage", spell),
                    spells.cooldown(spell) / stats.stat("attack_speed", spell),
                    spells.reach(spell),
                    at(tower.health, level) * stats.stat("tower_health"),
                )
            )
        return levels

    def drafts_waiting(self) -> int:
        enter(self._world)
        return len(only(Menus).drafts)

    def spot_offers(self) -> list[Spot]:
        """The spots that `Input.spot` may claim on the next tick."""
        return [spot for spot, until in self.night.spots.items() if until > self.clock.tick]

    def xp_needed(self) -> float:
        """The whole step from this level to the next."""
        enter(self._world)
        return purse.xp_step(self.purse.level)

    def ultimate_would_land(self) -> bool:
        """Whether the ultimate is ready, with the hero's target in its reach."""
        enter(self._world)
        if (row := self.monsters.live_row(self.hero.target)) is None:
            return False
        gap = dist((self.position.x, self.position.y), (self.monsters.x[row], self.monsters.y[row]))
        ready = (slot.spell for slot in self.caster.slots if slot.ready_at <= self.clock.tick)
        return any(spell.role == "ultimate" and gap <= spells.reach(spell) for spell in ready)

    def preview(self, card: Dealt) -> Preview:
        enter(self._world)
        return preview(card)

    def max_level(self, key: str) -> int:
        enter(self._world)
        return holdings.max_level(key)

    def recipes(self) -> list[Recipe]:
        """The evolutions of the skills held."""
        enter(self._world)
        return recipes()

    def sets(self) -> dict[str, int]:
        """How many pieces are held of each set that has been started."""
        enter(self._world)
        return {name: held for name, held in holdings.set_pieces().items() if held}

    def synergy(self, key: str) -> float:
        """The multiplier that a card gets from the cards held."""
        enter(self._world)
        return synergy.multiplier(key)

    def _each(self, kind: type[_C]) -> list[tuple[int, _C]]:
        enter(self._world)
        return list(each(kind))
