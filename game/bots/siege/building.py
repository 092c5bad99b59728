"""What bots buy in a Siege's pause."""

from collections.abc import Iterator
from typing import NamedTuple

from components.choices import Answer, BuildChoice
from components.ecs.rng import Rng
from game.bots.siege.defence import Defence, PlacedTower
from game.run import Run

WORN = 0.6
"""It repairs once a tower is down to this share of its health."""
NEARLY_BEST = 0.7
"""It settles for what is worth this share of the best, and otherwise saves its scrap."""
PATIENCE = 0.5
"""What scrap that a tower will earn is worth, relative to scrap in hand."""
FIGHTERS_FOR_EACH_EARNER = 3
SWAP_MARGIN = 1.3
"""It pulls a tower down only for one that is this much better a buy than any other."""


class Purchase(NamedTuple):
    answer: Answer
    plot: int
    price: int
    placed: PlacedTower


def build_at_random(run: Run, choice: BuildChoice, rng: Rng) -> Answer:
    plots = range(len(choice.plots))
    wishes = [choice.building(plot, plan) for plot in plots for plan in range(len(choice.plans))]
    wishes += [Answer("repair"), *(Answer("upgrade", plot) for plot in plots)]
    wishes += [
        choice.branching(p, n) for p in plots for n in range(1, len(choice.plots[p].branches))
    ]
    return rng.pick([wish for wish in wishes if run.can(wish)] or [Answer("leave")])


def build_with_care(run: Run, choice: BuildChoice) -> Answer:
    """Repairs, then buys whatever adds most against the forecast for its price, or saves up."""
    if any(plot.health < WORN for plot in choice.plots) and run.can(Answer("repair")):
        return Answer("repair")
    defence = Defence(run, choice)
    offers = list(_purchases(choice, defence))
    swaps = [one for one in _swaps(choice, defence) if run.can(one.answer)]
    worth = {one.answer: defence.gain(one.plot, one.placed) / max(1, one.price) for one in offers}
    waves_left = max(0, (run.view.last_wave or choice.wave + 5) - choice.wave)
    usual = max(worth.values(), default=0)
    for one in _investments(defence, offers, worth):
        had = defence.towers[one.plot].numbers.income if one.plot in defence.towers else 0
        earned = (one.placed.numbers.income - had) * waves_left * PATIENCE
        worth[one.answer] += usual * earned / max(1, one.price)
    for one in swaps:
        gain = defence.gain(one.plot, one.placed) / max(1, one.price) / SWAP_MARGIN
        worth[one.answer] = max(gain, worth.get(one.answer, 0.0))
    least = max(worth.values(), default=0) * NEARLY_BEST * bool(waves_left)
    good = [wish for wish in worth if worth[wish] > 0 and worth[wish] >= least and run.can(wish)]
    return max(good, key=worth.__getitem__, default=Answer("leave"))


def _purchases(choice: BuildChoice, defence: Defence) -> Iterator[Purchase]:
    for index, plot in enumerate(choice.plots):
        if not plot.tower:
            for n, plan in enumerate(choice.plans):
                placed = defence.place(index, plan.tower, 1)
                yield Purchase(choice.building(index, n), index, plan.price, placed)
        elif plot.health and plot.branches:
            for n, branch in enumerate(plot.branches):
                placed = defence.place(index, plot.tower, plot.level + 1, branch.branch)
                yield Purchase(choice.branching(index, n), index, branch.price, placed)
        elif plot.health and plot.upgrade_price is not None:
            placed = defence.place(index, plot.tower, plot.level + 1)
            yield Purchase(Answer("upgrade", index), index, plot.upgrade_price, placed)


def _swaps(choice: BuildChoice, defence: Defence) -> Iterator[Purchase]:
    """What it could afford in the place of a first-level tower from an earlier pause."""
    for index, plot in enumerate(choice.plots):
        if plot.level == 1 and plot.undo_refund is None:
            for plan in (plan for plan in choice.plans if plan.price <= choice.scrap):
                placed = defence.place(index, plan.tower, 1)
                yield Purchase(Answer("dismantle", index), index, plan.price, placed)


def _investments(
    defence: Defence, offers: list[Purchase], worth: dict[Answer, float]
) -> list[Purchase]:
    """Returns the purchases that earn scrap. A new earner gets the worst plot, if any."""
    earners = sum(one.numbers.income > 0 for one in defence.towers.values())
    best_use: dict[int, float] = {}
    for one in offers:
        if one.plot not in defence.towers:
            best_use[one.plot] = max(best_use.get(one.plot, 0.0), worth[one.answer])
    plots = set(defence.towers)
    if best_use and len(defence.towers) - earners >= (earners + 1) * FIGHTERS_FOR_EACH_EARNER:
        plots.add(min(best_use, key=best_use.__getitem__))
    return [one for one in offers if one.placed.numbers.income and one.plot in plots]
