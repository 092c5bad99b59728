"""Passes an answer to the feature whose choice is open."""

from components.choices import Answer, Choice, PendingChoices
from components.ecs.world import resource
from components.hero import Hero
from data.content import Content
from systems import feature, party
from systems.combat import hero_health
from systems.feature import ChoiceRules


def allowed(hero: Hero, answer: Answer) -> bool:
    choice = hero.get(PendingChoices).open
    return choice is not None and _rules_of(choice).allows(hero, choice, answer)


def give(hero: Hero, answer: Answer) -> None:
    pending = hero.get(PendingChoices)
    choice, pending.open = pending.open, None
    assert choice
    pending.open = _rules_of(choice).apply(hero, choice, answer)
    # The whole party has been paused, and needs a moment to find the fight again.
    for paused in party.heroes():
        hero_health.make_invulnerable(paused, resource(Content).rules.hero.grace)


def _rules_of(choice: Choice) -> ChoiceRules:
    kind = type(choice)
    return next(one.choices[kind] for one in feature.active() if kind in one.choices)
