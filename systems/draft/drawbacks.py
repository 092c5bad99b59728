"""The statuses that some heroes must take with each pick."""

from components.choices import DraftChoice, Drawback
from components.draft import PerkHolder
from components.ecs.rng import RngStreams
from components.ecs.world import resource
from components.hero import Hero
from components.stats import ActiveEffects
from data.content import Content
from data.schema.fields import RARITIES
from systems.combat import statuses


def of_hand(hero: Hero, choice: DraftChoice) -> list[Drawback]:
    """Returns one for each card, or none. They follow from the seed and the picks so far, so a
    reroll, a banish or a resumed run finds them in the same places."""
    content = resource(Content)
    kind = content.hero[hero.id]
    if not kind.drawbacks or content.draft[choice.draft].cards == "curses":
        return []
    rng = resource(RngStreams).stream(f"drawbacks {hero.seat}", len(hero.get(PerkHolder).picks))
    order = rng.sample(kind.drawbacks, len(kind.drawbacks))
    found = []
    for place, card in enumerate(choice.cards):
        name = order[place % len(order)]
        stacks = kind.drawback_stacks[RARITIES.index(card.rarity)]
        held = hero.get(ActiveEffects).stacks(name)
        found.append(Drawback(name, min(stacks, content.status[name].max_stacks), held))
    return found


def take(hero: Hero, choice: DraftChoice, slot: int) -> None:
    """Gives the hero the drawback of the card that they pick, if it has one."""
    if drawbacks := of_hand(hero, choice):
        name, stacks, _ = drawbacks[slot]
        statuses.apply_to_hero(hero, name, resource(Content).status[name].seconds, stacks)


def count(hero: Hero) -> float:
    return sum(map(hero.get(ActiveEffects).stacks, resource(Content).hero[hero.id].drawbacks))
