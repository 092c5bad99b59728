"""What every action may ask of its context: where it happens, and how much it may give."""

from components.combat import ActionContext
from systems import feature, party


def places(context: ActionContext) -> tuple[list[float], list[float]]:
    """Returns where the event happened: at each target, or else at the hero."""
    if context.targets is not None:
        return context.targets.x.tolist(), context.targets.y.tolist()
    x, y = party.position(context.hero)
    return [x], [y]


def limited(word: str, amount: float, context: ActionContext) -> float:
    """Returns as much of a gain as features allow. Only what a hero's hits and kills set off grows
    with the crowd, so only that is limited."""
    if amount > 0 and context.targets is not None and not (context.monster or context.on_hero):
        for one in feature.active():
            amount = one.limit_gain(context.hero, word, amount)
    return amount
