"""What each step of a test does."""

from typing import assert_never

import esper

from components.choices import Answer, DraftChoice, ShopChoice
from components.config import Input
from components.ecs.handles import Health, Position
from components.ecs.spawn import spawn
from components.ecs.world import query
from components.hero import Controls, Hero
from components.loot import Landmark
from components.relics import Relics
from components.stage import Flask, Light
from components.units import NEVER, TICKS_PER_SECOND
from data.schema import pack_tests as schema
from data.schema.fields import COUNTER_PREFIX
from game import IllegalAnswer
from systems import party
from systems.combat import statuses
from systems.counters import counter_values
from systems.draft.owned_cards import top_grant
from systems.loot import landmarks
from systems.stage import lighting
from systems.stats import stat_sheet
from tools.packs.testing.expectations import check
from tools.packs.testing.playing import PlayedTest, StepError

ONE_TICK = 1 / TICKS_PER_SECOND


def do(test: PlayedTest, step: schema.Step) -> None:
    """Raises `StepError`."""
    # The game refreshes these only every few ticks, and a step should see what the last one did.
    for hero in test.arena.view.heroes:
        stat_sheet.refresh_conditionals(hero)
    match step:
        case schema.GrantStep():
            _grant(test, step)
        case schema.SpawnStep():
            _spawn(test, step)
        case schema.BuildStep():
            _build(test, step)
        case schema.PlaceStep():
            _place(test, step)
        case schema.SetStep():
            _set(test, step)
        case schema.PressStep():
            _press(test, step)
        case schema.CastStep():
            _cast(test, step)
        case schema.HitStep():
            _hit(test, step)
        case schema.HurtStep():
            _hurt(test, step)
        case schema.ApplyStep():
            _apply(test, step)
        case schema.VisitStep():
            _visit(test, step)
        case schema.AnswerStep():
            _answer(test, step)
        case schema.WaitStep():
            test.play(step.wait)
        case schema.ExpectStep():
            check(test, step)
        case _:
            assert_never(step)


def _grant(test: PlayedTest, step: schema.GrantStep) -> None:
    arena = test.arena
    if (card := arena.content.cards.get(step.grant)) and step.level > top_grant(card):
        raise StepError(f"{step.grant} has levels 1 to {top_grant(card)}, not {step.level}")
    if step.grant.startswith(("gear.", "affix.")) and not arena.view.siege:
        raise StepError("gear and affixes need the mode of a Siege")
    arena.grant(step.grant, step.level, test.hero(step.to).entity)


def _spawn(test: PlayedTest, step: schema.SpawnStep) -> None:
    if step.name in test.names:
        raise StepError(f'somebody is already called "{step.name}"')
    columns = step.model_dump(include={"health", "speed", "defence", "xp"}, exclude_none=True)
    places = [(step.x + n * step.gap_x, step.y + n * step.gap_y) for n in range(step.count)]
    spawned = [test.arena.spawn(step.spawn, x, y, step.variant, **columns) for x, y in places]
    if step.name:
        test.names[step.name] = spawned
        test.names |= {f"{step.name}.{n}": [one] for n, one in enumerate(spawned, 1)}


def _build(test: PlayedTest, step: schema.BuildStep) -> None:
    kind = test.arena.content.tower[step.build]
    if not test.arena.view.siege:
        raise StepError('towers need the mode of a Siege. Add mode = "siege" to the test')
    if step.level > len(kind.prices):
        raise StepError(f"{step.build} has levels 1 to {len(kind.prices)}, not {step.level}")
    if step.branch and step.branch not in kind.branches:
        raise StepError(f"{step.build} has the branches: {', '.join(kind.branches) or 'none'}")
    if step.name in test.names:
        raise StepError(f'somebody is already called "{step.name}"')
    entity = test.arena.build(step.build, step.level, step.x, step.y, step.branch)
    if step.name:
        test.names[step.name] = [entity]


def _place(test: PlayedTest, step: schema.PlaceStep) -> None:
    for entity in test.present(step.place):
        position = test.arena.of(entity, Position)
        position.x, position.y = step.x, step.y


def _set(test: PlayedTest, step: schema.SetStep) -> None:
    view = test.arena.view
    match step.set:
        case "health":
            for entity in test.present(step.of):
                test.arena.of(entity, Health).current = step.value
        case "mana" | "shield":
            setattr(test.hero(step.of), step.set, step.value)
        case "gold":
            view.progression.gold = step.value
        case key if key.startswith(COUNTER_PREFIX):
            name, hero = key.removeprefix(COUNTER_PREFIX), test.hero(step.of)
            counter_values.add(name, hero, step.value - counter_values.value(name, hero))
        case _ if not view.light:
            raise StepError('there is no lantern. Give the test a "stage"')
        case "oil":
            lighting.add_oil(step.value - test.arena.the(Light).oil)
        case "flasks":
            _set_flask(test.hero(step.of), step.value > 0, view.clock.tick)


def _set_flask(hero: Hero, carries: bool, tick: int) -> None:
    for entity, flask in list(query(Flask)):
        if flask.carrier is hero:
            esper.delete_entity(entity, immediate=True)
    if carries:
        spawn(Flask(*party.position(hero), tick, hero))


def _press(test: PlayedTest, step: schema.PressStep) -> None:
    controls = test.hero(step.by).get(Controls)
    if step.press == "move":
        controls.input = Input.moving(step.x, step.y)
        return
    held = controls.input
    controls.input = held._replace(**{step.press: True})  # type: ignore[arg-type]
    test.play(ONE_TICK)
    controls.input = held


def _cast(test: PlayedTest, step: schema.CastStep) -> None:
    if test.is_hero(step.by):
        target = test.monsters(step.at)[0] if step.at else None
        test.arena.cast(step.cast, step.level, at=target, hero=test.hero(step.by).entity)
    elif step.at:
        raise StepError('a monster aims at its own target. Leave out "at"')
    else:
        for monster in test.monsters(step.by):
            test.arena.cast(step.cast, by=monster)
    test.play(ONE_TICK)


def _hit(test: PlayedTest, step: schema.HitStep) -> None:
    hero, monsters = test.hero(step.by).entity, test.monsters(step.hit)
    test.arena.hit(*monsters, damage=step.damage, type=step.type, role=step.role, hero=hero)
    test.play(ONE_TICK)


def _hurt(test: PlayedTest, step: schema.HurtStep) -> None:
    attacker = test.monsters(step.by)[0] if step.by else 0
    test.arena.hurt(step.damage, attacker, test.hero(step.hurt).entity)
    test.play(ONE_TICK)


def _apply(test: PlayedTest, step: schema.ApplyStep) -> None:
    own_seconds = test.arena.content.status[step.apply].seconds
    seconds = own_seconds if step.seconds is None else step.seconds
    if test.is_hero(step.to):
        statuses.apply_to_hero(test.hero(step.to), step.apply, seconds, step.stacks)
        return
    for monster in test.monsters(step.to):
        test.arena.afflict(monster, step.apply, seconds)


def _visit(test: PlayedTest, step: schema.VisitStep) -> None:
    hero, tick = test.hero(step.by), test.arena.game.tick
    hero.get(Relics).offered = step.relic
    landmarks.open_landmark(hero, spawn(Landmark(step.visit, *party.position(hero), tick, NEVER)))
    test.play(ONE_TICK)


def _answer(test: PlayedTest, step: schema.AnswerStep) -> None:
    if not (choice := test.arena.choice):
        raise StepError("no choice is open")
    slot = step.slot
    if step.card:
        shown = choice.cards if isinstance(choice, DraftChoice | ShopChoice) else ()
        dealt = [card.key for card in shown]
        if step.card not in dealt:
            raise StepError(f"{step.card} was not dealt. Dealt: {', '.join(dealt) or 'nothing'}")
        slot = dealt.index(step.card)
    try:
        test.arena.answer(Answer(step.answer, slot))
    except IllegalAnswer:
        raise StepError(f'the open {type(choice).__name__} refuses "{step.answer}"') from None
