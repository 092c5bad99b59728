"""A stage as a whole: where it applies, its ground, its checkpoints and its invariants."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from components.events import BlackoutChanged
from components.stage import Prizes
from components.units import HALF_WIDTH, NEVER
from game import BOTS, ConfigError, Input, Replay, Run, Start, is_ranked, make_config, play, verify
from game.bots import bots_for
from game.testing import Arena
from systems import checkpoints
from systems.stage import horde, lighting, prizes


def resumed(run):
    start = Start.model_validate_json(run.checkpoint.model_dump_json())
    return Run(run.content, run.config.model_copy(update={"start": start}))


def test_every_mode_but_the_siege_is_played_on_it(content):
    stages = {mode: make_config(content, mode=mode).stage for mode in content.mode}

    assert stages.pop("daily") in content.stage
    assert stages == {
        "survival": "gate_road",
        "horde": "gate_road",
        "versus": "gate_road",
        "siege": None,
        "weekly_siege": None,
    }


def test_the_daily_picks_any_starting_stage_and_is_ranked_there(content):
    configs = [make_config(content, mode="daily", seed=20270101 + day) for day in range(40)]

    assert {config.stage for config in configs} == {
        *("gate_road", "sunken_fen", "frost_pass", "cinder_forge", "ossuary")
    }
    assert all(is_ranked(content, config) for config in configs)
    with pytest.raises(ConfigError, match="siege is not played on a stage"):
        make_config(content, mode="siege", stage="gate_road")
    with pytest.raises(ConfigError, match='did you mean "gate_road"'):
        make_config(content, stage="gate_rode")


def test_the_hero_may_walk_the_whole_field(stage):
    stage.press(move_x=16)

    stage.play(3.5)

    assert HALF_WIDTH - 20 <= stage.position()[0] < HALF_WIDTH


def test_a_checkpoint_keeps_the_oil_the_flasks_the_beacons_and_the_prizes(stage):
    stage.light.oil, stage.view.beacons()[1].flame, stage.the(Prizes).next_at = 0.3, 0.6, 500
    prizes.drop_flask()
    prizes.place_prize("food")
    checkpoints.take(2)

    def state(view):
        marks = [(m.id, m.x, m.y, m.until, m.prize) for m in view.landmarks()]
        return view.light.oil, [(f.x, f.y) for f in view.flasks()], view.beacons(), marks

    with resumed(stage.game) as again:
        assert state(again.view) == state(stage.view)
        assert again.view.light.front == lighting.wanted_front(0.3)
        again.step(Input())
        assert again.checkpoint.carried.stage.next_prize_at == 500


def test_resuming_in_a_blackout_brings_its_flask(stage):
    lighting.add_oil(-1)
    stage.the(Prizes).next_at = 10_000
    checkpoints.take(1)

    with resumed(stage.game) as again:
        play(again, BOTS["idle"](0), 3)

        assert again.view.light.dry_since is not None and again.view.flasks()


def test_a_checkpoint_loses_none_of_the_loot_that_monsters_carry(in_wave):
    arena = in_wave()
    arena.horde.xp_owed, arena.horde.gold_owed = 300, 50
    arena.crowd("slime", 40)
    assert horde.carried_loot()[0] == pytest.approx(300)
    checkpoints.take(2)

    with resumed(arena.game) as again:
        owed, (xp, gold) = again.view.horde, horde.carried_loot()

        assert (owed.xp_owed + xp, owed.gold_owed + gold) == pytest.approx((300, 50))


@pytest.mark.parametrize("options", [{}, {"anchored": True}, {"party": ["warrior"]}])
def test_a_run_replays_and_so_does_its_resumption(content, options):
    config = make_config(content, hero="mage", seed=3, start=Start(wave=2), **options)
    with Run(content, config) as run:
        result = play(run, bots_for(run, BOTS["skilled"]), 4)
        checkpoints.take(3)
        with resumed(run) as again:
            later = play(again, bots_for(again, BOTS["skilled"]), 7)

            assert verify(content, Replay.of(run)) == result
            assert verify(content, Replay.of(again)) == later
    assert result.stages == ["gate_road"] and result.peak_monsters > 0


def test_the_stages_keys_are_kept_in_a_replay(content):
    with Run(content, make_config(content, seed=1)) as run:
        for tick in range(30):
            run.step(Input(cycle_lock=tick % 2 == 0, call_wave=tick % 3 == 0))
        replay = Replay.of(run)

        assert verify(content, replay) == run.result()


CHANGES = st.one_of(
    st.tuples(st.just("oil"), st.floats(-2, 2)),
    st.tuples(st.just("walk"), st.floats(-270, 300)),
    st.tuples(st.sampled_from(["pour", "flask", "beacon", "leech", "chaff"]), st.floats(-300, 300)),
)


@settings(max_examples=15)
@given(st.lists(CHANGES, min_size=5, max_size=15), st.booleans())
def test_whatever_happens_the_light_keeps_its_invariants(changes, anchored):
    arena = Arena(stage="open_field", anchored=anchored)
    view, light, rules = arena.view, arena.view.light, arena.view.stage
    view.hero.invulnerable_until = NEVER
    causes = {
        "oil": lighting.add_oil,
        "walk": lambda x: setattr(view.position, "x", x),
        "pour": lambda _: lighting.pour(view.hero),
        "flask": prizes.drop_flask,
        "beacon": lambda _: light.oil and lighting.light_beacon(view.hero, view.beacons()[0]),
        "leech": lambda x: arena.spawn("oil_leech", x),
        "chaff": lambda x: arena.spawn("gloomling", x),
    }
    with arena.game:
        for what, value in changes:
            causes[what](value)
            arena.play(0.2)

            assert 0 <= light.oil <= 1
            assert -HALF_WIDTH <= light.front <= rules.light.full_front + 1e-9
            assert (light.dry_since is None) == (light.oil > 0)
            assert all(0 <= b.flame <= (light.oil > 0) for b in view.beacons())
            assert sum(flask.carrier is not None for flask in view.flasks()) <= 1
        began = [event.began for event in arena.told(BlackoutChanged)]
        assert began == [index % 2 == 0 for index in range(len(began))]
