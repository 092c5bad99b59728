"""Says how likely each rarity and each card is."""

from collections.abc import Iterable

from components.config import RunConfig
from components.draft import PerkHolder
from components.ecs.world import resource
from components.hero import Hero
from components.loot import Progression
from data.content import Content
from data.schema.cards import CardDef
from data.schema.fields import RARITIES, Rarity
from systems.draft import owned_cards, synergy
from systems.maths import compound
from systems.stats.stat_values import stat
from systems.waves import wave_progress


def rarity_odds(hero: Hero) -> dict[Rarity, float]:
    rules, level = resource(Content).rules.draft, resource(Progression).level
    late = max(0, (level - rules.late_level) // 10 + 1)
    luck = (1 + rules.drift * (level - 1) + rules.late_drift * late) * stat(hero, "luck")
    return {rarity: rules.rarities[rarity] * compound(luck, n) for n, rarity in enumerate(RARITIES)}


def card_weights(hero: Hero, keys: Iterable[str]) -> dict[str, float]:
    content = resource(Content)
    rules, tags = content.rules.draft, owned_cards.tags(hero)
    themes = {tag for key in owned_cards.owned(hero) for tag in content.cards[key].tags}
    themes.difference_update(rules.broad_tags)
    opposed = {tag for key in owned_cards.owned(hero) for tag in content.cards[key].works_against}
    catalysts, boss, stuck = _catalysts(hero), wave_progress.boss_is_near(), is_dead_end(hero)
    build = content.build.get(resource(RunConfig).suggested or "")
    suggested = build.cards if build else ()

    def weight(key: str, card: CardDef) -> float:
        # A skill that is never dealt as new can still be upgraded by the hero who starts with it.
        value = card.weight or 1.0
        if not themes.isdisjoint(card.tags):
            value *= rules.tag_bias
        if key in catalysts:
            value *= rules.catalyst_bias
        elif card.synergy_tags and tags.isdisjoint(card.synergy_tags):
            value *= rules.soft_lock
        if not (tags.isdisjoint(card.works_against) and opposed.isdisjoint(card.tags)):
            value *= rules.against_bias
        if key in suggested:
            value *= rules.suggested_bias
        if boss and rules.defence_tag in card.tags:
            value *= rules.defence_bias
        if stuck and any(tag in card.tags for tag in rules.remedy_tags):
            value *= rules.remedy_bias
        return value

    return {key: weight(key, content.cards[key]) for key in keys}


def is_dead_end(hero: Hero) -> bool:
    content, picks = resource(Content), hero.get(PerkHolder).picks
    rules = content.rules.draft
    if len(picks) + 1 < rules.dead_end_from:
        return False
    damage, defence = (
        sum(tag in content.cards[key].tags for key in picks)
        for tag in (rules.damage_tag, rules.defence_tag)
    )
    return (
        max(damage, defence) < rules.dead_end_picks or synergy.score(hero) < rules.dead_end_synergy
    )


def _catalysts(hero: Hero) -> set[str]:
    """Returns the perks still missing from the recipes of well-levelled skills."""
    content, levels = resource(Content), hero.get(PerkHolder).levels
    least = content.rules.draft.catalyst_level
    return {one.perk for one in content.recipes if levels.get(one.skill, 0) >= least} - {*levels}
