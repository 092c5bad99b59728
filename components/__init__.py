"""State with no rules: one module for each feature. The public components are named here."""

from components import aliases
from components.draft import PerkHolder
from components.ecs.handles import Health, Position, Velocity
from components.hero import Hero
from components.monsters import Boss, Elite, Rare
from components.siege import Tower

__all__ = ["Boss", "Elite", "Health", "Hero", "PerkHolder", "Position", "Rare", "Tower", "Velocity"]

aliases.install()
