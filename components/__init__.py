"""State with no rules. The components that most tests and tools need are named here."""

from components.hero import Hero, PerkHolder
from components.monsters import Boss, Elite, Rare
from components.siege import Tower
from components.store.body import Health, Position, Velocity

__all__ = ["Boss", "Elite", "Health", "Hero", "PerkHolder", "Position", "Rare", "Tower", "Velocity"]
