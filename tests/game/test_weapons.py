import pytest

from game import ConfigError, Run, load_content, make_config
from game.profile.challenge_codes import challenge_code, read_challenge
from game.testing import Arena, edited


@pytest.fixture(scope="module")
def armed(content):
    return edited(content, {"hero.warrior": {"weapons": ("sword", "longbow")}})


def attack_of(view):
    return next(slot.spell.id for slot in view.skills.slots if slot.spell.role == "attack")


def test_the_first_hero_takes_the_chosen_weapon_and_the_others_their_usual_one(armed):
    with Run(armed, make_config(armed, weapon=" LongBow", party=["warrior"])) as run:
        assert [attack_of(view) for view in run.views] == ["longbow", "sword"]


def test_another_heros_weapon_is_refused(armed):
    with pytest.raises(ConfigError, match=r'unknown weapon "arcane_bolt".*sword'):
        make_config(armed, weapon="arcane_bolt")


def test_a_challenge_code_keeps_the_weapon(armed):
    code = challenge_code(armed, make_config(armed, weapon="longbow"))

    assert read_challenge(armed, code).config.weapon == "longbow"


def test_a_weapons_triggers_count_for_its_hero(armed):
    coins = {"on": "dash", "do": [{"gain": "gold", "amount": 7}]}
    bow = type(armed.skill["longbow"]).model_validate(
        armed.skill["longbow"].model_dump(exclude_defaults=True, by_alias=True)
        | {"shape": {"kind": "projectile"}, "triggers": [coins]}
    )
    arena = Arena(edited(armed, {"skill.longbow": dict(bow)}), plain=False, weapon="longbow")

    arena.press(dash=True)
    arena.play(0.1)

    assert arena.view.progression.gold == 7


def test_a_basic_attack_replaces_inherited_weapons_and_weapons_an_inherited_attack(tmp_path):
    (tmp_path / "pack.toml").write_text('id = "p"\nname = "P"\nversion = "1.0.0"\nformat = 1')
    (tmp_path / "heroes.toml").write_text(
        '[hero.one]\nextends = "warrior"\nname = "One"\nbasic_attack = "mace"\n'
        '[hero.two]\nextends = "one"\nname = "Two"\nweapons = ["longbow", "sword"]'
    )

    heroes = load_content([tmp_path]).hero

    assert (heroes["p:one"].attacks, heroes["p:two"].attacks) == (("mace",), ("longbow", "sword"))
