"""Reads what an `expect` step names, and compares it."""

from collections.abc import Callable, Sequence
from math import dist
from typing import cast

from components.choices import DraftChoice
from components.draft import PerkHolder
from components.hero import DamageLog
from components.relics import Relics
from components.stats import ActiveEffects
from components.units import TICKS_PER_SECOND
from data.schema.pack_tests import ExpectStep
from data.schema.stats import Stat
from systems.stats import conditions
from tools.packs.testing.playing import PlayedTest, StepError


def check(test: PlayedTest, step: ExpectStep) -> None:
    """Raises `StepError`, with what was expected and what was got."""
    values = _READINGS.get(step.expect, _stat_or_measure)(test, step)
    if all(_fits(value, step) for value in values):
        return
    subject = f'{step.expect} of "{step.of}"' if step.of else step.expect
    got = ", ".join(f"{value:.6g}" for value in values[:12]) + ", ..." * (len(values) > 12)
    moment = f"at {test.arena.game.tick / TICKS_PER_SECOND:.2f} s"
    halt = f", when {test.halt()}" if test.halt() else ""
    raise StepError(f"expected {subject} to be {_wanted(step)}, got {got} ({moment}{halt})")


def _fits(value: float, step: ExpectStep) -> bool:
    return (
        (step.is_ is None or abs(value - step.is_) <= step.within)
        and (step.above is None or value > step.above)
        and (step.below is None or value < step.below)
    )


def _wanted(step: ExpectStep) -> str:
    margin = f" ± {step.within:g}" if "within" in step.model_fields_set else ""
    parts = [] if step.is_ is None else [f"{step.is_:g}{margin}"]
    bounds = {"above": step.above, "below": step.below}
    parts += [f"{word} {bound:g}" for word, bound in bounds.items() if bound is not None]
    return " and ".join(parts)


def _who(step: ExpectStep) -> str:
    return step.of or "hero"


def _stat_or_measure(test: PlayedTest, step: ExpectStep) -> list[float]:
    hero = test.hero(_who(step))
    if conditions.is_measure(step.expect):
        return [conditions.measure(hero, step.expect)]
    return [test.arena.stat(cast(Stat, step.expect), hero.entity)]


def _healths(test: PlayedTest, step: ExpectStep) -> list[float]:
    arena = test.arena
    return [
        max(0.0, arena.health(one)) if test.is_ally(one) or arena.alive(one) else 0.0
        for one in test.named(_who(step))
    ]


def _places(test: PlayedTest, step: ExpectStep) -> list[tuple[float, float]]:
    return [test.arena.position(one) for one in test.present(_who(step))]


def _status(test: PlayedTest, step: ExpectStep) -> list[float]:
    if test.is_hero(_who(step)):
        effect = test.hero(_who(step)).get(ActiveEffects).active.get(f"status.{step.status}")
        return [effect.stacks if effect else 0]
    return [sum(test.arena.has(one, str(step.status)) for one in test.monsters(_who(step)))]


def _count(names: Sequence[str], wanted: str | None) -> list[float]:
    return [names.count(wanted) if wanted else len(names)]


def _monsters(test: PlayedTest, step: ExpectStep) -> list[float]:
    view = test.arena.view
    kinds = view.monsters.kind[view.monsters.dead == 0]
    return _count([view.bestiary.ids[kind] for kind in kinds], step.monster)


def _shots(test: PlayedTest, step: ExpectStep) -> list[float]:
    view = test.arena.view
    return _count([view.spells[index].id for index in view.shots.spell], step.skill)


def _ground_effects(test: PlayedTest, step: ExpectStep) -> list[float]:
    return _count([one.cast.spell.id for one in test.arena.view.ground_effects()], step.skill)


def _pickups(test: PlayedTest, step: ExpectStep) -> list[float]:
    ids = list(test.arena.content.pickup)
    return _count([ids[kind] for kind in test.arena.view.pickups.kind], step.pickup)


def _casts(test: PlayedTest, step: ExpectStep) -> list[float]:
    casters = test.named(step.of) if step.of else None
    casts = test.casts.elements()
    return _count([skill for skill, by in casts if not casters or by in casters], step.skill)


def _damage_dealt(test: PlayedTest, step: ExpectStep) -> list[float]:
    dealt = test.hero(_who(step)).get(DamageLog).dealt
    return [dealt.get(step.source, 0.0) if step.source else sum(dealt.values())]


def _cards(test: PlayedTest, step: ExpectStep) -> list[float]:
    choice = test.arena.game.for_seat(test.hero(_who(step)).seat).choice
    keys = [card.key for card in choice.cards] if isinstance(choice, DraftChoice) else []
    cards = test.arena.content.cards
    return _count([key for key in keys if not step.tag or step.tag in cards[key].tags], step.card)


def _held(test: PlayedTest, step: ExpectStep) -> list[float]:
    hero = test.hero(_who(step))
    levels = hero.get(PerkHolder).levels | {f"relic.{name}": 1 for name in hero.get(Relics).held}
    return [levels.get(str(step.card), 0)]


_READINGS: dict[str, Callable[[PlayedTest, ExpectStep], list[float]]] = {
    "health": _healths,
    "alive": lambda test, step: [sum(health > 0 for health in _healths(test, step))],
    "x": lambda test, step: [x for x, _ in _places(test, step)],
    "y": lambda test, step: [y for _, y in _places(test, step)],
    "distance": lambda test, step: [dist(at, test.arena.position()) for at in _places(test, step)],
    "status": _status,
    "monsters": _monsters,
    "shots": _shots,
    "ground_effects": _ground_effects,
    "pickups": _pickups,
    "casts": _casts,
    "damage_dealt": _damage_dealt,
    "cards": _cards,
    "held": _held,
    "soldiers": lambda test, _: [
        sum(test.arena.health(one) > 0 for one, _ in test.arena.view.soldiers())
    ],
    "flasks": lambda test, _: [len(test.arena.view.flasks())],
}
