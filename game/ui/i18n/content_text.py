"""Names, descriptions and values of content, in the player's language."""

from collections.abc import Mapping

from data.content import Content
from data.descriptions import describe, format_number, format_stat_value
from data.schema.cards import EnhancementDef, SkillDef
from data.schema.fields import COUNTER_PREFIX, Entry, Rarity
from data.schema.progress.goals import Goal
from data.schema.relics import RelicDef
from data.schema.stats import Stat
from game.ui.i18n.formatting import format_amount, format_seconds
from game.ui.i18n.language import phrase, tr
from game.ui.kit import icons, theme
from game.ui.kit.focus import Tooltip
from game.ui.kit.text_layout import TextSpan
from systems.draft.preview import StatChange

RARITY_LABELS: dict[Rarity, str] = {
    "common": phrase("Common"),
    "uncommon": phrase("Uncommon"),
    "rare": phrase("Rare"),
    "epic": phrase("Epic"),
    "legendary": phrase("Legendary"),
}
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
_PERK_KIND_LABELS = {"talent": phrase("Talent"), "curse": phrase("Curse")}
_KIND_LABELS = {
    "hero": phrase("Hero"),
    "difficulty": phrase("Difficulty"),
    "monster": phrase("Monster"),
    "set": phrase("Set"),
    "relic": phrase("Relic"),
    "pact": phrase("Pact"),
    "buff": phrase("Ware"),
    "landmark": phrase("Find"),
    "stage": phrase("Stage"),
    "map": phrase("Map"),
    "tower": phrase("Tower"),
    "branch": phrase("Branch"),
    "gear": phrase("Named gear"),
    "affix": phrase("Affix"),
    "resident": phrase("Resident"),
    "building": phrase("Building"),
    "skin": phrase("Skin"),
    "title": phrase("Title"),
    "frame": phrase("Frame"),
}
_GOAL_TEXTS = {
    "level": phrase("Reach level {count}."),
    "wave_start": phrase("Reach wave {count}."),
    "kill": phrase("Slay {count} monsters."),
    "run_end": phrase("Play {count} runs."),
    "star": phrase("Hold {count} Siege stars."),
}
_HERO_GOAL_TEXTS = {
    "clear": phrase("Clear the night as {name}."),
    "ending": phrase("See the end of the night as {name}."),
}
_GOAL_TEXTS_WITH_NAME = {
    "summon": phrase("{name}: summon {count} times."),
    "dash": phrase("{name}: dash {count} times."),
    "beacon": phrase("{name}: light {count} beacons."),
    "reload": phrase("{name}: reload {count} times."),
    "reaction": phrase("{name}: set off {count} reactions."),
}
"""For a total that is counted with one hero, or on one stage."""


def entry_of(content: Content, key: str) -> Entry:
    """The entry with this key. One that the content lacks, as in an old replay, shows its id."""
    if key.startswith("ground."):
        return Entry(name=tr("Dangerous ground"), icon=icons.WRECK)
    try:
        entry = content.entry(key)
    except (KeyError, AttributeError, TypeError):
        entry = None
    return entry if isinstance(entry, Entry) else Entry(name=key.rpartition(".")[2][:60] or "?")


def name_at(entry: Entry, rarity: Rarity) -> str:
    return entry.names.get(rarity, entry.name) if isinstance(entry, EnhancementDef) else entry.name


def card_kind_label(entry: Entry) -> str:
    if isinstance(entry, SkillDef):
        return tr("Evolution") if entry.evolves else tr("Skill")
    if isinstance(entry, EnhancementDef):
        return tr("Enhancement")
    return tr(_PERK_KIND_LABELS.get(getattr(entry, "kind", ""), phrase("Perk")))


def is_weapon(content: Content, key: str) -> bool:
    kind, _, name = key.partition(".")
    return kind == "skill" and any(name in hero.attacks for hero in content.hero.values())


def kind_label(content: Content, key: str) -> str:
    known = phrase("Weapon") if is_weapon(content, key) else _KIND_LABELS.get(key.partition(".")[0])
    return tr(known) if known else card_kind_label(entry_of(content, key))


def description_text(
    content: Content, entry: Entry, level: int = 1, numbers: Mapping[str, float] | None = None
) -> tuple[TextSpan, ...]:
    """An entry's description, with its numbers highlighted. `numbers` replace its fields."""
    if numbers:
        entry = entry.model_copy(update={name: (value,) for name, value in numbers.items()})
    spans = describe(content, entry, level)
    return tuple((span.text, theme.GOLD if span.highlight else None) for span in spans)


def drawback_text(content: Content, relic: RelicDef) -> tuple[TextSpan, ...]:
    spans = describe(content, relic, key="drawback")
    return tuple((span.text, theme.DANGER if span.highlight else None) for span in spans)


def tooltip_for(
    content: Content, key: str, level: int = 1, numbers: Mapping[str, float] | None = None
) -> Tooltip:
    entry = entry_of(content, key)
    words = description_text(content, entry, level, numbers)
    if isinstance(entry, RelicDef):
        words += (("\n" + tr("Drawback: "), theme.DANGER), *drawback_text(content, entry))
    return Tooltip(entry.name, words)


def goal_text(content: Content, goal: Goal) -> str:
    """Describes the goal that unlocks something. An unusual goal gets a general sentence."""
    least, count = dict(goal.least), format_amount(goal.count)
    plain = not (goal.of or goal.tagged or goal.having or goal.most)
    if len(goal.having) == 1 and not (goal.of or goal.tagged or goal.most or least):
        name = entry_of(content, goal.having[0]).name
        if goal.on == "wave_end" and goal.way == "best":
            return tr("{name}: hold {count} waves.", name=name, count=count)
        if goal.on in _GOAL_TEXTS_WITH_NAME and goal.way == "total":
            return tr(_GOAL_TEXTS_WITH_NAME[goal.on], name=name, count=count)
        if goal.on == "clear" and goal.count == 1:
            return tr("Clear {name}.", name=name)
    if goal.on == "status" and len(goal.of) == 1 and goal.way == "total" and not least:
        return tr(
            "Trigger “{name}” {count} times.", name=entry_of(content, goal.of[0]).name, count=count
        )
    if (goal.on, goal.tagged, least) == ("kill", ("elite",), {"dark": 1}) and len(goal.having) == 1:
        name = entry_of(content, goal.having[0]).name
        return tr("{name}: slay {count} elites from the dark.", name=name, count=count)
    if goal.on in _HERO_GOAL_TEXTS and len(goal.of) == goal.count == 1 and not least:
        return tr(_HERO_GOAL_TEXTS[goal.on], name=entry_of(content, goal.of[0]).name)
    if plain and goal.on == "act" and list(least) == ["heat"]:
        return tr("Win a stage at heat {heat}.", heat=format_amount(least["heat"]))
    if goal.on == "act" and len(goal.of) == goal.count == 1 and not (goal.having or least):
        return tr("Win the night on {name}.", name=entry_of(content, goal.of[0]).name)
    if (goal.on, goal.tagged) == ("buy", ("relic",)) and not (goal.of or goal.having or least):
        return tr("Buy {count} relics.", count=count)
    order = least.pop("difficulty", None) if goal.on == "clear" else None
    named = [one.name for one in content.difficulty.values() if one.order == order]
    if plain and named and goal.count == 1 and not least:
        return tr("Clear {name} or harder.", name=named[0])
    if plain and goal.on == "run_end" and list(least) == ["wave"]:
        return tr(
            "Reach wave {wave} in {count} runs.", wave=format_amount(least["wave"]), count=count
        )
    if plain and goal.on == "star" and goal.count == 1:
        return tr("Earn a star in a Siege.")
    if plain and goal.on in _GOAL_TEXTS and not least:
        return tr(_GOAL_TEXTS[goal.on], count=count)
    return tr("Earned by playing.")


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
