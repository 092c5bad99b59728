import pytest

from components.ecs.spawn import spawn
from components.events import FlareStarted
from components.stage import Flask
from systems import FlaskSystem, TriggerSystem
from systems.stage import lighting


@pytest.fixture
def with_perk(arena_with):
    def make(stage="open_field", **fields):
        arena = arena_with({"made": fields}, **({"stage": stage} if stage else {}))
        arena.grant("perk.made")
        arena.run(TriggerSystem)
        return arena

    return make


def defence(**fields):
    return [{"stat": "defence", "op": "add", "value": 10, **fields}]


def on_pick(**action):
    return [{"on": "pick", "do": [action]}]


def step_into_the_dark(arena):
    arena.view.position.x = arena.view.light.front + 10


def take_a_flask(arena):
    spawn(Flask(0, 0, 0))
    arena.run(FlaskSystem)


@pytest.mark.parametrize(
    ("when", "change"),
    [
        ({"in_light": False}, step_into_the_dark),
        ({"carrying": True}, take_a_flask),
        ({"blackout": True}, lambda _: lighting.add_oil(-1)),
        ({"oil_below": 0.2}, lambda arena: lighting.add_oil(0.19 - arena.view.light.oil)),
    ],
)
def test_a_condition_follows_the_light_and_never_holds_off_a_stage(with_perk, when, change):
    assert with_perk(None, modifiers=defence(when=when)).stat("defence") == 0
    arena = with_perk(modifiers=defence(when=when))
    assert arena.stat("defence") == 0

    change(arena)

    assert arena.stat("defence") == 10


def test_mana_and_shield_recover_at_half_the_rate_in_the_dark_but_not_by_a_beacon(stage):
    def rates():
        return [stage.stat("mana_regen"), stage.stat("shield_recharge")]

    lit, beacon = rates(), stage.view.beacons()[0]
    stage.place(beacon.x, beacon.y)
    assert rates() == [rate / 2 for rate in lit] and all(lit)

    beacon.flame = 1
    assert rates() == lit


def test_oil_and_lit_beacons_can_be_counted(with_perk):
    oily = with_perk(modifiers=defence(per="oil"))
    assert oily.stat("defence") == pytest.approx(10 * oily.view.light.oil)

    arena = with_perk(modifiers=defence(per="beacons"), triggers=on_pick(gain="beacons", amount=2))
    assert arena.stat("defence") == 20


@pytest.mark.parametrize(("amount", "oil"), [(5, 1), (-5, 0)])
def test_oil_can_be_given_and_spilt(with_perk, amount, oil):
    assert with_perk(triggers=on_pick(gain="oil", amount=amount)).view.light.oil == oil


def test_flasks_fall_in_the_dark_up_to_their_limit(with_perk):
    view = with_perk(triggers=on_pick(gain="flasks", amount=1000)).view

    assert len({flask.x for flask in view.flasks()}) == view.stage.prizes.most_flasks
    assert all(flask.x > view.light.front for flask in view.flasks())


def test_beacons_can_be_put_out_and_cannot_be_lit_in_a_blackout(with_perk):
    def lit(*actions):
        arena = with_perk(triggers=[{"on": "pick", "do": actions}])
        return sum(beacon.flame for beacon in arena.view.beacons())

    assert lit({"gain": "beacons", "amount": 2}, {"gain": "beacons", "amount": -1}) == 1
    assert lit({"gain": "oil", "amount": -1}, {"gain": "beacons", "amount": 2}) == 0


@pytest.mark.parametrize("gain", ["oil", "flasks", "beacons"])
def test_off_a_stage_a_gain_does_nothing(with_perk, gain):
    view = with_perk(None, triggers=on_pick(gain=gain)).view

    assert (view.light, view.flasks(), view.beacons()) == (None, [], [])


def flare(hero):
    lighting.add_oil(1)
    lighting.pour(hero)


@pytest.mark.parametrize(
    ("on", "cause", "blocks"),
    [
        ("pour", lambda view: lighting.pour(view.hero), [1, 0]),
        ("beacon", lambda view: lighting.light_beacon(view.hero, view.beacons()[0]), [1, 0]),
        ("flare", lambda view: flare(view.hero), [1, 1]),
        ("blackout", lambda _: lighting.add_oil(-1), [1, 1]),
    ],
)
def test_an_event_comes_to_the_hero_who_did_it_or_to_the_whole_party(arena_with, on, cause, blocks):
    perk = {"triggers": [{"on": on, "do": [{"gain": "blocks"}]}]}
    pair = arena_with({"made": perk}, stage="open_field", party=["mage"])
    for hero in pair.heroes:
        pair.grant("perk.made", hero=hero)

    cause(pair.view)
    pair.run(TriggerSystem)

    assert [hero.blocks for hero in pair.view.heroes] == blocks


def test_a_card_sets_off_a_flare_that_cannot_set_off_another(with_perk):
    again = {"on": "flare", "do": [{"gain": "flares"}]}
    arena = with_perk(triggers=[*on_pick(gain="flares"), again])
    arena.play(0.2)
    assert len(arena.told(FlareStarted)) == 1
