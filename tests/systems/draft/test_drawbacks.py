import pytest

from components.choices import PendingChoices
from data.schema.fields import RARITIES
from game import Answer, Input, Run, make_config
from game.testing import Arena
from systems.combat import statuses


def deal(arena, draft="level"):
    arena.the(PendingChoices).drafts.append(draft)
    arena.play(0.1)
    return arena.view.drawbacks(arena.choice)


@pytest.fixture
def gambler():
    return Arena(hero="gambler", plain=False)


def test_each_card_has_another_drawback_whose_stacks_follow_its_rarity(gambler):
    drawbacks, content = deal(gambler), gambler.content

    assert len({one.status for one in drawbacks}) == 5
    for card, one in zip(gambler.choice.cards, drawbacks, strict=True):
        by_rarity = content.hero["gambler"].drawback_stacks[RARITIES.index(card.rarity)]
        assert one.stacks == min(by_rarity, content.status[one.status].max_stacks)


@pytest.mark.parametrize("slot", range(5))
def test_a_pick_brings_its_own_drawback_and_no_other(gambler, slot):
    shown = deal(gambler)[slot]

    gambler.answer(Answer("pick", slot))

    held = {key: effect.stacks for key, effect in gambler.view.effects.active.items()}
    assert held == {f"status.{shown.status}": shown.stacks}


def test_a_reroll_leaves_the_drawbacks_in_place_and_a_pick_shuffles_them(gambler):
    first = [one.status for one in deal(gambler)]

    gambler.answer(Answer("reroll"))
    rerolled = [one.status for one in gambler.view.drawbacks(gambler.choice)]
    gambler.answer(Answer("pick", 0))

    assert first == rerolled != [one.status for one in deal(gambler)]


def test_a_curse_brings_none(gambler):
    assert deal(gambler, "curse") == []


def test_other_heroes_have_none(arena):
    assert deal(arena) == []


def test_in_a_siege_they_weigh_on_the_hero_and_spare_the_towers():
    dealt = []
    for burdened in (False, True):
        siege = Arena(hero="gambler", mode="siege")
        siege.build("arrow", 1, -60, 0)
        slime = siege.spawn("slime", -20, 0, health=1e5, speed=0)
        for status in siege.content.hero["gambler"].drawbacks * burdened:
            statuses.apply_to_hero(siege.view.hero, status, 60)
        siege.play(4)
        dealt.append(1e5 - siege.health(slime))

    assert dealt[0] == dealt[1] > 0
    assert siege.stat("damage") < 1


def test_they_outlast_a_checkpoint(content):
    with Run(content, make_config(content, hero="gambler")) as run:
        statuses.apply_to_hero(run.view.hero, "hangover", 3600, 3)
        run.view.waves.next_wave_at = 0
        first = run.checkpoint
        while run.checkpoint is first:
            run.answer(Answer("pick", 0)) if run.choice else run.step(Input())
        saved = run.checkpoint

    with Run(content, make_config(content, hero="gambler", start=saved)) as resumed:
        assert resumed.view.effects.active["status.hangover"].stacks == 3
