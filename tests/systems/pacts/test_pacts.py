from contextlib import closing

import pytest
from hypothesis import given
from hypothesis import strategies as st

from components.choices import ReviveChoice
from components.ecs.world import query
from components.stage import Beacon
from game import BOTS, ConfigError, Replay, Run, Start, is_ranked, make_config, play, verify
from game.profile import challenge_code, read_challenge
from game.testing import Arena, base_content
from systems.draft import pool
from systems.monsters import spawning
from systems.pacts.heat import heat_of
from systems.stage import lighting
from systems.waves import wave_plan

PACTS = base_content().pact
EVERY = {name: pact.ranks for name, pact in PACTS.items()}
some_pacts = st.fixed_dictionaries({}, optional={n: st.integers(1, r) for n, r in EVERY.items()})


def under(pacts, **config):
    return closing(Arena(stage="open_field", pacts=pacts, **config))


def planned(pacts):
    with under(pacts):
        return [group for arrival in wave_plan.arrivals(8) for group in arrival]


def test_fifteen_pacts_add_up_to_every_heat_from_1_to_30(content):
    heats = {0}
    for pact in content.pact.values():
        heats = {heat + pact.heat_at(rank) for heat in heats for rank in range(pact.ranks + 1)}

    assert len(content.pact) == len({pact.icon for pact in content.pact.values()}) == 15
    assert heats == set(range(31))


@pytest.mark.parametrize(
    "pacts",
    [
        {"thick_hides": 2, "fearless": 1},
        ["fearless", ("thick_hides", 2)],
        [(" Thick_Hides ", 2), "FEARLESS", "thick_hides"],
    ],
)
def test_a_config_takes_pacts_in_any_form_and_order(content, pacts):
    assert make_config(content, pacts=pacts).pacts == (("fearless", 1), ("thick_hides", 2))


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"pacts": ["fearles"]}, 'unknown pact "fearles"; did you mean "fearless"'),
        ({"pacts": {"thick_hides": 4}}, "has ranks 1 to 3, not 4"),
        ({"pacts": {"fearless": 2}}, "has only rank 1, not 2"),
        ({"pacts": {"fearless": 0}}, "pacts"),
        ({"pacts": "fearless"}, "pacts"),
        ({"pacts": ["fearless"], "mode": "siege"}, "for a run on a stage"),
        ({"pacts": ["hungry_dark"], "anchored": True}, "anchored stance"),
    ],
)
def test_a_bad_pact_is_refused(content, fields, message):
    with pytest.raises(ConfigError, match=message):
        make_config(content, **fields)


def test_ranked_runs_and_the_daily_have_no_pacts(content):
    ranked = make_config(content, True, pacts=EVERY)

    assert ranked.pacts == make_config(content, mode="daily", pacts=EVERY).pacts == ()
    assert not is_ranked(content, ranked.model_copy(update={"pacts": (("fearless", 1),)}))


@given(some_pacts)
def test_a_challenge_code_keeps_the_pacts(content, pacts):
    config = make_config(content, pacts=pacts, seed=3)

    assert dict(read_challenge(content, challenge_code(content, config)).config.pacts) == pacts


def test_a_run_at_heat_30_replays_and_reports_its_heat(content):
    with Run(content, make_config(content, pacts=EVERY, seed=1)) as run:
        result = play(run, BOTS["skilled"](1), seconds=8)

        assert (result.heat, result.pacts) == (30, EVERY)
        assert verify(content, Replay.of(run)) == result


def test_a_saved_run_leaves_behind_a_pact_that_is_gone(content):
    with Run(content, make_config(content, seed=1)) as run:
        play(run, BOTS["skilled"](1), seconds=0.1)
        config = make_config(content, start=run.checkpoint, pacts={"gone": 1, "thick_hides": 9})

    assert config.pacts == (("thick_hides", 3),)
    assert heat_of(content, [("gone", 1), *config.pacts]) == 3


def test_elite_copies_make_pairs(content):
    def elites(pacts):
        return {len(g.x) for g in planned(pacts) if content.monster[g.monster].rank == "elite"}

    assert (elites([]), elites(["twin_terrors"])) == ({1}, {2})


def test_a_pair_of_elites_carries_the_loot_of_one(content):
    groups = planned(["twin_terrors"])
    pair = next(group for group in groups if content.monster[group.monster].rank == "elite")
    with under(["twin_terrors"]) as arena:
        spawning.spawn_group(pair)
        monsters = arena.view.monsters

        assert monsters.xp.tolist() == [content.rules.loot.ranks["elite"].xp, 0]
        assert monsters.coin_chance.tolist() == [1, 0]


def test_variant_chance_makes_more_groups_variants():
    def variants(pacts):
        return sum(group.variant is not None for group in planned(pacts))

    assert variants({"strange_blood": 2}) >= 2 * variants({}) > 0


@pytest.mark.parametrize(("pacts", "dealt"), [([], True), (["empty_sheath"], False)])
def test_a_lost_skill_slot_keeps_a_third_skill_from_being_dealt(pacts, dealt):
    with under(pacts) as arena:
        arena.grant("skill.fireball")
        arena.grant("skill.lightning")
        hero = arena.view.hero
        kinds = pool.by_kind(hero, arena.content.draft["level"], pool.legal(hero))

        assert bool(kinds["skill"]) == dealt


@pytest.mark.parametrize(("pacts", "offered"), [([], True), (["last_breath"], False)])
def test_without_revives_a_fall_ends_the_run(pacts, offered):
    with under(pacts, start=Start(gold=5000, build=())) as arena:
        arena.hurt(1000)
        arena.play(0.1)

        assert isinstance(arena.choice, ReviveChoice) == offered
        assert arena.game.outcome == (None if offered else "lost")


def test_a_spent_beacon_stays_gone_after_continue(content):
    config = make_config(content, pacts=["cold_ashes"], seed=1)
    with Run(content, config) as run:
        run.enter()
        _, beacon = query(Beacon)[1]
        lighting.light_beacon(run.view.hero, beacon)
        lighting.put_out(beacon)
        play(run, BOTS["skilled"](1), seconds=0.1)
        left, start = [(one.x, one.y) for one in run.view.beacons()], run.checkpoint

    with Run(content, config.model_copy(update={"start": start})) as resumed:
        assert [(one.x, one.y) for one in resumed.view.beacons()] == left
        assert len(left) == 2
