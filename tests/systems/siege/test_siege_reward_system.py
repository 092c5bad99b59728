import pytest

from components.events import GearFound
from game.testing import Arena, edited
from systems import DeathSystem, SiegeRewardSystem


def scrap_for(siege, *monster, **columns):
    before = siege.view.siege.scrap
    siege.spawn(*monster, health=0, **columns)
    siege.play(1 / 60)
    return siege.view.siege.scrap - before


def test_a_kill_pays_by_rank_and_cost_but_summons_and_swarms_add_nothing(siege):
    scrap, ghoul = siege.content.rules.siege.scrap, siege.content.monster["ghoul"]

    assert scrap_for(siege, "ghoul") == pytest.approx(scrap["normal"] * ghoul.cost)
    assert scrap_for(siege, "dread_knight") == pytest.approx(scrap["elite"])
    assert scrap_for(siege, "slime", variant="swarm") == pytest.approx(scrap["normal"] / 5)
    assert scrap_for(siege, "slime", summoner=99) == 0


def test_a_boss_drops_gear_and_at_times_its_own_legendary(content):
    arena = Arena(edited(content, {"rules.gear": {"named_chance": 1}}), mode="siege")
    boss = next(gear.boss for gear in content.gear.values() if gear.boss)
    arena.spawn(boss, health=0)
    arena.spawn("slime", health=0)

    arena.run(DeathSystem, SiegeRewardSystem)

    plain, named = arena.view.siege.loot
    assert [event.piece for event in arena.told(GearFound)] == [plain, named]
    assert (content.gear[plain.gear].boss, content.gear[named.gear].boss) == (None, boss)
    assert named.rarity == "legendary"


def test_a_legendary_that_is_due_comes_once_and_from_a_boss(content):
    arena, named = Arena(mode="siege", legendary_due=True), []
    for monster in ("dread_knight", "hollow_king", "hollow_king"):
        arena.spawn(monster, health=0)
        arena.play(1 / 60)
        named.append(sum(content.gear[piece.gear].named for piece in arena.view.siege.loot))

    assert named == [0, 1, 1]


def test_survival_has_no_spoils(arena):
    arena.spawn("hollow_king", health=0)

    arena.run(DeathSystem, SiegeRewardSystem)

    assert not arena.told(GearFound)
