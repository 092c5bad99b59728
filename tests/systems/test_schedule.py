import ast
from collections import Counter
from pathlib import Path

import esper

import systems
from game import Input
from systems import features, schedule
from systems.ground.feature import GroundFeature
from systems.siege.maps.feature import MapGroundFeature

ROOT = Path(__file__).parents[2]
SOURCES = {path: path.read_text("utf-8") for path in (ROOT / "systems").rglob("*.py")}


def imports(text):
    nodes = [node for node in ast.walk(ast.parse(text)) if isinstance(node, ast.ImportFrom)]
    return {f"{node.module}.{name.name}" for node in nodes for name in node.names}


def test_every_system_is_scheduled_once_keeps_no_state_and_has_its_own_tests():
    names = set(systems.__all__) - {"System", "ChoiceSystem", "Feature", "Words"}
    every = [getattr(systems, name) for name in names]
    phases = (schedule.systems_in(phase, features.BUILT_IN) for phase in schedule.SCHEDULE)

    assert {system for phase in phases for system in phase} == set(every)
    for ground in (GroundFeature, MapGroundFeature):
        # These two share systems, and no run has both.
        others = [one for one in features.BUILT_IN if not isinstance(one, ground)]
        phases = (schedule.systems_in(phase, others) for phase in schedule.SCHEDULE)
        assert set(Counter(system for phase in phases for system in phase).values()) == {1}
    for system in every:
        *folders, name = system.__module__.split(".")
        assert not vars(system())
        assert ROOT.joinpath("tests", *folders, f"test_{name}.py").exists()


def test_only_the_lists_of_systems_import_a_system():
    for path, text in SOURCES.items():
        if path.name not in ("__init__.py", "feature.py"):
            assert not [name for name in imports(text) if "_system." in name], path


def test_nothing_outside_the_siege_asks_about_it():
    for path, text in SOURCES.items():
        if "siege" not in path.parts[-3:-1] and path.name not in ("__init__.py", "features.py"):
            assert not [name for name in imports(text) if "siege" in name], path
            assert ".siege" not in text and "config.map" not in text, path


def test_a_timed_tick_runs_and_times_an_added_system(arena):
    ticks, timings = [], {}

    class AddedSystem(systems.System):
        def run(self, tick):
            ticks.append(tick)

    arena.game.enter()
    esper.add_processor(AddedSystem())
    arena.game.step(Input(), timings)

    assert ticks == [1]
    assert {"AddedSystem", "MovementSystem"} <= set(timings)
