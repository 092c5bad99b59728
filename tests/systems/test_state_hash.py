from collections import deque
from dataclasses import dataclass, fields, is_dataclass

import esper
import pytest

from components.choices import PendingChoices
from components.draft import Deck
from components.ecs.table import Table
from components.loot import Combo
from components.run import Clock
from components.stats import TriggerState
from components.waves import Adaptive
from game import BOTS, Run, Start, make_config, play
from game.testing import Arena
from systems import state_hash

NOT_HASHED = {
    # Fixed by the config and the content
    *("Content", "RunConfig", "LegacyRules", "Words", "ActiveFeatures", "Bestiary"),
    *("StageDef", "SiegeTraits", "Siege.map", "Siege.segments", "_ResourceHolder"),
    *("Siege.lanterns", "ModeDef", "PickupKinds", "Terrain", "Hazard.areas", "Hazard.cells"),
    # Follows from what is hashed
    *("StatSheet", "WorldSheet", "Party", "SpellBook.sources", "Position", "Velocity", "Health"),
    *("Acts.begun", "MonsterEvents.awaited"),
    # Output only
    *("Deeds", "EventQueue", "Profiler", "LastCheckpoint"),
}


def field_names(component):
    if isinstance(component, Table):
        return component._float_names + component._int_names
    return [one.name for one in fields(component)] if is_dataclass(component) else []


@pytest.mark.slow
@pytest.mark.parametrize("mode", ["survival", "siege"])
def test_every_field_in_the_world_is_hashed_or_known_not_to_decide_play(content, mode):
    start = Start(wave=5, level=10)
    config = make_config(content, mode=mode, hero="necromancer", seed=1, start=start)
    with Run(content, config) as run:
        play(run, BOTS["skilled"](1), 20)
        declared = state_hash.declared()
        found = [part for entity in esper._entities for part in esper.components_for_entity(entity)]

    for component in found:
        kind = type(component)
        if kind.__name__ not in NOT_HASHED:
            assert kind in declared
            left = set(field_names(component)) - set(declared[kind])
            assert {f"{kind.__name__}.{name}" for name in left} <= NOT_HASHED


@pytest.mark.parametrize(
    ("change", "field"),
    [
        (lambda a: setattr(a.view.skills.slots[0], "ready_at", 9), "SkillSlots 2 slots"),
        (lambda a: setattr(a.the(Deck), "banishes", 0), "Deck 2 banishes"),
        (lambda a: setattr(a.the(Combo), "count", 3), "Combo 1 count"),
        (lambda a: setattr(a.the(Adaptive), "factor", 1.1), "Adaptive 1 factor"),
        (lambda a: a.the(TriggerState).misses.update(dodge=1), "TriggerState 2 misses"),
        (lambda a: setattr(a.the(PendingChoices), "drafts", deque("x")), "PendingChoices 2 drafts"),
        (lambda a: a.view.monsters.speed.fill(1), "Monsters 1 speed"),
    ],
)
def test_a_change_moves_the_hash_and_is_named(change, field):
    ours, theirs = Arena(plain=False), Arena(plain=False)
    ours.spawn("slime"), theirs.spawn("slime")
    assert ours.game.result().state_hash == theirs.game.result().state_hash

    change(theirs)

    assert ours.game.result().state_hash != theirs.game.result().state_hash
    assert (
        state_hash.first_difference(ours.game.field_hashes(), theirs.game.field_hashes()) == field
    )


def test_renaming_a_class_or_a_field_leaves_the_hash_alone(arena, monkeypatch):
    @dataclass
    class Renamed:
        now: int = 0

    before = arena.game.result().state_hash
    esper.add_component(1, Renamed())
    others = {kind: names for kind, names in state_hash._RUN.items() if kind is not Clock}
    monkeypatch.setattr(state_hash, "_RUN", {Renamed: "now", **others})

    assert arena.game.result().state_hash == before
