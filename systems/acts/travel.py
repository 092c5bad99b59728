"""Begins an act."""

from components.acts import Act, ActRoad, Acts
from components.config import RunConfig
from components.ecs.world import add_resources, resource, set_resource
from data.content import Content
from data.schema.modes import ModeDef
from systems.acts import act_waves, roads


def set_out() -> None:
    """Begins the first act, and any later ones that the run starts beyond. It takes the roads that
    its checkpoint names, and else the first of each choice."""
    content, config, mode = resource(Content), resource(RunConfig), resource(ModeDef)
    assert config.stage
    waves, stage = tuple(content.wave[name] for name in mode.waves), content.stage[config.stage]
    acts = Acts([Act(ActRoad(config.stage), 1, mode.clear_wave or len(waves), waves, stage)])
    add_resources(acts, stage)
    saved = list(config.start.carried.roads) if config.start.carried else []
    while config.start.wave > acts.begun[-1].last and roads.next_act():
        name, omen = saved.pop(0) if saved else (None, None)
        known = ActRoad(name, omen if omen in content.mutator else None) if name else None
        begin_act(known if known and known.stage in content.stage else roads.offered()[0])
    acts.ended = len(acts.begun) > 1 and config.start.wave > acts.begun[-1].last


def begin_act(road: ActRoad) -> None:
    content, acts, rules = resource(Content), resource(Acts), roads.next_act()
    assert rules
    names = content.mode_on(resource(RunConfig).mode, road.stage).waves
    waves = act_waves.scaled([content.wave[name] for name in names], rules)
    before, stage = acts.begun[-1].last, content.stage[road.stage]
    acts.begun.append(Act(road, before + 1, before + len(waves), waves, stage, rules))
    set_resource(stage)
