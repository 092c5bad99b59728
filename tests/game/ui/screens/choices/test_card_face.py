from components.choices import CardOffer, DraftChoice
from data.introspection import spec_of
from data.schema.cards import SkillDef
from data.schema.fields import RARITIES, PerLevel
from game.testing import Arena
from game.ui.common.card_icons import card_tooltip
from game.ui.i18n.content_text import description_text, name_at
from game.ui.i18n.stat_text import FIELD_LABELS, change_label, format_change, is_loss
from game.ui.screens.choices.card_face import CardFace
from systems.draft.owned_cards import top_grant
from systems.draft.preview import StatChange


def face(player, key, *grants):
    return CardFace(player.fight(grants=grants).view, CardOffer(key, "rare"))


def badges(card):
    return [text for text, _ in card.badges()]


def test_badges_mark_a_new_card_a_last_level_and_a_partner(player):
    assert "NEW" in badges(face(player, "skill.lightning"))
    assert "MAXED" in badges(face(player, "skill.lightning", ("skill.lightning", 4)))
    assert not {"NEW", "MAXED"} & {*badges(face(player, "skill.lightning", ("skill.lightning", 2)))}
    assert "SYNERGY" in badges(face(player, "perk.conductive", ("skill.lightning", 1)))


def test_both_halves_of_a_recipe_name_the_other_and_the_evolution(player):
    content = player.app.content
    evolution = next(skill for skill in content.skill.values() if skill.evolves)
    skill, perk = f"skill.{evolution.evolves.base}", f"perk.{evolution.evolves.catalyst}"

    for key, other, held in ((skill, perk, ()), (perk, skill, [(skill, 1)])):
        link = face(player, key, *held).links(content)[0]

        assert link.parts == [other]
        assert evolution.name in link.label


def test_the_price_of_a_curse_is_not_shown_as_a_gain(player):
    changes = face(player, "perk.glass_cannon").preview.changes

    assert {change.label: is_loss(change) for change in changes} == {
        "stat.damage": False,
        "stat.damage_taken": True,
    }


def test_an_upgrade_that_costs_more_mana_always_shows_it_as_a_loss(player):
    skills = player.app.content.skill
    dearer = [name for name, skill in skills.items() if len(set(skill.mana[:2])) > 1]
    assert dearer

    for name in dearer:
        rows = face(player, f"skill.{name}", (f"skill.{name}", 1)).rows()
        [mana] = [change for change in rows if change.label == "mana"]

        assert (mana.before, mana.after) == skills[name].mana[:2]
        assert is_loss(mana)


def test_no_upgrade_shows_a_shorter_cooldown_as_a_loss(player):
    keys = [key for key, card in player.app.content.cards.items() if top_grant(card) > 1]

    changes = [c for key in keys for c in face(player, key, (key, 1)).preview.changes]

    shorter = [c for c in changes if c.label == "cooldown" and c.before and c.after < c.before]
    assert shorter and not any(map(is_loss, shorter))


def test_a_skill_has_one_damage_in_its_words_its_rows_and_its_tooltip(player):
    content = player.app.content
    view = player.fight(hero="mage", grants=[("perk.glass_cannon", 1)]).view
    keys = [
        f"skill.{n}" for n, s in content.skill.items() if s.weight and "{damage}" in s.description
    ]
    assert len(keys) > 20

    for key in set(keys) - view.build.levels.keys():
        preview = view.preview(CardOffer(key, "rare"))
        row = preview.changes[0]
        words = description_text(content, content.cards[key], preview.described_at, preview.numbers)

        assert row.label == "damage" and row.after != content.cards[key].damage[0]
        assert format_change(row, row.after) in dict(words), key
        assert card_tooltip(content, key, preview.level, view).words == words


def test_a_row_keeps_the_decimals_that_a_description_keeps():
    row = StatChange("damage", None, 34.5, "number")

    assert format_change(row, row.after) == "34.5"


def test_every_number_that_a_level_can_change_has_a_label():
    skill = spec_of(SkillDef)
    trigger = skill.child("triggers").child(0)
    parts = (skill.child("shape"), trigger, trigger.child("do").child(0))
    per_level = {
        key for part in parts for key, spec in part.fields.items() if PerLevel() in spec.markers
    }

    assert per_level <= FIELD_LABELS.keys()


def test_a_card_shows_its_magazine_and_its_counter_cost(cookbook):
    arena = Arena(cookbook)
    rows = [
        (change_label(cookbook, change), format_change(change, change.after))
        for name in ("repeater", "soul_nova")
        for change in CardFace(arena.view, CardOffer(f"skill.cookbook:{name}", "rare")).rows()
    ]
    arena.close()

    assert {("Burst", "3"), ("Magazine", "2"), ("Reload", "3 s"), ("Souls cost", "2")} <= set(rows)


def test_a_card_with_synergy_says_why_and_no_other_does(player):
    content = player.app.content
    tied = face(player, "perk.conductive", ("skill.lightning", 1)).links(content)[0]
    assert content.skill["lightning"].name in tied.label and tied.parts == ["skill.lightning"]

    assert "SYNERGY" not in badges(face(player, "perk.conductive"))


def test_an_enhancement_has_its_own_name_at_each_rarity_in_each_language(base_content):
    for language in ("en", "zh"):
        content = base_content.translated(language)
        names = [name_at(card, rank) for card in content.enhancement.values() for rank in RARITIES]
        assert len(set(names)) == len(names)
        assert not {card.name for card in content.cards.values()}.intersection(names)
        assert all(name.isascii() == (language == "en") for name in names)


def test_an_enhancements_card_shows_that_name_and_the_one_that_it_stacks_under(player):
    player.fight()
    might = player.app.content.enhancement["attack"]
    hand = (CardOffer("enhancement.attack", "epic"),)
    draft = player.meet(DraftChoice("level", hand, 0, 0, 0))
    draft.age = 5

    assert might.names["epic"] in player.says() and f"{might.name}  ·  Lv 1" in player.says()
