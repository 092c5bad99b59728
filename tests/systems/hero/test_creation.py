import pytest

from data.schema.effects import Trigger
from game import Run, make_config
from game.testing import Arena, edited

RICH = {
    "triggers": (Trigger.model_validate({"on": "pick", "do": [{"gain": "gold", "amount": 500}]}),)
}


@pytest.mark.parametrize(
    ("key", "config"),
    [
        ("hero.mage", {"hero": "mage"}),
        ("mode.horde", {"mode": "horde"}),
        ("difficulty.hard", {"difficulty": "hard"}),
        ("mutator.giants", {"mutators": ["giants"]}),
        ("innate.combo", {}),
        ("gear.ring", {"mode": "siege", "gear": [{"gear": "ring"}]}),
    ],
)
def test_what_a_hero_starts_with_fires_pick_once_and_not_again_on_resuming(content, key, config):
    rich = edited(content, {key: RICH})
    arena = Arena(rich, plain=False, waves=True, **config)
    arena.play(0.1)

    with Run(rich, make_config(rich, start=arena.game.checkpoint, **config)) as resumed:
        assert arena.view.progression.gold == resumed.view.progression.gold == 500


def test_a_set_and_a_status_fire_pick_as_they_are_gained(content):
    name, bonus = next(iter(content.set.items()))
    arena = Arena(edited(content, {f"set.{name}": RICH, "status.lucky": RICH}))

    for key in (*bonus.pieces, "status.lucky", "status.lucky", "status.clutch"):
        arena.grant(key)
    arena.play(0.1)

    assert arena.view.progression.gold == 1000
