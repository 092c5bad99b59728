"""Once a wave's authored groups are dead, a key calls the next wave early, and pays gold."""

import numpy as np

from components.ecs.world import resource
from components.events import WaveCalled, emit
from components.hero import Controls
from components.stage import AUTHORED_IN, Horde
from components.waves import WaveState
from data.schema.stage import StageDef
from systems import party
from systems.loot import economy
from systems.stage import horde as horde_rules
from systems.system import System
from systems.waves import wave_plan, wave_progress

CHECK_EVERY = 12


class WaveCallSystem(System):
    def run(self, tick: int) -> None:
        horde, waves = resource(Horde), resource(WaveState)
        if tick % CHECK_EVERY == 8:
            horde.may_call = _may_call(horde, waves)
        if horde.may_call and any(
            controls.input.call_wave for _, controls in party.query(Controls)
        ):
            gold = horde_rules.call_gold()
            horde.may_call, waves.called = False, True
            economy.earn(gold)
            emit(WaveCalled(gold))


def _may_call(horde: Horde, waves: WaveState) -> bool:
    if not waves.wave or waves.arrivals or waves.pending_spawns or waves.called:
        return False
    if wave_plan.mode().spawning == "continuous" or wave_progress.boss_awaited():
        return False
    alive = int(np.count_nonzero(AUTHORED_IN.values == waves.number))
    return alive <= horde.authored * resource(StageDef).horde.stragglers
