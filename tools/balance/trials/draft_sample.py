"""Deals many drafts to a hero with only their starting skills, and counts the cards."""

from collections import Counter

from pydantic import BaseModel

from game import Content, Run, RunConfig
from systems.draft import drafts, weights
from tools.balance.work.job import Job


class DraftSampleResult(BaseModel):
    hands: int
    rarities: dict[str, int]
    """Of the new cards. An upgrade has no roll for its rarity."""
    kinds: dict[str, int]
    cards: dict[str, int]
    rolled: dict[str, float]
    """The odds that rarities are rolled at."""


class DraftSample(Job[DraftSampleResult]):
    kind = "Deals"

    config: RunConfig
    hands: int

    def perform(self, content: Content) -> DraftSampleResult:
        with Run(content, self.config) as run:
            odds = weights.rarity_odds(run.view.hero)
            hands = [
                drafts.open_draft(run.view.hero, content.rules.levels.draft)
                for _ in range(self.hands)
            ]
        dealt = [card for hand in hands if hand for card in hand.cards]
        return DraftSampleResult(
            hands=self.hands,
            rarities=Counter(card.rarity for card in dealt if not card.upgrade),
            kinds=Counter("upgrade" if c.upgrade else c.key.partition(".")[0] for c in dealt),
            cards=Counter(card.key for card in dealt),
            rolled={rarity: weight / sum(odds.values()) for rarity, weight in odds.items()},
        )

    def parse_result(self, text: str) -> DraftSampleResult:
        return DraftSampleResult.model_validate_json(text)
