from data.loading import load_content

BOLT = """
[skill.bolt]
name = "Bolt"
shape = { kind = "projectile", pierce = 2, speed = 100 }
damage = [10, 20]
tags = ["one", "two"]
"""


def test_a_bare_id_is_the_packs_own_entry_and_else_the_bases(pack, base):
    text = """
    [monster.slime]
    extends = "slime"
    health = 7
    [wave.w]
    budget = 5
    mix = { slime = 1, "base:slime" = 2, bat = 3 }
    """
    content = load_content([pack(text, id="a"), pack(text, id="b")])

    assert content.wave["a:w"].mix == {"a:slime": 1, "slime": 2, "bat": 3}
    assert content.monster["b:slime"].health == 7
    assert content.monster["slime"] == base.monster["slime"]


def test_cards_are_held_as_kind_and_full_id(pack):
    text = BOLT + '[perk.p]\nname = "P"\nconflicts = ["greed", "bolt", "skill.bolt", "perk.mod:p"]'

    conflicts = load_content([pack(text)]).perk["mod:p"].conflicts

    assert conflicts == ("perk.greed", "skill.mod:bolt", "skill.mod:bolt", "perk.mod:p")
