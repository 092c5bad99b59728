"""Two heroes share a field, and nothing of one's acts for the other."""

import json

import pytest

from components import Health, Hero, PerkHolder, Position
from components.choices import PendingChoices
from components.hero import DamageLog
from game import (
    BOTS,
    Answer,
    ConfigError,
    DraftChoice,
    Input,
    Replay,
    ReplayError,
    Run,
    Start,
    is_ranked,
    make_config,
    play,
    verify,
)
from game.bots import bots_for
from game.testing import Arena
from systems import AllyDamageSystem, DamageSystem, RecoverySystem, TriggerSystem

PERKS = {
    "strong": {"modifiers": [{"stat": "damage", "value": 1}]},
    "leech": {"modifiers": [{"stat": "life_steal", "op": "add", "value": 0.1}]},
    "bounty": {"triggers": [{"on": "kill", "do": [{"gain": "blocks"}]}]},
    "thorny": {"triggers": [{"on": "hurt", "do": [{"gain": "blocks"}]}]},
    "feeble_ice": {"modifiers": [{"stat": "hold", "op": "override", "value": 0}]},
    "cursed": {"modifiers": [{"stat": "monster_health", "value": 1}]},
}


@pytest.fixture
def pair(arena_with):
    arena = arena_with(PERKS, party=["mage"])
    arena.first, arena.second = arena.heroes
    for hero, y in zip(arena.heroes, (100, -100), strict=True):
        arena.of(hero, Position).y = y
    return arena


def test_one_heros_status_sets_off_anothers_reaction_and_the_result_says_who_did_what():
    arena = Arena(party=["mage"], plain=False, start=Start(build=()))
    soaked, weak = arena.spawn("slime", 300, health=900), arena.spawn("slime", 300, 90, health=1)
    arena.afflict(soaked, "soaked", hero=arena.heroes[0])
    arena.hit(soaked, damage=1, type="cold", hero=arena.heroes[1])
    arena.hit(weak, damage=50, hero=arena.heroes[0])

    arena.run(DamageSystem, TriggerSystem)

    assert arena.has(soaked, "frozen")
    assert [(one.kills, one.reactions) for one in arena.game.result().party] == [(1, 0), (0, 1)]


def test_each_hero_takes_a_weapon_of_their_own(content):
    usual, second = content.hero["mage"].attacks
    config = make_config(content, party=["archer", "mage"], party_weapons=[None, second])

    with Run(content, config) as run:
        assert run.views[2].hero.weapon == second
    assert make_config(content, party=["mage"], party_weapons=[usual]).party_weapons == ()
    with pytest.raises(ConfigError, match="weapon"):
        make_config(content, party=["archer"], party_weapons=[second])


def test_a_perk_counts_for_its_owner_alone(pair):
    pair.grant("perk.strong", hero=pair.second)
    one, other = pair.spawn("slime", health=100), pair.spawn("slime", health=100)
    pair.hit(one, damage=10, hero=pair.first)
    pair.hit(other, damage=10, hero=pair.second)

    pair.run(DamageSystem)

    assert (pair.health(one), pair.health(other)) == (90, 80)
    assert [pair.of(hero, DamageLog).dealt["test.hit"] for hero in pair.heroes] == [10, 20]


@pytest.mark.parametrize(("hitter", "healths"), [(0, [50, 50]), (1, [50, 50.5])])
def test_life_steal_heals_only_a_hero_who_has_it_and_hits(pair, hitter, healths):
    pair.grant("perk.leech", hero=pair.second)
    for hero in pair.heroes:
        pair.of(hero, Health).current = 50
    pair.hit(pair.spawn("slime", health=100), damage=5, hero=pair.heroes[hitter])

    pair.run(DamageSystem, RecoverySystem)

    assert [pair.health(hero) for hero in pair.heroes] == healths


@pytest.mark.parametrize("actor", [0, 1])
def test_triggers_fire_only_on_their_owners_kills_and_hurts(pair, actor):
    pair.grant("perk.bounty", hero=pair.second)
    pair.grant("perk.thorny", hero=pair.second)
    pair.hit(pair.spawn("slime", health=1), damage=5, hero=pair.heroes[actor])
    pair.hurt(10, hero=pair.heroes[actor])

    pair.run(DamageSystem, AllyDamageSystem, TriggerSystem)

    assert [pair.of(hero, Hero).blocks for hero in pair.heroes] == [0, 2 * actor]
    assert pair.health(pair.heroes[actor]) == 90 and pair.health(pair.heroes[1 - actor]) == 100


def test_burning_belongs_to_the_hero_who_lit_it(pair):
    pair.grant("perk.strong", hero=pair.second)
    slimes = [pair.spawn("slime", 300, y, health=100, speed=0) for y in (50, -50)]
    for slime, hero in zip(slimes, pair.heroes, strict=True):
        pair.afflict(slime, "burning", hero=hero)

    pair.play(1)

    assert [pair.of(hero, DamageLog).dealt["status.burning"] for hero in pair.heroes] == [12, 24]


def test_a_freeze_stops_a_monster_by_the_perks_of_the_hero_who_gave_it(pair):
    pair.grant("perk.feeble_ice", hero=pair.first)
    slimes = [pair.spawn("slime", 200, y) for y in (100, -100)]
    for slime, hero in zip(slimes, pair.heroes, strict=True):
        pair.afflict(slime, "frozen", hero=hero)

    pair.play(1)

    assert [pair.position(slime)[0] < 190 for slime in slimes] == [True, False]


def test_summons_and_returning_shots_keep_to_their_owner(pair):
    pair.cast("spirit_wolves", hero=pair.second)

    pair.play(2)

    assert pair.view.minions()
    assert all(pair.position(entity)[1] < -50 for entity, _ in pair.view.minions())


def test_each_hero_moves_by_their_own_input_and_monsters_go_for_the_nearest(pair):
    slimes = [pair.spawn("slime", 100, y) for y in (60, -60)]
    pair.press(move_x=-16, hero=pair.second)

    pair.play(0.5)

    assert [round(pair.position(hero)[0]) for hero in pair.heroes] == [0, -50]
    assert [pair.view.monsters.target[pair.view.monsters.row(s)] for s in slimes] == pair.heroes


def test_the_worlds_stats_count_a_difficulty_once_and_any_heros_curse(arena_with):
    alone, party = (
        arena_with(difficulty="hell"),
        arena_with(PERKS, difficulty="hell", party=["mage"]),
    )
    usual = alone.stat("monster_health")
    assert party.stat("monster_health") == usual > 1

    party.grant("perk.cursed", hero=party.heroes[1])

    assert [party.stat("monster_health", hero) for hero in party.heroes] == [2 * usual] * 2
    assert "monster_health" not in party.game.views[1].sheet.modifiers


def test_a_level_gives_each_hero_a_draft_of_their_own(pair):
    pair.view.progression.xp = 100
    pair.play(0.2)
    hands = [pair.of(hero, PendingChoices).open for hero in pair.heroes]
    assert all(isinstance(hand, DraftChoice) for hand in hands)

    pair.answer(Answer("pick"), seat=1)

    assert pair.choice == hands[0] and not pair.game.can(Answer("pick"), seat=1)
    assert [pair.of(h, PerkHolder).picks for h in pair.heroes] == [[], [hands[1].cards[0].key]]


def test_a_fallen_hero_is_out_of_the_fight_and_the_run_ends_with_the_last(pair):
    pair.hurt(500, hero=pair.first)
    pair.press(move_x=16, hero=pair.first)
    slime = pair.spawn("slime", 100, 100)
    pair.play(1)

    assert pair.game.outcome is None and pair.position(pair.first)[0] < 5
    assert pair.view.monsters.target[pair.view.monsters.row(slime)] == pair.second

    pair.hurt(500, hero=pair.second)
    pair.play(1)

    assert pair.game.outcome == "lost"


@pytest.mark.slow
@pytest.mark.parametrize("mode", ["survival", "siege"])
def test_a_party_of_bots_replays_and_resumes(content, mode):
    config = make_config(content, mode=mode, seed=4, party=["mage", "archer"], start=Start(wave=3))
    with Run(content, config) as run:
        result = play(run, bots_for(run, BOTS["skilled"]), 25)
        replay, saved = Replay.of(run), json.loads(run.checkpoint.model_dump_json())

    assert [hero.hero for hero in result.party] == ["warrior", "mage", "archer"]
    assert all(hero.damage_dealt for hero in result.party)
    assert verify(content, Replay.model_validate_json(replay.model_dump_json())) == result
    with Run(content, make_config(content, **config.model_dump() | {"start": saved})) as again:
        builds = [saved["build"], *(hero["build"] for hero in saved["carried"]["party"])]
        assert [set(view.build.levels) for view in again.views] == [set(dict(b)) for b in builds]
    replay.play["party_inputs"].pop()
    with pytest.raises(ReplayError, match="number of heroes"):
        verify(content, replay)


def test_a_party_is_ranked_outside_the_daily_has_at_most_four_heroes_and_needs_an_input_each(
    content,
):
    assert is_ranked(content, make_config(content, ranked=True, party=["mage"]))
    assert not is_ranked(content, make_config(content, mode="daily", party=["mage"]))
    with pytest.raises(ConfigError, match="party"):
        make_config(content, party=["mage"] * 4)
    with pytest.raises(ValueError, match="2 heroes"):
        Arena(party=["mage"]).game.step_party([Input()])
