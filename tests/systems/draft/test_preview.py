"""A card shows the real before and after."""

import pytest

from components.choices import CardOffer
from components.events import MonstersDamaged, SetCompleted
from components.skills import SkillSlots
from systems import party
from systems.draft import granting, owned_cards
from systems.draft.preview import EvolutionRecipe, StatChange, preview, recipes


def shown(key, rarity="common"):
    return {
        change.label: change for change in preview(party.leader(), CardOffer(key, rarity)).changes
    }


@pytest.mark.slow
def test_every_stat_that_a_passive_changes_is_shown_as_it_turns_out(arena_with, content):
    arena = arena_with(plain=False, hero="mage")
    for key in (key for key in content.cards if not key.startswith("skill.")):
        names = {modifier.stat for modifier in content.cards[key].modifiers}
        for _ in range(min(2, owned_cards.max_level(key))):
            before, changes = {name: arena.stat(name) for name in names}, shown(key, "rare")
            assert before == {name: arena.stat(name) for name in names}
            granting.gain(party.leader(), key, "rare")
            for name in names:
                if (after := arena.stat(name)) != before[name]:
                    assert changes[f"stat.{name}"][1:3] == (before[name], after), key


def test_every_upgrade_shows_some_change(arena_with, content):
    arena = arena_with()
    for key, card in content.cards.items():
        if card.weight and owned_cards.max_level(key) > 1 and getattr(card, "kind", "") != "spare":
            arena.grant(key)
            assert shown(key), key


@pytest.mark.parametrize(
    ("held", "key"),
    [
        ({"skill.fireball": 2, "perk.pyromancy": 1, "enhancement.attack": 3}, "skill.fireball"),
        ({"skill.fireball": 5, "enhancement.cooldown": 2}, "skill.phoenix_fire"),
        ({"perk.searing": 1, "perk.wildfire": 1}, "skill.meteor"),
    ],
)
def test_a_skill_then_hits_as_its_card_said(arena, held, key):
    for one, level in held.items():
        arena.grant(one, level)
    changes = shown(key)
    granting.gain(party.leader(), key, "common")
    arena.spawn("slime", 30, health=1e6, speed=0, attack=0)
    arena.play(0.9)
    [slot] = arena.the(SkillSlots).slots
    # A card shows three figures.
    dealt = arena.told(MonstersDamaged)[0].damage[0]
    assert dealt == pytest.approx(changes["damage"].after, rel=0.005)
    assert (slot.ready_at - slot.cast_at) / 60 == pytest.approx(changes["cooldown"].after, abs=0.01)


def test_an_upgrade_lists_only_what_changes(arena):
    arena.grant("skill.lightning")
    assert preview(party.leader(), CardOffer("skill.lightning", "common"))[:2] == (2, 5)
    assert list(shown("skill.lightning").values()) == [
        StatChange("damage", 30, 34, "number"),
        StatChange("bounces", 3, 4, "number"),
        StatChange("mana", 2.5, 2.8, "number", burden=True),
    ]


def test_an_upgrade_shows_what_changes_in_the_skill_that_it_casts(arena, content):
    arena.grant("perk.riposte")
    changes = preview(party.leader(), CardOffer("perk.riposte", "rare")).changes
    assert changes == [StatChange("damage", *content.skill["counter"].damage[:2], "number")]


def test_a_bonus_that_applies_at_times_is_shown_as_a_bonus(arena):
    assert shown("perk.slayer") == {"stat.damage": StatChange("stat.damage", None, 0.6, "bonus")}


def test_a_recipe_is_shown_once_its_skill_is_held(arena):
    assert (
        recipes(party.leader()),
        preview(party.leader(), CardOffer("perk.kindling", "common")).evolves,
    ) == ([], None)
    arena.grant("skill.fireball", 5)
    card = preview(party.leader(), CardOffer("perk.kindling", "common"))
    assert (card.evolves, card.tie.partner) == ("skill.phoenix_fire", "skill.fireball")
    assert recipes(party.leader()) == [
        EvolutionRecipe(card.evolves, "skill.fireball", "perk.kindling", True, False)
    ]


def test_a_set_completes_once_and_an_evolution_stands_in_for_its_skill(arena):
    for key in ("skill.meteor", "skill.armageddon", "perk.searing"):
        arena.grant(key)
    assert not arena.told(SetCompleted)
    arena.grant("perk.wildfire")
    arena.grant("perk.searing", 2)
    assert arena.told(SetCompleted) == [SetCompleted("pyre")]
