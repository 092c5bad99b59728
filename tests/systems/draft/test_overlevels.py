import pytest

from components.choices import CardOffer
from components.draft import PerkHolder
from components.loot import Progression
from game import Run, Start, make_config
from systems import LevelSystem
from systems.draft import granting, overlevels
from systems.draft.dealer import Dealer

FIREBALL = "skill.fireball"


def upgrades(arena):
    arena.game.enter()
    return Dealer(arena.view.hero, arena.content.draft["level"]).kinds["upgrade"]


def test_a_skill_at_its_last_level_is_dealt_again_from_level_20(arena):
    arena.grant(FIREBALL, 5)
    assert upgrades(arena) == []

    arena.the(Progression).level = 20

    assert upgrades(arena) == [FIREBALL]


def test_a_skill_that_can_evolve_is_offered_that_instead(arena):
    recipe = arena.content.skill["phoenix_fire"].evolves
    arena.the(Progression).level = 20
    arena.grant(FIREBALL, 5)
    arena.grant(f"perk.{recipe.catalyst}")

    assert FIREBALL not in upgrades(arena)


def test_each_pick_strengthens_that_skill_alone_as_its_card_says(arena):
    arena.grant(FIREBALL, 5)
    arena.grant("skill.lightning", 5)
    keys = FIREBALL, "skill.lightning"
    before = [arena.view.skill_numbers(key, 5)["damage"] for key in keys]

    granting.gain(arena.view.hero, FIREBALL, "common")
    card = arena.view.preview(CardOffer(FIREBALL, "common", True))
    granting.gain(arena.view.hero, FIREBALL, "common")

    after = [arena.view.skill_numbers(key, 5)["damage"] for key in keys]
    assert after == pytest.approx([before[0] * 1.5, before[1]], abs=1)
    assert (card.level, card.changes[0].after) == (7, after[0])
    assert arena.the(PerkHolder).levels[FIREBALL] == 5


def test_shards_give_one_when_every_skill_is_at_its_last_level(arena):
    arena.grant(FIREBALL, 5)
    arena.the(Progression).level, arena.the(Progression).shards = 20, 3

    arena.run(LevelSystem)

    assert arena.the(PerkHolder).overlevels == {FIREBALL: 1}


def test_an_evolution_keeps_them(arena):
    arena.grant(FIREBALL, 5)
    granting.gain(arena.view.hero, FIREBALL, "common")

    arena.grant("skill.phoenix_fire")

    assert [one.key for one in overlevels.effects(arena.view.hero)] == [
        "overlevel.skill.phoenix_fire"
    ]


def test_a_saved_run_keeps_them(content):
    config = make_config(content, hero="mage", seed=1, start=Start(build=((FIREBALL, 5),)))
    with Run(content, config) as run:
        granting.gain(run.view.hero, FIREBALL, "common")
        run.step_party([run.view.controls.input])
        saved, numbers = run.checkpoint, run.view.skill_numbers(FIREBALL, 5)

    with Run(content, config.model_copy(update={"start": saved})) as resumed:
        assert resumed.view.skill_numbers(FIREBALL, 5) == numbers
