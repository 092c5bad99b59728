"""The armour formula, for heroes and monsters alike. With `par_defence` at 100:

defence        0     25    50    100   300
damage taken   100%  80%   67%   50%   25%
"""

from typing import TypeVar

from components.ecs.table import Floats
from components.ecs.world import resource
from data.content import Content

_Damage = TypeVar("_Damage", float, Floats)


def after_armour(damage: _Damage, defence: _Damage) -> _Damage:
    par = resource(Content).rules.combat.par_defence
    return damage * par / (par + defence)
