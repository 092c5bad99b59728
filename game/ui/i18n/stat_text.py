"""The values of stats, and the changes that a card would make, as text."""

from data.content import Content
from data.descriptions import format_number, format_stat_value
from data.schema.fields import COUNTER_PREFIX
from data.schema.stats import Stat
from game.ui.i18n.content_text import entry_of
from game.ui.i18n.formatting import format_amount, format_seconds
from game.ui.i18n.language import phrase, tr
from systems.draft.preview import StatChange

FIELD_LABELS = {
    "damage": phrase("Damage"),
    "cooldown": phrase("Cooldown"),
    "mana": phrase("Mana cost"),
    "count": phrase("Count"),
    "pierce": phrase("Pierce"),
    "splash": phrase("Splash"),
    "radius": phrase("Radius"),
    "seconds": phrase("Duration"),
    "length": phrase("Length"),
    "width": phrase("Width"),
    "bounces": phrase("Bounces"),
    "limit": phrase("Limit"),
    "share": phrase("Healing"),
    "chance": phrase("Chance"),
    "amount": phrase("Amount"),
    "worth": phrase("Worth"),
    "rebounds": phrase("Rebounds"),
    "burst": phrase("Burst"),
    "magazine": phrase("Magazine"),
    "reload": phrase("Reload"),
    "revive": phrase("Revive"),
    "teleport": phrase("Teleport"),
    "charm": phrase("Charm time"),
    "of_hit": phrase("Share of the hit"),
}


def format_stat(content: Content, stat: Stat, value: float) -> str:
    if content.stat[stat].shown == "switch":
        return tr("On") if value > 0 else tr("Off")
    return format_stat_value(content, stat, _rounded_stat(value))


def _rounded_stat(value: float) -> float:
    return round(value, 1 if value >= 10 else 3)


def change_label(content: Content, change: StatChange) -> str:
    known = FIELD_LABELS.get(change.label)
    if change.label.startswith(COUNTER_PREFIX):
        return tr("{name} cost", name=entry_of(content, change.label).name)
    return tr(known) if known else entry_of(content, change.label).name


def is_loss(change: StatChange) -> bool:
    rises = change.after - (change.before or 0)
    if change.before is None and not change.label.startswith("stat."):
        return False
    return rises > 0 if change.burden else rises < 0


def format_change(change: StatChange, value: float) -> str:
    """Formats a value as descriptions do, so that a card never rounds one number two ways."""
    if change.label.startswith("stat.") and change.unit in ("percent", "number"):
        value = _rounded_stat(value)
    match change.unit:
        case "switch":
            return tr("On") if value > 0 else tr("Off")
        case "percent":
            return format_number(value, percent=True)
        case "bonus":
            return ("+" if value >= 0 else "") + format_number(value, percent=True)
        case "seconds":
            return format_seconds(value)
    return format_amount(value) if value >= 1e6 else format_number(value, percent=False)
