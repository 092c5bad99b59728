"""What the player owns: unlocking by purchase, cosmetics and chests."""

from typing import NamedTuple

from data.content import Content
from data.schema.presentation.art import SpriteDef
from data.schema.progress.goals import Reward
from game.profile.codex import CodexEntry, codex_entries
from game.profile.core.context import ProfileContext
from game.profile.core.dates import active_on, day_of
from game.profile.core.transaction import ProfileTransaction
from game.profile.core.unlocks import WEARABLE, owns
from game.profile.goal_progress import GoalProgress, ProfileGoals
from game.profile.hold import Hold


class UnlockOptions(NamedTuple):
    """The ways to unlock an entry. Any one is enough."""

    gold: int | None
    gems: int | None
    """The lowest of its own price and those of active events' offers."""
    progress: GoalProgress | None
    """Toward its own goal, or else the nearest achievement that gives it."""
    given_by: tuple[str, ...]
    """The achievements (never a secret), quests, events, seasons and boards that give it."""
    step: tuple[str, int] | None = None
    """The building, and its step, that must be restored before any of these."""


class PlayerCollection:
    def __init__(self, context: ProfileContext) -> None:
        self._context = context

    def owns(self, key: str) -> bool:
        return owns(self._context.content, self._context.state, key)

    def unlock_options(self, key: str) -> UnlockOptions | None:
        """How the entry can be unlocked, or None if it is owned."""
        if self.owns(key):
            return None
        content = self._context.content
        gold, gems = _prices(content, key, self._context.clock())
        goals, sources = ProfileGoals(self._context), _reward_sources(content, key)
        earned = (one for one in goals.achievements() if one.key in sources) if sources else ()
        progress = goals.unlock_progress(key) or max(earned, key=lambda p: p.share, default=None)
        return UnlockOptions(gold, gems, progress, sources, self._awaited_step(key, sources))

    def can_afford(self, lock: UnlockOptions) -> bool:
        state = self._context.state
        prices = (lock.gold, state.gold), (lock.gems, state.gems)
        return not lock.step and any(price and price <= balance for price, balance in prices)

    def buy(self, key: str) -> bool:
        """Buys the entry with banked gold, or else with gems. Returns whether it was bought."""

        def purchase(tx: ProfileTransaction) -> bool:
            state = tx.state
            if owns(tx.content, state, key) or tx.goal_index.waits(key, state):
                return False
            gold, gems = _prices(tx.content, key, tx.now)
            if gold and gold <= state.gold:
                state.gold -= gold
            elif gems and gems <= state.gems:
                state.gems -= gems
            else:
                return False
            tx.unlock(key)
            return True

        return self._context.change(purchase)

    def cosmetics(self, kind: str) -> list[str]:
        """The keys of every `skin`, `title` or `frame`, apart from unearned secrets."""
        content = self._context.content
        secret = {
            key
            for achievement in content.achievement.values()
            if achievement.secret
            for key in achievement.reward.unlocks
        }
        keys = (f"{kind}.{name}" for name in getattr(content, kind))
        return [key for key in keys if key not in secret or self.owns(key)]

    def wear(self, slot: str, key: str | None) -> bool:
        """Puts a cosmetic in a slot (`title`, `frame` or `hero.ID`), and returns whether it could.
        A key of None empties the slot."""
        if key is not None and not (self._fits_slot(slot, key) and self.owns(key)):
            return False
        self._context.change(lambda tx: tx.state.worn.update({slot: key or ""}))
        return True

    def worn(self, slot: str) -> str | None:
        key = self._context.state.worn.get(slot, "")
        return key if self._fits_slot(slot, key) else None

    def take_weapon(self, hero: str, weapon: str) -> None:
        """Remembers it as the hero's choice."""
        self._context.change(lambda tx: tx.state.weapons.update({hero: weapon}))

    def weapon(self, hero: str, all_open: bool = False) -> str | None:
        """The hero's chosen weapon, or their usual one if that is locked or gone. A ranked run and
        the Daily have them `all_open`."""
        attacks = self._context.content.hero[hero].attacks
        chosen = self._context.state.weapons.get(hero)
        if chosen in attacks and (all_open or self.owns(f"skill.{chosen}")):
            return chosen
        return next(iter(attacks), None)

    def sprite(self, hero: str, skin: str | None = None) -> SpriteDef | None:
        """The hero's sprite in this skin, or else in the one worn. A skin does not recolour a
        PNG."""
        content = self._context.content
        sprite = content.sprite.get(content.hero[hero].sprite or "")
        if not sprite or not (skin := skin or self.worn(f"hero.{hero}")):
            return sprite
        return sprite.recoloured(content.entry(skin).swap)

    def ever_picked(self, key: str) -> bool:
        """Whether the player has ever picked this card. A draft marks the others as new."""
        return key in self._context.state.picked

    def codex(self) -> dict[str, list[CodexEntry]]:
        """The codex's entries, by kind."""
        return codex_entries(self._context.content, self._context.state)

    @property
    def chests(self) -> list[float]:
        """When each chest of gems opens. `Profile.refresh` pays those that are due."""
        return sorted(self._context.state.chests)

    def _awaited_step(self, key: str, sources: tuple[str, ...]) -> tuple[str, int] | None:
        """The step that its lock waits for, or else that all which gives it waits for."""
        lock, awaited = self._context.content.entry(key).unlock, Hold(self._context).step_awaited_by
        if lock.building or lock.gold or lock.gems or lock.goal:
            return awaited(key)
        steps = [awaited(source) for source in sources]
        return steps[0] if steps and all(steps) else None

    def _fits_slot(self, slot: str, key: str) -> bool:
        content, (kind, _, name) = self._context.content, key.partition(".")
        if kind not in WEARABLE or name not in getattr(content, kind):
            return False
        if kind == "skin":
            return slot in [f"hero.{hero}" for hero in content.skin[name].heroes]
        return slot == kind


def _prices(content: Content, key: str, now: float) -> tuple[int | None, int | None]:
    """The entry's price in gold and in gems. Each is None if it is not sold for that."""
    lock = content.entry(key).unlock
    offers = (
        offer
        for name in active_on(content.event, day_of(now))
        for offer in content.event[name].offers
    )
    prices = [offer.gems for offer in offers if offer.item == key] + [lock.gems]
    return lock.gold, min(filter(None, prices), default=None)


def _reward_sources(content: Content, key: str) -> tuple[str, ...]:
    """The keys of everything that gives or sells this entry, apart from secret achievements."""
    rewards: list[tuple[str, Reward]] = []
    for name, achievement in content.achievement.items():
        if not achievement.secret:
            rewards.append((f"achievement.{name}", achievement.reward))
    rewards += [(f"quest.{name}", quest.reward) for name, quest in content.quest.items()]
    for name, season in content.season.items():
        rewards += [(f"season.{name}", step.reward) for step in season.track]
    for name, board in content.board.items():
        rewards += [(f"board.{name}", mark.reward) for mark in board.marks]
    sources = [source for source, reward in rewards if key in reward.unlocks]
    for name, event in content.event.items():
        sources += [f"event.{name}" for offer in event.offers if offer.item == key]
    return tuple(dict.fromkeys(sources))
