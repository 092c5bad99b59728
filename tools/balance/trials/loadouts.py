"""Chooses the hero and cards with which to try a perk, since many perks only boost other cards."""

from typing import NamedTuple

from data.schema.cards import CardDef, PerkDef, SkillDef
from data.schema.effects import GainAction
from data.schema.fields import at
from data.schema.stats import Stat
from game import Content
from systems.draft.owned_cards import bound_skills, starting_kit

SKILL_LEVEL = 3
LOW_MANA = 0.3
_MANA_STATS: set[Stat] = {"max_mana", "mana_regen", "mana_cost", "shield_pays", "health_pays"}


class PerkLoadout(NamedTuple):
    """What the hero has in a perk's trials, apart from the perk."""

    hero: str
    core: tuple[str, ...]
    """The cards held beside the hero's own skills."""
    mana: float = 1
    """The share of the usual mana pool."""
    towers: tuple[str, ...] = ()
    """With any, the fights are in a Siege."""

    def cards(self, content: Content) -> tuple[tuple[str, int], ...]:
        held = {key: content.cards[key] for key in (*starting_kit(content, self.hero), *self.core)}
        return tuple(
            (key, min(card.levels, SKILL_LEVEL) if isinstance(card, SkillDef) else 1)
            for key, card in held.items()
        )


def loadout_for(content: Content, key: str, hero: str | None = None) -> PerkLoadout:
    """The hero who lacks the least of what the perk needs, with cards that give the rest."""
    heroes = sorted(content.hero, key=lambda name: (content.hero[name].order, name))
    choices = [hero] if hero else [content.rules.defaults.hero, *heroes]
    loadout = min(
        (
            PerkLoadout(name, tuple(sorted(_with_required_cards(content, name, [key])[1:])))
            for name in choices
        ),
        key=lambda one: len(one.core),
    )
    if towers := _required_towers(content, content.cards[key]):
        return loadout._replace(towers=towers)
    return _with_mana_shortage(content, loadout) if _gives_mana(content.cards[key]) else loadout


def gained_resources(card: CardDef) -> set[str]:
    """What the card's triggers give the hero."""
    return {do.gain for trigger in card.triggers for do in trigger.do if isinstance(do, GainAction)}


def _with_required_cards(content: Content, hero: str, held: list[str]) -> list[str]:
    """These cards, then those that they need."""
    for key in held:
        card = content.cards[key]
        for needed in [*({tag} for tag in card.requires), set(card.synergy_tags)]:
            others = [other for other in held if other != key]
            lacking = needed and needed.isdisjoint(_hero_tags(content, hero, others))
            if lacking and (source := _best_card_for_tags(content, needed, held)):
                held.append(source)
    return held


def _best_card_for_tags(content: Content, needed: set[str], held: list[str]) -> str | None:
    """The card that best gives one of these tags: the core of a build that the perk is in."""
    builds = (b for b in content.build.values() if held[0] in b.amplifiers + b.triggers)
    cores = {key for build in builds for key in build.core}
    sources = {
        key: (
            key not in cores,
            len(card.requires + card.synergy_tags),
            not isinstance(card, SkillDef),
        )
        for key, card in _draftable_cards(content).items()
        if key not in held
        and not needed.isdisjoint(_provided_tags(card))
        and not any(key in content.cards[one].conflicts or one in card.conflicts for one in held)
    }
    return min(sources, key=sources.__getitem__, default=None)


def _draftable_cards(content: Content) -> dict[str, CardDef]:
    bound = bound_skills(content)
    return {
        key: card
        for key, card in content.cards.items()
        if card.weight
        and key not in bound
        and not (isinstance(card, SkillDef) and card.evolves)
        and not (isinstance(card, PerkDef) and card.kind in ("curse", "spare"))
    }


def _provided_tags(card: CardDef) -> set[str]:
    """The card's tags, without those that it only amplifies."""
    return set(card.tags).difference(card.requires, card.synergy_tags)


def _hero_tags(content: Content, name: str, cards: list[str]) -> set[str]:
    hero = content.hero[name]
    attack = content.skill[hero.attacks[0]].tags if hero.attacks else ()
    given = (_provided_tags(content.cards[key]) for key in (*starting_kit(content, name), *cards))
    return {*hero.tags, *attack}.union(*given)


def _required_towers(content: Content, card: CardDef) -> tuple[str, ...]:
    """Those with a tag that the card requires, and that no card gives."""
    needed = set(card.requires).difference(*map(_provided_tags, _draftable_cards(content).values()))
    fitting = (name for name, tower in content.tower.items() if not needed.isdisjoint(tower.tags))
    return tuple(fitting) if any(mode.siege for mode in content.mode.values()) else ()


def _gives_mana(card: CardDef) -> bool:
    return "mana" in gained_resources(card) or any(
        modifier.stat in _MANA_STATS for modifier in card.modifiers
    )


def _with_mana_shortage(content: Content, loadout: PerkLoadout) -> PerkLoadout:
    """A starting kit never runs dry, so the free slots get the skills that cost the most, and
    the pool is made small enough to drain in seconds. A summon stops costing at its limit."""
    held = [key for key, _ in loadout.cards(content) if key.startswith("skill.")]
    mana_per_second = {
        key: at(card.mana, SKILL_LEVEL) / at(card.cooldown, SKILL_LEVEL)
        for key, card in _draftable_cards(content).items()
        if isinstance(card, SkillDef) and key not in held and card.shape.kind != "summon"
    }
    free = max(0, content.rules.levels.first_act_slots - len(held))
    added = sorted(mana_per_second, key=lambda key: -mana_per_second[key])[:free]
    return loadout._replace(core=(*loadout.core, *added), mana=LOW_MANA)
