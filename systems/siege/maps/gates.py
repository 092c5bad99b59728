"""Gates, which the player opens and shuts in the pause."""

from typing import Any

from components.checkpoint import Checkpoint
from components.config import RunConfig
from components.ecs.world import add_resources, optional_resource, resource
from components.events import GateTurned, TollPaid, emit
from components.siege import Siege
from components.siege_maps import Gates
from components.waves import WaveState
from data.content import Content
from data.schema.waves import WaveDef
from systems.feature import Feature
from systems.siege import siege_rewards


class GatesFeature(Feature):
    hashed = {Gates: "shut"}

    def runs_in(self, content: Content, config: RunConfig) -> bool:
        return bool(config.map and content.map[config.map].gates)

    def set_up(self) -> None:
        gates = resource(Siege).map.gates
        add_resources(Gates([index for index, gate in enumerate(gates) if gate.shut]))

    def save(self) -> dict[str, Any]:
        return {"shut_gates": tuple(resource(Gates).shut)}

    def resume(self, saved: Checkpoint) -> None:
        if saved.shut_gates is not None:
            battlefield = resource(Siege).map
            known = [index for index in saved.shut_gates if index < len(battlefield.gates)]
            resource(Gates).shut = known[-battlefield.most_shut :]

    def on_wave_end(self, wave: WaveDef, rest: bool) -> None:
        for index, gate in enumerate(resource(Siege).map.gates):
            is_open = index not in resource(Gates).shut
            if gate.toll and is_open and _is_in_use(index, resource(WaveState).number):
                siege_rewards.earn(gate.toll)
                emit(TollPaid(gate.toll))


def may_turn(index: int, wave: int) -> bool:
    return 0 <= index < len(resource(Siege).map.gates) and _is_in_use(index, wave)


def turn(index: int) -> None:
    battlefield, shut = resource(Siege).map, resource(Gates).shut
    if index not in shut and len(shut) >= battlefield.most_shut:
        turn(shut[0])
    if index in shut:
        shut.remove(index)
    else:
        shut.append(index)
    place = battlefield.gates[index].place
    emit(GateTurned(place.x, place.y, index in shut))


def diverted(lanes: list[int], in_use: list[int]) -> list[int]:
    """Replaces each lane that is shut with the next one in use that is not. If all are shut, the
    gates do not hold."""
    barred = _barred_lanes()
    ways = [lane for lane in in_use if lane not in barred] or in_use
    return [next((way for way in ways if way >= lane), ways[0]) for lane in lanes]


def all_open() -> bool:
    return not _barred_lanes()


def _barred_lanes() -> list[int]:
    gates = optional_resource(Gates)
    return [resource(Siege).map.gates[index].lane - 1 for index in (gates.shut if gates else ())]


def _is_in_use(index: int, wave: int) -> bool:
    """Whether monsters may come by the gate's lane yet."""
    battlefield = resource(Siege).map
    lane = battlefield.gates[index].lane
    return lane <= len(battlefield.lanes) and battlefield.lanes[lane - 1].from_wave <= wave
