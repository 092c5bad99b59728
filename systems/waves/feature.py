"""Registers the choice to push on, and the waves' saved state."""

from typing import Any

from components.acts import Acts
from components.checkpoint import Checkpoint
from components.choices import Answer, PushOnChoice
from components.ecs.tables import Monsters
from components.ecs.world import resource
from components.hero import Hero
from components.waves import Adaptive, SpawnGroup, WaveState
from data.content import Content
from systems import outcome
from systems.feature import ChoiceRules, Feature
from systems.stats.stat_values import world_stat
from systems.waves import spawn_action


def _allows_push_on(hero: Hero, choice: PushOnChoice, answer: Answer) -> bool:
    has_road = not choice.roads or 0 <= answer.slot < len(choice.roads)
    return answer.verb == "leave" or (answer.verb == "accept" and has_road)


def _answer_push_on(hero: Hero, choice: PushOnChoice, answer: Answer) -> None:
    if answer.verb == "leave":
        outcome.end_run()
    elif choice.roads:
        resource(Acts).chosen = choice.roads[answer.slot]


class WavesFeature(Feature):
    words = spawn_action.WORDS
    choices = {PushOnChoice: ChoiceRules(_allows_push_on, _answer_push_on)}
    hashed = {
        WaveState: "number first ends_on called wave started next_wave_at arrivals"
        " next_arrival_at pending_spawns streamed next_stream_at",
        Adaptive: "samples score factor",
    }

    def on_spawn(self, group: SpawnGroup, rows: slice) -> None:
        """An elite's copies carry no loot, or they would be a gift."""
        is_elite = group.pattern and resource(Content).monster[group.monster].rank == "elite"
        if is_elite and (copies := int(world_stat("elite_copies"))) == len(group.x) > 1:
            monsters, extra = resource(Monsters), slice(rows.stop - copies + 1, rows.stop)
            monsters.xp[extra] = monsters.coin_chance[extra] = 0

    def save(self) -> dict[str, Any]:
        return {"streamed": resource(WaveState).streamed, "adaptive": resource(Adaptive).factor}

    def resume(self, saved: Checkpoint) -> None:
        waves = resource(WaveState)
        waves.next_wave_at, waves.streamed = saved.tick, saved.streamed
        resource(Adaptive).factor = saved.adaptive
