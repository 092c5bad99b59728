"""Packs that load can be played."""

from contextlib import closing

import pytest
import tomli_w

from components.checkpoint import Piece, Start
from components.events import MonstersSpawned
from components.units import NEVER
from data.loading import BASE_PACK, load, load_content
from game.testing import Arena
from tests.data.modded_runs import EXAMPLES, MANIFEST, TUTORIAL, crowd, play
from tools.packs.starter import write_starter
from tools.packs.testing.runner import PackTests


@pytest.fixture(scope="module")
def tutorial(tmp_path_factory):
    folder = tmp_path_factory.mktemp("frostbite")
    (folder / "pack.toml").write_text(MANIFEST, "utf-8")
    (folder / "content.toml").write_text("\n".join(TUTORIAL), "utf-8")
    return load([folder])


def test_the_tutorial_loads_and_plays(tutorial):
    result = play(tutorial.content, 600, hero="frostbite:witch", start=Start(wave=2))

    assert not [fault for fault in tutorial.warnings if str(BASE_PACK) not in fault.file]
    assert tutorial.content.hero["warrior"].skills[-1] == "frostbite:icicle"
    assert "greed" not in tutorial.content.perk
    assert result.damage_dealt["skill.frostbite:icicle"] > 0


def test_the_tutorials_own_tests_pass(tutorial):
    tests = PackTests(*tutorial.content.pack_paths)

    assert [tests.run(name) for name in tests.names] == [("passed", "")] * 2


@pytest.mark.slow
def test_the_tutorials_stage_ends_with_its_boss(tutorial):
    fields = {"hero": "frostbite:witch", "stage": "frostbite:ice_cave", "start": Start(wave=2)}

    with Arena(tutorial.content, plain=False, waves=True, **fields) as arena:
        arena.view.hero.invulnerable_until, arena.view.progression.level = NEVER, 1000
        arena.play(25)

        assert "frostbite:yeti" in {one.group.monster for one in arena.told(MonstersSpawned)}


def test_the_tutorials_tower_fires_on_its_map_and_its_gear_counts(tutorial):
    def shot(*gear):
        arena = Arena(tutorial.content, mode="siege", map="frostbite:ice_pass", gear=gear)
        with closing(arena):
            arena.view.position.x, arena.view.position.y = -260, -145
            arena.build("frostbite:spire", 1, 120, 25)
            yeti = arena.spawn("frostbite:yeti", 150, 60)
            arena.play(2)
            return sum(arena.view.damage.dealt.values()), arena.has(yeti, "chilled")

    tusk = Piece(gear="frostbite:tusk", rarity="legendary", affixes=("frostbite:biting",))
    (plain, chilled_before), (biting, chilled) = shot(), shot(tusk)

    assert plain > 0 and biting == pytest.approx(1.15 * plain)
    assert chilled and not chilled_before


def test_the_starter_pack_plays(tmp_path):
    write_starter(tmp_path / "mod")

    result = play(load_content([tmp_path / "mod"]), 600, hero="mod:lamplighter")

    assert result.damage_dealt["skill.mod:ember_fan"] > 0


def test_the_example_packs_play_together(pack):
    horde = pack(tomli_w.dumps(crowd("sporefall:mother_morel")), requires=["sporefall"])
    loaded = load([*EXAMPLES, horde])
    grants = [("skill.tidecaller:maelstrom", 1), ("perk.tidecaller:moon_pearl", 1)]

    result = play(loaded.content, 900, hero="tidecaller:tidecaller", grants=grants)

    assert not [fault for fault in loaded.warnings if str(BASE_PACK) not in fault.file]
    assert result.damage_dealt["skill.tidecaller:maelstrom"] > 0
    assert result.damage_taken["monster.sporefall:mother_morel"] > 0


@pytest.mark.slow
def test_a_modded_run_leaks_nothing_into_the_next(pack, content):
    before = play(content, 400)
    text = (
        "[patch.monster.slime]\nhealth = 1\n[patch.stat.damage]\nbase = 9\n[remove]\nperk = 'greed'"
    )

    modded = play(load_content([*EXAMPLES, pack(text)]), 400)

    assert play(load_content(), 400).state_hash == before.state_hash != modded.state_hash


def test_a_trigger_that_fires_itself_is_bounded(pack):
    text = """
    [skill.echo]
    name = "Echo"
    shape = { kind = "nova", radius = 1000, count = 2 }
    damage = 0.001
    triggers = [{ on = "cast", do = [{ cast = "echo" }] }, { on = "hit", do = [{ cast = "echo" }] }]
    """

    arena = Arena(load_content([pack(text)]), stage="open_field", grants=[("skill.mod:echo", 1)])
    with closing(arena):
        for y in range(-100, 100, 20):
            arena.spawn("slime", 30, y, health=1e6, speed=0)
        arena.play(2.5)
        result = arena.game.result()

    assert result.ticks == 150 and result.damage_dealt["skill.mod:echo"] > 0
