"""Content and numbers, as the screens show them."""

import math
from collections.abc import Mapping
from datetime import datetime

from components.units import TICKS_PER_SECOND
from data.content import Content
from data.describing import describe, show_stat, written
from data.schema.cards import EnhancementDef, PerkDef, SkillDef
from data.schema.fields import Entry, Rarity
from data.schema.progress.goals import Goal
from data.schema.siege.gear import AffixDef
from data.schema.stats import Stat
from game.ui.kit import icons, theme
from game.ui.kit.focus import Tip
from game.ui.words.language import phrase, tr
from systems.draft.preview import StatChange

RARITIES: dict[Rarity, str] = {
    "common": phrase("Common"),
    "uncommon": phrase("Uncommon"),
    "rare": phrase("Rare"),
    "epic": phrase("Epic"),
    "legendary": phrase("Legendary"),
}
FIELDS = {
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
    "of_hit": phrase("Share of the hit"),
}
_PERKS = {"talent": phrase("Talent"), "curse": phrase("Curse")}
_KINDS = {
    "hero": phrase("Hero"),
    "difficulty": phrase("Difficulty"),
    "monster": phrase("Monster"),
    "set": phrase("Set"),
    "buff": phrase("Ware"),
    "landmark": phrase("Find"),
    "map": phrase("Map"),
    "tower": phrase("Tower"),
    "gear": phrase("Named gear"),
    "affix": phrase("Affix"),
    "skin": phrase("Skin"),
    "title": phrase("Title"),
    "frame": phrase("Frame"),
}
_GOALS = {
    "level": phrase("Reach level {count}."),
    "wave_start": phrase("Reach wave {count}."),
    "kill": phrase("Slay {count} monsters."),
    "run_end": phrase("Play {count} runs."),
}


def entry_of(content: Content, key: str) -> Entry:
    """An old replay may name what this content lacks: that shows under its id."""
    try:
        entry = content.entry(key)
    except (KeyError, AttributeError, TypeError):
        entry = None
    return entry if isinstance(entry, Entry) else Entry(name=key.rpartition(".")[2][:60] or "?")


def icon_of(entry: Entry) -> str:
    usual = icons.LOOT if isinstance(entry, AffixDef) else ""
    return entry.icon or getattr(entry, "sprite", None) or usual


def coin_of(content: Content) -> str:
    return content.pickup[content.rules.loot.coin].sprite or ""


def ramp_of(entry: Entry, rarity: Rarity | None = None) -> theme.Ramp:
    if isinstance(entry, PerkDef) and entry.kind == "curse":
        return theme.CURSED
    return theme.RARITY[rarity or getattr(entry, "rarity", "common")]


def kind_of(entry: Entry) -> str:
    if isinstance(entry, SkillDef):
        return tr("Evolution") if entry.evolves else tr("Skill")
    if isinstance(entry, EnhancementDef):
        return tr("Enhancement")
    return tr(_PERKS.get(getattr(entry, "kind", ""), phrase("Perk")))


def kind_word(content: Content, key: str) -> str:
    known = _KINDS.get(key.partition(".")[0])
    return tr(known) if known else kind_of(entry_of(content, key))


def described(
    content: Content, entry: Entry, level: int = 1, numbers: Mapping[str, float] | None = None
) -> tuple[tuple[str, theme.Colour | None], ...]:
    """`numbers` are shown in place of the entry's own fields of those names."""
    if numbers:
        entry = entry.model_copy(update={name: (value,) for name, value in numbers.items()})
    spans = describe(content, entry, level)
    return tuple((span.text, theme.GOLD if span.highlight else None) for span in spans)


def tip_of(
    content: Content, key: str, level: int = 1, numbers: Mapping[str, float] | None = None
) -> Tip:
    entry = entry_of(content, key)
    return Tip(entry.name, described(content, entry, level, numbers))


def goal_words(content: Content, goal: Goal) -> str:
    """What a lock asks for. A lock has no description, so an unusual goal is told loosely."""
    least, count = dict(goal.least), amount(goal.count)
    plain = not (goal.of or goal.tagged or goal.having or goal.most)
    if len(goal.having) == 1 and not (goal.of or goal.tagged or goal.most or least):
        name = entry_of(content, goal.having[0]).name
        if goal.on == "wave_end" and goal.way == "best":
            return tr("{name}: hold {count} waves.", name=name, count=count)
        if goal.on == "clear" and goal.count == 1:
            return tr("Clear {name}.", name=name)
    order = least.pop("difficulty", None) if goal.on == "clear" else None
    named = [one.name for one in content.difficulty.values() if one.order == order]
    if plain and named and goal.count == 1 and not least:
        return tr("Clear {name} or harder.", name=named[0])
    if plain and goal.on == "run_end" and list(least) == ["wave"]:
        return tr("Reach wave {wave} in {count} runs.", wave=amount(least["wave"]), count=count)
    if plain and goal.on in _GOALS and not least:
        return tr(_GOALS[goal.on], count=count)
    return tr("Earned by playing.")


def stat_value(content: Content, stat: Stat, value: float) -> str:
    if content.stat[stat].shown == "switch":
        return tr("On") if value > 0 else tr("Off")
    return show_stat(content, stat, _rounded_stat(value))


def _rounded_stat(value: float) -> float:
    return round(value, 1 if value >= 10 else 3)


def change_label(content: Content, change: StatChange) -> str:
    known = FIELDS.get(change.label)
    return tr(known) if known else entry_of(content, change.label).name


def is_loss(change: StatChange) -> bool:
    rises = change.after - (change.before or 0)
    if change.before is None and not change.label.startswith("stat."):
        return False
    return rises > 0 if change.burden else rises < 0


def change_value(change: StatChange, value: float) -> str:
    """Written as a description writes it, so that a card never rounds one number two ways."""
    if change.label.startswith("stat.") and change.unit in ("percent", "number"):
        value = _rounded_stat(value)
    match change.unit:
        case "switch":
            return tr("On") if value > 0 else tr("Off")
        case "percent":
            return written(value, percent=True)
        case "bonus":
            return ("+" if value >= 0 else "") + written(value, percent=True)
        case "seconds":
            return duration(value)
    return amount(value) if value >= 1e6 else written(value, percent=False)


def amount(value: float) -> str:
    """A whole number in at most seven characters."""
    for size, letter in ((1e12, "T"), (1e9, "B"), (1e6, "M")):
        if value >= size:
            return f"{value / size:.3g}{letter}" if value < 1e15 else f"{value:.0e}"
    return f"{value:,.0f}"


def out_of(have: float, need: float) -> str:
    return f"{amount(have)} / {amount(need)}"


def percent_left(share: float) -> str:
    """Rounded up, so that nothing reads 0% while it stands."""
    return f"{math.ceil(share * 100)}%"


def duration(seconds: float) -> str:
    return tr("{seconds} s", seconds=f"{round(seconds, 2):g}")


def when(time: float, year: bool = False) -> str:
    """In the player's own time zone."""
    return datetime.fromtimestamp(time).strftime("%Y-%m-%d  %H:%M" if year else "%m-%d  %H:%M")


def time_left(seconds: float) -> str:
    days, rest = divmod(max(math.ceil(seconds), 0), 86400)
    hours, minutes = divmod(rest // 60, 60)
    if days:
        return tr("{days} d {hours} h", days=days, hours=hours)
    return f"{hours}:{minutes:02}:{rest % 60:02}" if hours else f"{minutes}:{rest % 60:02}"


def clock(ticks: int) -> str:
    """Rounded up, as a board rounds a clear, so that a run has one time on every screen."""
    minutes, seconds = divmod(math.ceil(ticks / TICKS_PER_SECOND), 60)
    return f"{minutes}:{seconds:02}"
