"""A mistake in a call to the public API is told its cause."""

import pytest

from game import (
    ConfigError,
    Input,
    Replay,
    ReplayError,
    Run,
    load_content,
    make_config,
    read_replay,
    write_replay,
)
from game.testing import Arena, edited

MISSPELT = {
    "slime": lambda arena: arena.spawn("slim"),
    "execute": lambda arena: arena.grant("perk.exekute"),
    "perk": lambda arena: arena.grant("execute"),
    "fireball": lambda arena: arena.cast("firebal"),
    "arrow": lambda arena: arena.build("arow"),
    "burning": lambda arena: arena.afflict(arena.spawn("slime"), "burnin"),
    "chilled": lambda arena: arena.has(arena.hero, "chiled"),
    "damage": lambda arena: arena.stat("damag"),
    "wolf": lambda arena: edited(arena.content, {"monster.wolff": {"speed": 0}}),
    "speed": lambda arena: edited(arena.content, {"monster.slime": {"sped": 0}}),
}


@pytest.mark.parametrize("meant", MISSPELT)
def test_a_misspelt_name_is_refused_with_the_real_one(arena, meant):
    with pytest.raises(ConfigError, match=rf"^unknown .*\b{meant}\b"):
        MISSPELT[meant](arena)


def test_a_monster_that_is_gone_has_no_health(arena):
    slime = arena.spawn("slime", health=5)

    arena.hit(slime, damage=10)
    arena.play(0.1)

    assert arena.health(slime) == 0


def test_a_closed_arena_says_so():
    with Arena() as arena:
        arena.play(0.05)

    with pytest.raises(RuntimeError, match="the run is closed"):
        arena.play(0.05)


def test_one_path_is_not_taken_for_a_list_of_packs():
    with pytest.raises(TypeError, match=r"write \['frostbite'\]"):
        load_content("frostbite")


def test_a_replay_takes_a_path_as_text_and_refuses_an_input_out_of_range(content, tmp_path):
    with Run(content, make_config(content, seed=1)) as run:
        run.step(Input(move_x=16))
        write_replay(str(tmp_path / "run.json"), Replay.of(run))
        assert read_replay(str(tmp_path / "run.json")).result == run.result()

        run.step(Input(move_x=100))
        with pytest.raises(ReplayError, match="less than or equal to 16"):
            Replay.of(run)
