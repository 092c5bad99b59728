import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from components import Tower
from components.choices import Answer, BuildChoice, DraftChoice, PendingChoices
from components.ecs.handles import Health
from data.schema.siege.towers import PRIORITIES
from game import IllegalAnswer
from game.testing import Arena
from systems import BuildSystem, DraftSystem, TowerSystem


def paused(scrap, **config):
    arena = Arena(mode="siege", **config)
    arena.view.siege.phase, arena.view.siege.scrap = "plan", scrap
    arena.run(BuildSystem)
    return arena


def test_it_opens_only_in_the_pause_and_after_the_drafts_that_have_waited(siege):
    siege.the(PendingChoices).drafts.append("level")
    siege.run(DraftSystem, BuildSystem)
    assert siege.choice is None

    siege.view.siege.phase = "plan"
    siege.run(DraftSystem, BuildSystem)
    assert isinstance(siege.choice, DraftChoice)
    siege.answer(Answer("pick"))
    assert isinstance(siege.choice, BuildChoice)


def test_building_costs_scrap_and_needs_a_free_plot(content):
    price = content.tower["arrow"].prices[0]
    arena = paused(2 * price)

    arena.answer(arena.choice.building(3, 0))
    assert not arena.game.can(arena.choice.building(3, 0))
    arena.answer(arena.choice.building(0, 0))

    assert [plot.tower for plot in arena.choice.plots[:4]] == ["arrow", None, None, "arrow"]
    assert arena.choice.scrap == 0 and not arena.game.can(arena.choice.building(1, 0))


@pytest.mark.parametrize(("short", "level"), [(0, 3), (1, 2)])
def test_one_action_upgrades_as_far_as_the_scrap_goes(content, short, level):
    arena = paused(sum(content.tower["arrow"].prices) - short)
    arena.answer(arena.choice.building(0, 0))

    arena.answer(Answer("upgrade_fully", 0))

    [(entity, tower)] = arena.view.towers()
    assert (tower.level, tower.spell.level) == (level, level)
    assert arena.health(entity) == content.tower["arrow"].health[level - 1]


def test_dismantling_gives_back_half_and_frees_the_plot(content):
    spent = sum(content.tower["arrow"].prices[:2])
    arena = paused(spent)
    for answer in (arena.choice.building(0, 0), Answer("upgrade", 0)):
        arena.answer(answer)
    arena.view.towers()[0][1].undoable.clear()  # As a wave's start does.
    arena.answer(Answer("dismantle", 0))

    assert (arena.choice.scrap, arena.choice.plots[0].tower) == (spent // 2, None)
    arena.answer(Answer("leave"))
    arena.play(0.1)
    assert arena.view.allies.count == 2


def test_one_action_repairs_all_and_the_worst_first_if_scrap_is_short():
    for spare, healths in ((1000, [1, 1]), (0, [0.5, 1])):
        arena = paused(1000)
        for plot in (0, 1):
            arena.answer(arena.choice.building(plot, 0))
        hurt, wreck = (arena.of(entity, Health) for entity, _ in arena.view.towers())
        hurt.current, wreck.current = hurt.maximum / 2, 0
        arena.answer(Answer("aim", 0))
        arena.view.siege.scrap = arena.choice.plots[1].repair_price + spare

        arena.answer(Answer("repair"))

        assert [hurt.share, wreck.share] == healths


def test_locked_towers_are_not_offered_and_retreat_waits_for_a_wave():
    arena = paused(500, locked=["tower.arrow"])

    assert "arrow" not in [plan.tower for plan in arena.choice.plans]
    with pytest.raises(IllegalAnswer):
        arena.answer(Answer("retreat"))


VERBS = [
    "build",
    "upgrade",
    "upgrade_fully",
    "aim",
    "dismantle",
    "repair",
    "pick",
    "accept",
    "undo",
    "branch",
]


@given(st.lists(st.tuples(st.sampled_from(VERBS), st.integers(-3, 12)), max_size=25))
@settings(max_examples=25)
def test_no_answers_make_scrap_from_nothing_or_crowd_a_plot(answers):
    arena = paused(300)
    for answer in (Answer(*pair) for pair in answers):
        if arena.game.can(answer):
            arena.answer(answer)

    towers = [tower for _, tower in arena.view.towers()]
    assert 0 <= arena.choice.scrap <= 300 - sum(tower.spent for tower in towers)
    assert len({tower.plot for tower in towers}) == len(towers)


def test_aiming_goes_round_the_priorities():
    arena = paused(100)
    arena.answer(arena.choice.building(0, 0))

    seen = []
    for _ in PRIORITIES:
        arena.answer(Answer("aim", 0))
        seen.append(arena.choice.plots[0].priority)

    assert seen == [*PRIORITIES[1:], PRIORITIES[0]]


def test_a_repair_that_costs_nothing_can_be_made():
    arena = paused(0)
    wreck = arena.of(arena.build("arrow"), Health)
    wreck.current, arena.the(PendingChoices).open = 0, None
    arena.run(BuildSystem)

    arena.answer(Answer("repair"))

    assert wreck.share == 1 and not arena.game.can(Answer("repair"))


def test_a_dismantled_towers_shell_still_lands():
    arena = paused(0)
    arena.build("mortar")
    slime = arena.spawn("slime", 100, speed=0, health=1000)
    arena.the(PendingChoices).open = None
    arena.run(TowerSystem, BuildSystem)

    arena.answer(Answer("dismantle", 0))
    arena.answer(Answer("leave"))
    arena.play(1)

    assert arena.health(slime) < 1000 and not arena.view.towers()


def test_building_and_dismantling_in_one_pause_heals_nothing():
    arena = paused(1000)
    arena.grant("perk.recycling")
    arena.view.health.current = 10

    for _ in range(10):
        arena.answer(arena.choice.building(0, 0))
        arena.answer(Answer("dismantle", 0))

    assert (arena.health(), arena.choice.scrap) == (10, 1000)


def test_recycling_heals_once_a_pause_and_is_no_free_repair(siege):
    siege.grant("perk.recycling")
    siege.view.health.current = 10
    for entity in (siege.build("arrow"), siege.build("arrow")):
        siege.of(entity, Tower).spent = 100
        siege.of(entity, Health).current = 0
    siege.view.siege.phase = "plan"
    siege.run(BuildSystem)
    plot = siege.choice.plots[0]

    siege.answer(Answer("dismantle", 0))
    siege.answer(Answer("dismantle", 1))

    assert siege.health() == 35
    assert 100 - plot.refund >= plot.repair_price > 0


def test_an_arena_builds_more_towers_than_the_map_has_plots(siege):
    towers = [siege.build("arrow", 1, -200 + 10 * n, 0) for n in range(40)]

    assert [siege.position(tower)[0] for tower in towers] == list(range(-200, 200, 10))


def test_an_upgrade_that_was_undone_adds_nothing_to_the_refund():
    arena = paused(1000)
    arena.answer(arena.choice.building(0, 0))
    before = arena.choice

    for verb in ("upgrade", "undo"):
        arena.answer(Answer(verb, 0))

    assert arena.choice == before
