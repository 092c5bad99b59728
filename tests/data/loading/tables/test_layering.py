from data.loading import load, load_content


def test_extends_sees_a_later_packs_patch_but_not_the_spawn(pack):
    child = pack('[monster.child]\nextends = "slime"', id="a")
    loaded = load([pack("[patch.monster.slime]\nhealth = 77", id="z"), child])

    monster = loaded.content.monster["a:child"]
    assert (monster.health, monster.spawn) == (77, None)
    assert loaded.authors["monster.slime"] == ("base", "z")


def test_order_is_inherited_only_where_runs_and_goals_depend_on_it(pack, base):
    parents = {"hero": "mage", "mode": "survival", "map": "mill_road"}
    parents |= {"tower": "arrow", "difficulty": "hard"}
    text = "".join(f'[{kind}.a]\nextends = "{name}"\n' for kind, name in parents.items())

    content = load_content([pack(text)])

    assert content.hero["mod:a"].order == content.mode["mod:a"].order == 100
    assert content.map["mod:a"].order == 100
    assert content.tower["mod:a"].order == base.tower["arrow"].order
    assert content.difficulty["mod:a"].order == base.difficulty["hard"].order


def test_a_hero_inherits_the_notes_on_a_rule_only_with_its_description(pack, base):
    text = '[hero.a]\nextends = "mage"\n[hero.b]\nextends = "mage"\ndescription = "Another."'

    heroes = load_content([pack(text)]).hero

    assert heroes["mod:a"].notes == base.hero["mage"].notes != heroes["mod:b"].notes == {}
