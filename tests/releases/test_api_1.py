"""A program written against release 1's documented API. It is never changed to make it pass."""

import numpy as np
import pytest
from components.store.crowd import Monsters
from components.world import each, maybe, only

import components
import systems
from components import Boss, Health, Hero, PerkHolder, Position, Tower, Velocity
from game import (
    BOTS,
    Answer,
    BuildChoice,
    DraftChoice,
    IllegalAnswer,
    Input,
    OfferChoice,
    Piece,
    PushOnChoice,
    Replay,
    ReviveChoice,
    Run,
    ShopChoice,
    Start,
    is_ranked,
    load_content,
    make_config,
    play,
    read_replay,
    verify,
    write_replay,
)
from game.testing import Arena, edited
from systems.system import System

SYSTEMS = """Adaptive Affliction Aim Blow Boon Build Cast Charge Collision Combo Control Damage
Death Draft Flee Flight Landmark Lantern Level Minion Movement Offer Patch Pickup Recovery Revive
Shop Skill Spawn Spoils Spot Steering Stream Sweep Tactic Telegraph Tower Trigger Upkeep Wave
Wound"""


class MendingSystem(System):
    period = 60

    def run(self, tick: int) -> None:
        monsters = only(Monsters)
        monsters.health[:] = np.minimum(monsters.health + 1, monsters.max_health)


class PacingBot:
    """Knows release 1's six choices and no other."""

    def act(self, run):
        return Input(16 if run.tick % 240 < 120 else -16, 0, run.tick % 90 == 0, True, True, None)

    def choose(self, run):
        choice = run.choice
        if isinstance(choice, DraftChoice):
            return Answer("pick", len(choice.cards) - 1)
        if isinstance(choice, ShopChoice):
            buy = Answer("buy", len(choice.wares) - 1)
            return buy if run.can(buy) else Answer("leave")
        if isinstance(choice, BuildChoice):
            plots = range(len(choice.plots))
            wishes = [choice.building(plot, len(choice.plans) - 1) for plot in plots]
            return next(filter(run.can, wishes), Answer("leave"))
        assert isinstance(choice, ReviveChoice | OfferChoice | PushOnChoice)
        return Answer("leave")


def test_the_example_system(arena):
    hurt = arena.spawn("slime", health=5, max_health=10)
    whole = arena.spawn("slime", health=10)

    arena.run(MendingSystem)

    assert arena.health(hurt) == 6
    assert arena.health(whole) == 10


@pytest.mark.slow
def test_the_example_program():
    content = load_content()
    with Run(content, make_config(content, hero="mage", seed=7)) as run:
        result = play(run, BOTS["skilled"](7), seconds=10)
        assert verify(content, Replay.of(run)) == result


@pytest.mark.slow
@pytest.mark.parametrize(
    "fields",
    [
        {"mode": "survival", "start": Start(wave=6, level=3, gold=300)},
        {"mode": "horde", "anchored": True, "difficulty": "hell", "start": Start(wave=9)},
        {"mode": "siege", "gear": [Piece(gear="ring", rarity="rare")], "start": Start(wave=8)},
    ],
    ids=lambda fields: fields["mode"],
)
def test_its_own_bot_plays_a_run_to_the_end(content, tmp_path, fields):
    config = make_config(content, False, seed=3, **fields)
    with Run(content, config) as run:
        result = play(run, PacingBot())
        write_replay(tmp_path / "run.json", Replay.of(run))
        resumed = config.model_copy(update={"start": run.checkpoint})

    assert result.outcome == run.outcome == "lost"
    assert not is_ranked(content, config)
    assert read_replay(tmp_path / "run.json").result == result
    with Run(content, resumed) as run:
        assert isinstance(run.step(Input()), list)
        with pytest.raises(IllegalAnswer):
            run.answer(Answer("pick", 99))


def test_every_system_and_component_keeps_its_name():
    for name in SYSTEMS.split():
        assert issubclass(getattr(systems, f"{name}System"), systems.System)
    for name in ("Hero", "PerkHolder", "Position", "Velocity", "Health", "Elite", "Rare"):
        assert isinstance(getattr(components, name), type)


def test_the_arena(content):
    arena = Arena(edited(content, {"monster.slime": {"speed": 0}}))
    slime, king = arena.spawn("slime", 30, 0, health=500), arena.spawn("hollow_king", 200, 0)
    arena.grant("perk.execute", 1)
    arena.afflict(slime, "chilled")
    arena.hit(slime, damage=5)
    arena.hurt(10)
    arena.run(systems.DamageSystem, systems.WoundSystem, systems.SweepSystem)

    assert (arena.health(slime), arena.health()) == (495, 90)
    assert arena.alive(slime) and arena.has(slime, "chilled") and arena.stat("attack") == 30
    assert arena.the(PerkHolder).levels == {"perk.execute": 1}
    assert arena.the(Health).current == 90 and arena.the(Position).x == 0
    assert arena.of(arena.hero, Hero) is arena.the(Hero) is only(Hero)
    assert (arena.the(Hero).id, arena.the(Hero).entity) == ("warrior", arena.hero)
    assert (arena.the(Hero).mana, arena.the(Hero).shield) == (arena.stat("max_mana"), 0)
    assert [entity for entity, _ in each(Boss)] == [king] and maybe(Tower) is None

    arena.cast("fireball", at=slime)
    arena.press(move_y=16)
    arena.skip(1)
    arena.play(0.5)

    assert arena.health(slime) < 495 and arena.position()[1] > 0
    assert arena.of(arena.hero, Velocity).y > 0
    assert arena.choice is None and arena.told(tuple)
    arena.close()


def test_the_arena_in_a_siege():
    arena = Arena(mode="siege")
    tower = arena.build("arrow", 2, 10, 20)

    assert (arena.of(tower, Tower).id, arena.of(tower, Tower).level) == ("arrow", 2)
    assert arena.position(tower) == (10, 20)
    arena.close()
