"""Registers drafts, and saves each hero's cards."""

from collections import deque
from collections.abc import Iterable
from typing import Any

from components.checkpoint import HeroCheckpoint
from components.choices import DraftChoice, PendingChoices
from components.combat import ActionContext, EffectInstance
from components.draft import Deck, PerkHolder
from components.ecs.world import resource
from components.hero import Hero
from data.content import Content
from data.schema.waves import WaveDef
from systems import party
from systems.draft import drafts, drawbacks, overlevels
from systems.feature import Feature, Words
from systems.maths import MOST_AMOUNT, clamp
from systems.stats import stat_sheet


def _gain_banishes(amount: float, context: ActionContext) -> None:
    deck = context.hero.get(Deck)
    deck.banishes = int(clamp(deck.banishes + int(amount), 0, MOST_AMOUNT))


class DraftFeature(Feature):
    words = Words(gains={"banishes": _gain_banishes}, measures={"drawbacks": drawbacks.count})
    choices = {DraftChoice: drafts.RULES}
    hashed = {
        PerkHolder: "levels grades picks sets evolved overlevels",
        Deck: "out banished forgotten banishes paid_rerolls since_epic seen to_repeat",
        PendingChoices: "open drafts shops offers added_at added",
    }

    def effects(self, hero: Hero) -> Iterable[EffectInstance]:
        return overlevels.effects(hero)

    def on_wave_end(self, wave: WaveDef, rest: bool) -> None:
        if wave.elite:
            for _, pending in party.query_all(PendingChoices):
                pending.drafts.append(resource(Content).rules.waves.elite_draft)

    def save_hero(self, hero: Hero) -> dict[str, Any]:
        holder, deck = hero.get(PerkHolder), hero.get(Deck)
        deck.seen.clear()
        return {
            "build": tuple(holder.graded()),
            "picks": tuple(holder.picks),
            "overlevels": dict(holder.overlevels),
            "out_of_bag": tuple(sorted(deck.out)),
            "banished": tuple(sorted(deck.banished)),
            "forgotten": tuple(sorted(deck.forgotten)),
            "banishes": deck.banishes,
            "paid_rerolls": deck.paid_rerolls,
            "since_epic": deck.since_epic,
            "drafts": tuple(hero.get(PendingChoices).drafts),
            "hands": tuple(deck.to_repeat),
        }

    def resume_hero(self, hero: Hero, saved: HeroCheckpoint) -> None:
        content, deck, holder = resource(Content), hero.get(Deck), hero.get(PerkHolder)
        holder.picks = [key for key in saved.picks if key in content.cards]
        holder.overlevels = {
            k: count for k, count in saved.overlevels.items() if k in holder.levels
        }
        if holder.overlevels:
            stat_sheet.rebuild(hero)
        hero.get(PendingChoices).drafts = deque(n for n in saved.drafts if n in content.draft)
        deck.out, deck.banished = set(saved.out_of_bag), set(saved.banished)
        deck.forgotten = set(saved.forgotten)
        deck.banishes, deck.paid_rerolls = saved.banishes, saved.paid_rerolls
        deck.since_epic, deck.to_repeat = saved.since_epic, deque(saved.hands)
