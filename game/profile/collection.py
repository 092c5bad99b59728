"""What a player owns, wears and has met."""

from typing import NamedTuple

from data.content import Content
from data.schema.presentation.art import SpriteDef
from game.profile.core.context import ProfileContext
from game.profile.core.dates import active_on, day_of
from game.profile.core.goals import WEARABLE, is_hidden
from game.profile.core.transaction import ProfileTransaction
from game.profile.goal_progress import GoalProgress, ProfileGoals
from game.profile.store.state import ProfileState
from systems.draft.owned_cards import bound_skills

CODEX_KINDS = (
    "hero", "skill", "perk", "enhancement", "set", "monster", "buff", "landmark",
    "map", "tower", "gear", "affix",
)  # fmt: skip


class UnlockOptions(NamedTuple):
    """The ways to open an entry. Any one is enough."""

    gold: int | None
    gems: int | None
    """Its own price, or that of an offer that is on now."""
    progress: GoalProgress | None
    given_by: tuple[str, ...]
    """The achievements (never a secret), quests, events, seasons and boards that give it."""


class CodexEntry(NamedTuple):
    """An entry of the codex. Show one that is not `met` as a silhouette."""

    key: str
    met: bool
    picked: bool
    locked: bool
    recipes: tuple[tuple[str, str, str], ...]
    """The evolutions that it is part of, as the keys of (skill, perk, evolution)."""


class PlayerCollection:
    def __init__(self, context: ProfileContext) -> None:
        self._context = context

    def owns(self, key: str) -> bool:
        return owns(self._context.content, self._context.state, key)

    def lock(self, key: str) -> UnlockOptions | None:
        """None if it is owned."""
        if self.owns(key):
            return None
        content = self._context.content
        gold, gems = _prices(content, key, self._context.clock())
        return UnlockOptions(
            gold, gems, ProfileGoals(self._context).toward(key), _reward_sources(content, key)
        )

    def buy(self, key: str) -> bool:
        """Pays in banked gold if it can, and else in gems. False if neither will do."""

        def purchase(tx: ProfileTransaction) -> bool:
            state = tx.state
            if owns(tx.content, state, key):
                return False
            gold, gems = _prices(tx.content, key, tx.now)
            if gold and gold <= state.gold:
                state.gold -= gold
            elif gems and gems <= state.gems:
                state.gems -= gems
            else:
                return False
            tx.open(key)
            return True

        return self._context.change(purchase)

    def cosmetics(self, kind: str) -> list[str]:
        """The keys of every `skin`, `title` or `frame`, apart from those of secrets not yet met."""
        content = self._context.content
        secret = {k for f in content.achievement.values() if f.secret for k in f.reward.unlocks}
        keys = (f"{kind}.{name}" for name in getattr(content, kind))
        return [key for key in keys if key not in secret or self.owns(key)]

    def wear(self, slot: str, key: str | None) -> bool:
        """A slot is `title`, `frame` or `hero.ID`. None takes off. False if it cannot be worn."""
        if key is not None and not (self._fits(slot, key) and self.owns(key)):
            return False
        self._context.change(lambda tx: tx.state.worn.update({slot: key or ""}))
        return True

    def worn(self, slot: str) -> str | None:
        key = self._context.state.worn.get(slot, "")
        return key if self._fits(slot, key) else None

    def sprite(self, hero: str, skin: str | None = None) -> SpriteDef | None:
        """The hero in the skin with this key, or else in the one worn. A PNG keeps its colours."""
        content = self._context.content
        sprite = content.sprite.get(content.hero[hero].sprite or "")
        if not sprite or not (skin := skin or self.worn(f"hero.{hero}")):
            return sprite
        swap = str.maketrans(content.entry(skin).swap)
        frames = tuple(frame.translate(swap) for frame in sprite.frames)
        return sprite.model_copy(update={"frames": frames, "glow": sprite.glow.translate(swap)})

    def ever_picked(self, key: str) -> bool:
        """A card for which this is false is NEW."""
        return key in self._context.state.picked

    def codex(self) -> dict[str, list[CodexEntry]]:
        """By kind, without summons, skills that are never cards, plain gear or secret maps."""
        content, state = self._context.content, self._context.state
        recipes = [
            (f"skill.{skill.evolves.base}", f"perk.{skill.evolves.catalyst}", f"skill.{name}")
            for name, skill in content.skill.items()
            if skill.evolves
        ]

        def page(key: str) -> CodexEntry:
            own = tuple(recipe for recipe in recipes if key in recipe)
            return CodexEntry(key, key in state.met, key in state.picked, not self.owns(key), own)

        return {
            kind: [page(key) for key in _codex_keys(content, state, kind)] for kind in CODEX_KINDS
        }

    @property
    def chests(self) -> list[float]:
        """When each chest of gems opens. `Profile.refresh` opens it then, and a spot at once."""
        return sorted(self._context.state.chests)

    def _fits(self, slot: str, key: str) -> bool:
        content, (kind, _, name) = self._context.content, key.partition(".")
        if kind not in WEARABLE or name not in getattr(content, kind):
            return False
        if kind == "skin":
            return slot in [f"hero.{hero}" for hero in content.skin[name].heroes]
        return slot == kind


def owns(content: Content, state: ProfileState, key: str) -> bool:
    return key in state.owned or getattr(content.entry(key), "unlock", None) is None


def _prices(content: Content, key: str, now: float) -> tuple[int | None, int | None]:
    lock = content.entry(key).unlock
    offers = (
        offer
        for name in active_on(content.event, day_of(now))
        for offer in content.event[name].offers
    )
    prices = [offer.gems for offer in offers if offer.item == key] + [lock.gems]
    return lock.gold, min(filter(None, prices), default=None)


def _reward_sources(content: Content, key: str) -> tuple[str, ...]:
    rewards = {
        **{f"achievement.{n}": [a.reward] for n, a in content.achievement.items() if not a.secret},
        **{f"quest.{n}": [quest.reward] for n, quest in content.quest.items()},
        **{f"season.{n}": [step.reward for step in s.track] for n, s in content.season.items()},
        **{f"board.{n}": [step.reward for step in b.marks] for n, b in content.board.items()},
    }
    paid = (giver for giver, own in rewards.items() if any(key in one.unlocks for one in own))
    sold = (f"event.{n}" for n, e in content.event.items() if any(o.item == key for o in e.offers))
    return (*paid, *sold)


def _codex_keys(content: Content, state: ProfileState, kind: str) -> list[str]:
    entries = getattr(content, kind)
    if kind == "skill":
        bound = bound_skills(content)
        dealt = (name for name, skill in entries.items() if skill.weight or skill.evolves)
        names = [name for name in dealt if f"skill.{name}" not in bound]
    elif kind == "monster":
        foes = {n: m for n, m in entries.items() if m.spawn or m.rank != "normal"}
        names = [n for n in entries if n in foes or f"monster.{n}" in state.met]
    elif kind == "gear":
        names = [name for name, gear in entries.items() if gear.boss]
    else:
        names = [name for name in entries if not is_hidden(content, state, f"{kind}.{name}")]
    return [f"{kind}.{name}" for name in names]
