"""Names and descriptions of content, in the player's language."""

from collections.abc import Mapping

from data.content import Content
from data.descriptions import describe
from data.schema.cards import EnhancementDef, SkillDef
from data.schema.fields import Entry, Rarity
from data.schema.relics import RelicDef
from game.ui.i18n.language import phrase, tr
from game.ui.kit import icons, theme
from game.ui.kit.focus import Tooltip
from game.ui.kit.text_layout import TextSpan

RARITY_LABELS: dict[Rarity, str] = {
    "common": phrase("Common"),
    "uncommon": phrase("Uncommon"),
    "rare": phrase("Rare"),
    "epic": phrase("Epic"),
    "legendary": phrase("Legendary"),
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
