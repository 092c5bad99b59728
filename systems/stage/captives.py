"""Places the cage of the resident who waits in this run."""

from components.acts import Acts
from components.config import RunConfig
from components.ecs.world import query, resource
from components.loot import Landmark
from components.waves import WaveState
from data.content import Content
from systems.stage import prizes
from systems.waves import act_progress


def place_cage_if_due() -> None:
    """Call it as a wave begins. The cage comes in one wave of one act, so nobody is freed twice."""
    if not (name := resource(RunConfig).captive):
        return
    resident = resource(Content).resident[name]
    first = next((act for act in resource(Acts).begun if resident.waits_on(act.road.stage)), None)
    wave = act_progress.in_stage(resource(WaveState).number)
    if first is not act_progress.current() or wave != resident.wave:
        return
    # A run that resumes at this wave has brought the cage with it.
    if not any(landmark.id == resident.cage for _, landmark in query(Landmark)):
        prizes.place_prize(resident.cage, stays=True)
