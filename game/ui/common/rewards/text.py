"""Rewards and reward notices, as text and icons."""

from data.content import Content
from data.schema.progress.goals import Reward
from game.profile import RewardNotice
from game.ui.i18n.content_text import description_text, entry_of, kind_label
from game.ui.i18n.formatting import format_amount
from game.ui.i18n.language import phrase, tr
from game.ui.kit import icons, theme
from game.ui.kit.icons import coin_sprite, icon_of

NOTICE_STYLES = {
    "achievement": (phrase("Achievement"), icons.MEDAL, theme.GOLD),
    "quest": (phrase("Quest complete"), icons.RIBBON, theme.LIME),
    "event": (phrase("Event quest complete"), icons.RIBBON, theme.MINT),
    "season": (phrase("Season reward"), icons.MEDAL, theme.SKY),
    "board": (phrase("Board reward"), icons.MEDAL, theme.SKY),
    "tournament": (phrase("Tournament prize"), icons.TROPHY, theme.GOLD),
    "club": (phrase("Your club met its goal"), icons.BANNER, theme.SKY),
    "mark": (phrase("A new mark"), icons.HEAT, theme.ORANGE),
    "unlock": (phrase("Unlocked"), icons.MEDAL, theme.ICE),
    "gift": (phrase("A gift for your first watch"), icons.GEM_CHEST, theme.PINK),
    "day": (phrase("Today's gift"), icons.GEM, theme.PINK),
    "bank": (phrase("Banked gold"), "", theme.GOLD),
    "overflow": (phrase("Spare gear is salvaged"), "", theme.GOLD),
    "chest": (phrase("A chest of gems opens"), icons.GEM_CHEST, theme.PINK),
    "spot": (phrase("Thanks for watching"), icons.SPOT, theme.PINK),
    "share": (phrase("Thanks for sharing"), icons.RIBBON, theme.PINK),
}
"""The label, icon and colour for each source of a reward."""


def describe_notice(content: Content, notice: RewardNotice) -> tuple[str, str, str]:
    """Returns its icon, its title, and a line that says what it paid."""
    icon, title, label = notice_headline(content, notice)
    return (
        icon,
        title,
        "  ·  ".join(filter(None, (label, *reward_lines(content, notice.reward, notice.key)))),
    )


def notice_headline(content: Content, notice: RewardNotice) -> tuple[str, str, str]:
    """Returns its icon, its title, and a label for its kind if the title does not say that."""
    label, icon, _ = NOTICE_STYLES[notice.cause]
    if notice.key.startswith("resident."):
        label = phrase("Freed, and waiting in the Hold")
    elif notice.cause == "unlock" and notice.key.startswith("monster."):
        label = phrase("A new monster joins the night")
    if not notice.key or notice.cause == "share":
        return icon or coin_sprite(content), tr(label), ""
    return reward_icon(content, notice.key), entry_of(content, notice.key).name, tr(label)


def reward_lines(content: Content, reward: Reward, except_key: str = "") -> list[str]:
    amounts = [tr("{gems} gems", gems=f"+{format_amount(reward.gems)}")] if reward.gems else []
    amounts += [tr("{gold} gold", gold=f"+{format_amount(reward.gold)}")] if reward.gold else []
    return amounts + [unlock_name(content, key) for key in reward.unlocks if key != except_key]


def reward_text(content: Content, reward: Reward) -> str:
    return "\n".join(reward_lines(content, reward))


def unlock_name(content: Content, key: str) -> str:
    return tr("{kind}: {name}", kind=kind_label(content, key), name=entry_of(content, key).name)


def reward_icon(content: Content, key: str) -> str:
    usual = {"title": icons.RIBBON, "frame": icons.FRAME}.get(key.partition(".")[0], icons.MEDAL)
    return icon_of(entry_of(content, key)) or usual


def plain_description(content: Content, key: str) -> str:
    return "".join(text for text, _ in description_text(content, entry_of(content, key)))
