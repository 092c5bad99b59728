import pytest

from data.schema.creatures import SpawnDef
from game import ConfigError, Start, make_config
from game.testing import Arena, edited
from systems.waves import wave_plan


def two_stages(content, changes=None, **fields):
    """Adds `other`: the open field with these fields changed."""
    other = content.stage["open_field"].model_copy(update=fields)
    return edited(
        content.model_copy(update={"stage": content.stage | {"other": other}}), changes or {}
    )


def comers(content, waves=range(1, 11), **config):
    arena = Arena(content, **config)
    names = {g.monster for n in waves for groups in wave_plan.arrivals(n) for g in groups}
    arena.close()
    return names


def test_a_monster_that_names_stages_comes_nowhere_else(content):
    content = two_stages(content, {"monster.skeleton": {"spawn": SpawnDef(stages=("other",))}})

    assert "skeleton" in comers(content, stage="other")
    assert "skeleton" not in comers(content, stage="gate_road") | comers(content, mode="siege")
    assert "slime" in comers(content, stage="other") & comers(content, stage="gate_road")


def test_a_stage_that_keeps_to_its_own_fills_the_usual_waves_with_them(content):
    content = two_stages(
        content, {"monster.rat": {"spawn": None}}, only_own=True, monsters=("rat", "gloomling")
    )
    arena = Arena(content, stage="other", waves=True)

    arena.play(9)

    assert {arena.view.bestiary.ids[kind] for kind in arena.view.monsters.kind} == {
        "rat",
        "gloomling",
    }
    assert comers(content, stage="other") == {"rat", "gloomling"}
    arena.close()


def test_its_bosses_take_the_place_of_other_stages_of_their_rank(content):
    content = two_stages(content, bosses=("brood_mother",))

    came = comers(content, range(5, 41, 5), stage="other")

    assert "brood_mother" in came and "hollow_king" not in came


@pytest.mark.parametrize("only_own", [False, True])
def test_a_boss_that_no_stage_lists_joins_a_stages_own(content, only_own):
    monsters = content.monster | {"stranger": content.monster["hollow_king"]}
    content = content.model_copy(update={"monster": monsters})
    content = two_stages(content, bosses=("brood_mother",), only_own=only_own)

    assert ("stranger" in comers(content, range(5, 66, 10), stage="other")) != only_own
    assert "stranger" in comers(content, range(5, 66, 10), stage="gate_road")


def test_a_stage_with_its_own_waves_is_won_at_its_last(content):
    content = two_stages(
        content,
        {
            "rules.waves": {"seconds": 1},
            "wave.gloaming": {"arrivals": 1},
            "mode.survival": {"push_on": False},
        },
        waves=("gloaming",),
    )
    arena = Arena(content, stage="other", waves=True)

    arena.play(2)

    assert (arena.game.outcome, arena.view.waves.number) == ("won", 1)
    assert content.mode_on("horde", "other").clear_wave is None
    with pytest.raises(ConfigError, match="waves 1 to 1"):
        make_config(content, stage="other", start=Start(wave=2))
    arena.close()


def test_a_barred_monsters_share_of_the_horde_goes_to_the_stages_own(content):
    dusk = {"budget": 0, "groups": (), "floor_mix": {"slime": 1000, "bat": 0.001}}
    changes = {"monster.rat": {"spawn": SpawnDef(weight=1000)}, "wave.dusk": dusk}
    content = two_stages(content, changes, only_own=True, monsters=("rat", "bat"))
    arena = Arena(content, stage="other", waves=True)

    arena.play(1)

    assert {arena.view.bestiary.ids[kind] for kind in arena.view.monsters.kind} == {"rat"}
    arena.close()
