"""The hero screen with a pack that brings the heroes to 40, one of whom has everything."""

import pytest

from data import hero_kit
from game import load_content
from game.profile import Profile
from game.ui.app import App
from game.ui.routes.menus import HoldRoute
from game.ui.settings import Settings
from tests.game.ui.conftest import Player

SMITH = """
[hero.smith]
name = "Smith"
description = "Each dash stokes the forge."
sprite = "warrior"
order = 0
health = 100
attack = 30
defence = 0
speed = 100
tags = ["smith", "fire"]
weapons = ["hammer", "tongs"]
triggers = [{ on = "dash", do = [{ gain = "counter.heat", amount = 5 }] }]
notes = { siege = "Towers stoke it.", anchored = "Parries stoke it." }

[counter.heat]
name = "Forge Heat"

[skill.hammer]
name = "Sledge"
damage = 9
shape = { kind = "nova", radius = 30 }

[skill.tongs]
extends = "hammer"
name = "Long Tongs"
unlock = {}

[achievement.footwork]
name = "Footwork"
description = "Dash {goal.count} times."
goal = { on = "dash", count = 70 }
reward = { unlocks = ["skill.tongs"] }

[perk.anvil]
name = "Anvil"
requires = ["smith"]
modifiers = [{ stat = "defence", op = "add", value = 5 }]
"""


@pytest.fixture(scope="module")
def crowded(base_content, tmp_path_factory):
    pack = tmp_path_factory.mktemp("many")
    (pack / "pack.toml").write_text('id = "many"\nname = "Many"\nversion = "1.0.0"\nformat = 1\n')
    copies = (
        f'[hero.copy_{n:02}]\nextends = "warrior"\nname = "Copy {n}"\norder = {900 + n}\n'
        for n in range(39 - len(base_content.hero))
    )
    (pack / "heroes.toml").write_text(SMITH + "".join(copies))
    return load_content([pack])


@pytest.fixture
def many(player, crowded, tmp_path):
    """Is at the hero screen, with the Smith chosen."""
    with Profile(crowded, tmp_path / "many", player.clock) as profile:
        profile.runs.prologue()
        app = App(crowded, Settings(master_volume=0), None, profile, player.app.online)
        app.to_title()
        many = Player(app, player.clock)
        many.tap("enter")
        app.top.choose("many:smith")
        yield many
        app.to_title()
        app.audio.close()


def test_a_hero_shows_their_rule_gauge_perks_and_the_notes_that_apply(many):
    assert {"Each dash stokes the forge.", "FORGE HEAT"} <= set(many.says().splitlines())
    assert "perk.many:anvil" in [target.name for target in many.app.top.focus.targets]
    assert "stoke it" not in many.says()

    many.click("Anchored stance")
    assert "Anchored: Parries stoke it." in many.says()
    many.app.run_choices["mode"] = "siege"
    assert "In a Siege: Towers stoke it." in many.says() and "Parries" not in many.says()


def test_a_locked_weapon_says_how_it_is_earned_and_cannot_be_taken(many):
    assert "Dash 70 times." in many.says() and "0/70" in many.says().replace(" ", "")

    many.tap("tab")
    many.click("weapon many:tongs")
    many.click("Begin")

    assert many.run.view.hero.weapon == "many:hammer"


@pytest.mark.parametrize(("button", "device"), [("tab", "keys"), ("lefttrigger", "pad")])
def test_the_weapon_is_remembered_and_the_fight_stays_two_presses_away(many, button, device):
    many.give(unlocks=["skill.many:tongs"])
    many.app.top.resume()
    many.tap(button, device=device)
    many.tap("right")
    many.tap("left", "escape")

    many.tap("enter", "enter")

    assert many.run.view.hero.weapon == "many:tongs"
    many.app.top.pause()
    assert {"Each dash stokes the forge.", "Long Tongs"} <= set(many.says().splitlines())


def test_a_weapon_that_is_chosen_while_all_are_open_is_not_kept_for_other_runs(many):
    collection = many.app.profile.collection
    collection.take_weapon("many:smith", "many:tongs")

    assert collection.weapon("many:smith", all_open=True) == "many:tongs"
    assert collection.weapon("many:smith") == "many:hammer"


@pytest.mark.parametrize(("button", "device"), [("b", "keys"), ("rightshoulder", "pad")])
def test_three_pages_hold_every_hero_and_owned_ones_come_first(many, button, device):
    seen = []
    for _ in range(3):
        many.app.lay_out()
        tiles = [t.name for t in many.app.top.focus.targets if t.name.split(" ")[0] == "hero"]
        seen += [name.partition(" ")[2] or many.app.top.hero for name in tiles]
        many.tap(button, device=device)

    assert sorted(seen) == sorted(many.app.content.hero) and len(seen) == 40
    owned = [many.app.profile.collection.owns(f"hero.{name}") for name in seen]
    assert owned == sorted(owned, reverse=True)
    many.click("heroes -1")
    assert many.app.top.hero == seen[32]


def test_the_codex_pages_through_the_heroes_and_shows_their_weapons(many):
    many.has(met={"hero.many:smith"})
    many.app.router.push(HoldRoute("codex"))
    many.app.top.tab._open("heroes")

    assert {"Sledge", "Long Tongs", "Locked", "1 / 2"} <= set(many.says().splitlines())


def test_a_hero_who_is_extended_keeps_their_own_perks(crowded, base_content):
    assert hero_kit.own_perks(crowded, "many:smith") == ["perk.many:anvil"]
    assert hero_kit.own_perks(crowded, "warrior") == hero_kit.own_perks(base_content, "warrior")
