"""Lets triggers answer what has happened. What they cause waits for the next tick."""

from components.combat import Fray
from components.world import only
from systems.rules.combat import triggers
from systems.system import System


class TriggerSystem(System):
    def run(self, tick: int) -> None:
        fray = only(Fray)
        happenings, fray.happenings = fray.happenings, []
        for happening in happenings:
            triggers.answer(happening)
