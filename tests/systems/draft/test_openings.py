import pytest

from components.draft import Opening
from components.events import Opened
from game import Start
from game.testing import Arena, edited
from systems import LevelSystem
from systems.draft import pool


def new_skills(arena):
    hero = arena.view.hero
    return pool.by_kind(hero, arena.content.draft["level"], pool.legal(hero))["skill"]


@pytest.mark.parametrize(
    ("level", "wave", "slots"), [(1, 1, 3), (5, 1, 3), (6, 1, 4), (30, 11, 5), (30, 21, 6)]
)
def test_new_skills_are_dealt_until_the_open_slots_are_full(content, level, wave, slots):
    start = Start(level=level, wave=wave, build=())
    arena = Arena(content, mode="survival", stage="gate_road", start=start)

    while offered := new_skills(arena):
        arena.grant(offered[0])

    assert len(arena.view.build.levels) == arena.view.skill_slots() == slots


def test_each_opening_is_told_once_to_each_hero(content):
    arena = Arena(content, plain=False, hero="warrior", party=["mage"])
    arena.view.progression.xp = 1e5

    arena.run(LevelSystem)

    order = ("talents", "slot", "ultimate")
    assert arena.told(Opened) == [Opened(what, seat) for what in order for seat in (0, 1)]


def test_what_is_ahead_leaves_out_what_the_run_cannot_reach(content):
    capped = edited(content, {"mutator.short_wick": {"level_cap": 6}})
    fields = {"plain": False, "mode": "survival", "stage": "gate_road", "start": Start(level=5)}

    arena = Arena(capped, mutators=["short_wick"], **fields)
    assert arena.view.openings_ahead() == [
        Opening("slot", 6),
        Opening("slot", act=2),
        Opening("slot", act=3),
    ]
    arena.close()

    assert Arena(content, mode="siege", start=Start(level=10)).view.openings_ahead() == []
