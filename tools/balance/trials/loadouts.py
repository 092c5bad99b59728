"""Chooses the hero and cards with which to try a perk, since many perks only boost other cards."""

from functools import partial
from typing import NamedTuple

from data.hero_kit import own_perks
from data.loading.checks.stages import stage_words
from data.schema.actions import ApplyAction, GainAction
from data.schema.cards import CardDef, PerkDef, SkillDef
from data.schema.fields import RARITIES, at
from data.schema.stats import Stat
from game import Content
from systems.draft.owned_cards import bound_skills, starting_kit
from tools.balance.siege_mode import find_siege_mode
from tools.balance.trials.perk_trial import MovementPerkTrial, PerkTrial
from tools.balance.trials.stage_perk_trial import GroundPerkTrial, HealingPerkTrial, LightPerkTrial
from tools.balance.trials.tower_perk_trial import BRANCH_MARK, TowerPerkTrial

SKILL_LEVEL = 3
LOW_MANA = 0.3
BENCH_HEROES = 5
"""The first few heroes try the perks that are no hero's own, so that few controls are needed."""
_MANA_STATS: set[Stat] = {"max_mana", "mana_regen", "mana_cost", "shield_pays", "health_pays"}
_HEALING_STATS: set[Stat] = {"health_regen", "healing", "life_steal", "steal_to_shield"}
_MOVEMENT_STATS: set[Stat] = {"move_speed", "dash_cooldown", "dash_distance"}
_GROUND_TAGS = {"obstacles", "hazards", "breakables"}
_STAGE_TAGS = {"lantern", *_GROUND_TAGS}


class PerkLoadout(NamedTuple):
    """What the hero has in a perk's trials, apart from the perk."""

    hero: str
    core: tuple[str, ...]
    """The cards held beside the hero's own skills."""
    mana: float = 1
    """The share of the usual mana pool."""
    towers: tuple[str, ...] = ()
    """With any, the fights are in a Siege."""
    fight: type[PerkTrial] = PerkTrial
    """The setting that does the perk justice."""
    dropped: tuple[str, ...] = ()
    """The hero's own skills that are left out."""
    with_rule: bool = False
    """The hero keeps their own triggers. Their bursts would only add noise to most perks."""

    def trial(self, content: Content) -> PerkTrial:
        if self.towers:
            return TowerPerkTrial(hero=self.hero, cards=self.cards(content), towers=self.towers)
        cards = self.cards(content)
        return self.fight(hero=self.hero, cards=cards, mana=self.mana, with_rule=self.with_rule)

    def cards(self, content: Content) -> tuple[tuple[str, int], ...]:
        held = {key: content.cards[key] for key in (*starting_kit(content, self.hero), *self.core)}
        return tuple(
            (key, min(card.levels, SKILL_LEVEL) if isinstance(card, SkillDef) else 1)
            for key, card in held.items()
            if key not in self.dropped
        )


def loadout_for(content: Content, key: str, hero: str | None = None) -> PerkLoadout:
    """The hero who lacks the least of what the perk needs, with cards that give the rest."""
    heroes = sorted(content.hero, key=lambda name: (content.hero[name].order, name))
    owners = [name for name in heroes if key in own_perks(content, name)]
    choices = [hero] if hero else owners or [content.rules.defaults.hero, *heroes[:BENCH_HEROES]]
    loadout = min(
        (
            PerkLoadout(name, tuple(sorted(_with_required_cards(content, name, [key])[1:])))
            for name in choices
        ),
        key=lambda one: len(one.core),
    )
    card = content.cards[key]
    if towers := _required_towers(content, card):
        return loadout._replace(towers=towers, fight=TowerPerkTrial)
    loadout = loadout._replace(with_rule=bool(hero or owners))
    loadout = loadout._replace(fight=_setting(content, card, loadout))
    if owners:
        return loadout
    if _gives_mana(card) and loadout.fight is PerkTrial:
        return _with_mana_shortage(content, loadout)
    if _boosts_attack(content, card):
        # Whoever takes it leans on their basic attack.
        return loadout._replace(dropped=tuple(starting_kit(content, loadout.hero)[1:]))
    return _committed(content, card, loadout)


def _boosts_attack(content: Content, card: CardDef) -> bool:
    applied = (do.apply for one in card.triggers for do in one.do if isinstance(do, ApplyAction))
    effects = (card, *(content.status[name] for name in applied))
    return any(
        one.when.role == "attack" or (one.stat == "attack_speed" and not one.when.role)
        for effect in effects
        for one in effect.modifiers
    )


def _committed(content: Content, card: CardDef, loadout: PerkLoadout) -> PerkLoadout:
    """An amplifier is taken into a build that is made of what it amplifies, so skills with its
    tags replace the hero's own, as far as there are any."""
    wanted, kit = {*card.synergy_tags, *card.requires}, starting_kit(content, loadout.hero)
    held = [key for key in (*kit, *loadout.core) if key.startswith("skill.")]
    dealt = [key for key in _draftable_cards(content) if key.startswith("skill.")]
    dealt.sort(key=partial(_plainness, content, _provided_tags(card)))
    fitting = [key for key in (*held, *dealt) if wanted & _provided_tags(content.cards[key])]
    # Blocks come by the clock, so in a slow fight they would stop nearly every blow.
    others = [
        key for key in (*held, *dealt) if "blocks" not in gained_resources(content.cards[key])
    ]
    spare = sorted(others, key=lambda key: (key not in held, _rarity_of(content, key), key))
    kept = [*dict.fromkeys((*fitting, *spare))][: len(kit)]
    return loadout._replace(
        core=tuple(sorted({*loadout.core, *kept}.difference(kit))),
        dropped=tuple(key for key in kit if key not in kept),
    )


def _plainness(content: Content, brought: set[str], key: str) -> tuple[int, int]:
    """Least for a common skill that does not already do what the perk brings."""
    repeated = brought.intersection(content.cards[key].tags)
    return len(repeated.difference(content.rules.draft.broad_tags)), _rarity_of(content, key)


def _rarity_of(content: Content, key: str) -> int:
    return RARITIES.index(content.entry(key).rarity)


def _setting(content: Content, card: CardDef, loadout: PerkLoadout) -> type[PerkTrial]:
    stats = {modifier.stat for modifier in card.modifiers}
    if content.stage and _GROUND_TAGS.intersection(card.requires):
        return GroundPerkTrial
    uses_light = "lantern" in card.requires or any(stage_words(card))
    uses_light |= loadout.with_rule and any(stage_words(content.hero[loadout.hero]))
    if content.stage and uses_light:
        return LightPerkTrial
    heals = stats & _HEALING_STATS or "healing" in card.tags or "health" in gained_resources(card)
    if content.stage and heals:
        return HealingPerkTrial
    only_moves = stats & _MOVEMENT_STATS and content.rules.draft.damage_tag not in card.tags
    return MovementPerkTrial if only_moves else PerkTrial


def gained_resources(card: CardDef) -> set[str]:
    """What the card's triggers give the hero."""
    return {do.gain for trigger in card.triggers for do in trigger.do if isinstance(do, GainAction)}


def _with_required_cards(content: Content, hero: str, held: list[str]) -> list[str]:
    """These cards, then those that they need."""
    for key in held:
        card = content.cards[key]
        required = ({tag} for tag in card.requires if tag not in _STAGE_TAGS)
        for needed in [*required, set(card.synergy_tags)]:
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
    if not (mode := find_siege_mode(content)):
        return ()
    siege = content.mode[mode]
    fitting = [n for n, tower in content.tower.items() if needed & {*tower.tags, *siege.tags}]
    if all(content.tower[name].aura for name in fitting):
        # An aura is nothing with no neighbours.
        fitting += list(content.tower)[: bool(fitting)]
    branched = (
        f"{name}{BRANCH_MARK}{branch}"
        for name, tower in content.tower.items()
        for branch in tower.branches[:1]
        if needed & {*content.branch[branch].tags}
    )
    return tuple(fitting or branched)


def _gives_mana(card: CardDef) -> bool:
    return "mana" in gained_resources(card) or any(
        modifier.stat in _MANA_STATS and not modifier.when.about_hero for modifier in card.modifiers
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
