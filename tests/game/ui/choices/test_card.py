from components.choices import Dealt
from game.ui.choices.card import CardFace
from game.ui.words.wording import is_loss
from systems.rules.draft.holdings import top_grant


def face(player, key, *grants):
    return CardFace(player.fight(grants=grants).view, Dealt(key, "rare"))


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
