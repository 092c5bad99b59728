"""Something earned, in the player's words."""

from data.content import Content
from data.describing import describe as spans_of
from data.schema.progress.goals import Reward
from game.profile import News
from game.ui.kit import theme
from game.ui.rewards.looks import FRAME, GEM, GEM_CHEST, MEDAL, RIBBON, SPOT
from game.ui.words.language import phrase, tr
from game.ui.words.wording import amount, coin_of, entry_of, icon_of

CAUSES = {
    "achievement": (phrase("Achievement"), MEDAL, theme.GOLD),
    "quest": (phrase("Quest complete"), RIBBON, theme.LIME),
    "event": (phrase("Event quest complete"), RIBBON, theme.MINT),
    "season": (phrase("Season reward"), MEDAL, theme.SKY),
    "board": (phrase("Board reward"), MEDAL, theme.SKY),
    "unlock": (phrase("Unlocked"), MEDAL, theme.ICE),
    "gift": (phrase("A gift for your first watch"), GEM_CHEST, theme.PINK),
    "day": (phrase("Welcome back"), GEM, theme.PINK),
    "bank": (phrase("Banked gold"), "", theme.GOLD),
    "overflow": (phrase("Spare gear is salvaged"), "", theme.GOLD),
    "chest": (phrase("A chest of gems opens"), GEM_CHEST, theme.PINK),
    "spot": (phrase("Thanks for watching"), SPOT, theme.PINK),
    "share": (phrase("Thanks for sharing"), RIBBON, theme.PINK),
}
"""The label, picture and colour of each."""
_PRIZES = {
    "hero": phrase("Hero: {name}"),
    "difficulty": phrase("Difficulty: {name}"),
    "monster": phrase("Monster: {name}"),
    "tower": phrase("Tower: {name}"),
    "map": phrase("Map: {name}"),
    "skin": phrase("Skin: {name}"),
    "title": phrase("Title: {name}"),
    "frame": phrase("Frame: {name}"),
}


def describe(content: Content, news: News) -> tuple[str, str, str]:
    """Its icon, its title, and a line that says what it paid."""
    icon, title, label = headline(content, news)
    return icon, title, "  ·  ".join(filter(None, (label, *paid(content, news.reward, news.key))))


def headline(content: Content, news: News) -> tuple[str, str, str]:
    """Its icon, its title, and what kind of news it is if the title does not say."""
    label, icon, _ = CAUSES[news.cause]
    if not news.key or news.cause == "share":
        return icon or coin_of(content), tr(label), ""
    return picture_of(content, news.key), entry_of(content, news.key).name, tr(label)


def paid(content: Content, reward: Reward, but: str = "") -> list[str]:
    sums = [tr("{gems} gems", gems=f"+{amount(reward.gems)}")] if reward.gems else []
    sums += [tr("{gold} gold", gold=f"+{amount(reward.gold)}")] if reward.gold else []
    return sums + [prize(content, key) for key in reward.unlocks if key != but]


def prize(content: Content, key: str) -> str:
    kind = _PRIZES.get(key.partition(".")[0], phrase("Card: {name}"))
    return tr(kind, name=entry_of(content, key).name)


def picture_of(content: Content, key: str) -> str:
    usual = {"title": RIBBON, "frame": FRAME}.get(key.partition(".")[0], MEDAL)
    return icon_of(entry_of(content, key)) or usual


def about(content: Content, key: str) -> str:
    return "".join(span.text for span in spans_of(content, entry_of(content, key), 1))
