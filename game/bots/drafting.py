"""What a practised player takes, judging by what the cards show."""

from components.choices import Answer, CardOffer, DraftChoice, Drawback
from components.ecs.rng import Rng
from data.schema.cards import SkillDef
from data.schema.fields import RARITIES
from game.run import Run

GOOD_ENOUGH = 2.2
HURT = 0.5
DRAWBACK_COST = 0.06


def draft(run: Run, choice: DraftChoice, rng: Rng) -> Answer:
    appeal = [_appeal(run, card) * rng.between(0.85, 1.15) for card in choice.cards]
    for slot, drawback in enumerate(run.view.drawbacks(choice)):
        appeal[slot] *= _bearable(run, drawback)
    if max(appeal) < GOOD_ENOUGH and choice.free_rerolls:
        return Answer("reroll")
    return Answer("pick", appeal.index(max(appeal)))


def _bearable(run: Run, drawback: Drawback) -> float:
    """Returns the share of a card's appeal that is left. It spreads its drawbacks, and minds most
    those with a tag that the hero avoids."""
    tags, hints = run.content.status[drawback.status].tags, run.content.hero[run.view.hero.id].bot
    dread = 3 if any(tag in tags for tag in hints.avoids) else 1
    return 1 / (1 + DRAWBACK_COST * dread * (drawback.stacks + drawback.held / 2))


def _appeal(run: Run, offer: CardOffer) -> float:
    view, rules, card = run.view, run.content.rules.draft, run.content.cards[offer.key]
    appeal = (1 + 0.3 * RARITIES.index(offer.rarity)) * min(view.synergy(offer.key), 2.0)
    hints = run.content.hero[view.hero.id].bot
    appeal *= 1.5 if any(tag in card.tags for tag in hints.likes) else 1
    appeal *= 0.3 if any(tag in card.tags for tag in hints.avoids) else 1
    if isinstance(card, SkillDef):
        return 100 if card.evolves else max(appeal, 1.5) * 1.7
    held = {tag for key in view.build.levels for tag in run.content.cards[key].tags}
    if any(r.perk == offer.key and not r.perk_held for r in view.recipes()):
        return appeal * 2.5
    if card.synergy_tags and held.isdisjoint(card.synergy_tags):
        return appeal * 0.3
    if rules.defence_tag in card.tags:
        return appeal * (1.8 if view.health.share < HURT else 1.0)
    return appeal * (1.3 if rules.damage_tag in card.tags else 0.9)
