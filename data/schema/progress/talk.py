"""What the Hold's residents say: their remarks, and the chapters of the tale that they tell."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from data.schema.fields import CardKey, Entry, Essential, Model, MonsterId, Ref, Tag, Tags
from data.schema.progress.goals import Keys

Occasion = Literal["visit", "run", "card", "cage", "rescue", "restore"]
TalkMeasure = Literal[
    "wave", "level", "kills", "seconds", "gold", "spent", "hurt", "dashes", "revives", "party",
    "heat", "anchored", "siege", "ending", "runs", "losses", "banked", "step",
]  # fmt: skip
LONGEST_LINE, MOST_CHAPTER_LINES = 120, 7
Speaker = Annotated[str, Ref("resident"), Essential()]
Line = Annotated[str, Field(min_length=1, max_length=LONGEST_LINE)]


class TalkCondition(Model):
    """When something may be said. All that is given must hold."""

    outcome: Literal["won", "lost", "stopped"] | None = None
    """How the last run ended."""
    having: Keys = ()
    """The last run had all of these: a hero, mode, stage, map, difficulty, mutator, relic or card,
    as `KIND.ID`."""
    hurt_most_by: Annotated[tuple[MonsterId, ...], Field(max_length=64), Essential()] = ()
    """One of these dealt the most damage to the hero in the last run."""
    met: Keys = ()
    """All of these are in the player's codex."""
    owns: Keys = ()
    """The player has all of these, such as an achievement, a hero or a resident."""
    least: dict[TalkMeasure, float] = {}
    """These measures are at least this. Of the last run: `gold` is what was left, `hurt` the damage
    taken, `party` the number of heroes, and `anchored`, `siege` and `ending` are 0 or 1. Of the
    profile: `runs`, `losses` in a row, `banked` gold, and the `step` of the speaker's building."""
    most: dict[TalkMeasure, float] = {}
    """And at most this."""


class RemarkDef(Model):
    """Lines for one occasion. They take turns with the other lines that fit it."""

    by: Speaker
    """The resident who speaks. Apart from `cage` and `rescue`, they must be free."""
    on: Occasion = "visit"
    """When: on a `visit` to the Hold, after a `run`, over a `card` in a draft, from their `cage`,
    at their `rescue`, or as the player pays to `restore` their building."""
    lines: Annotated[tuple[Line, ...], Field(min_length=1, max_length=64)]
    """Each stands alone. A draft has room for about 70 letters."""
    when: TalkCondition = TalkCondition()
    """Further conditions."""
    tags: Tags = ()
    """For `card`: the speaker is the patron of these tags. A card with several patrons goes to that
    of its rarest tag."""
    cards: Annotated[tuple[CardKey, ...], Field(max_length=64)] = ()
    """For `card`: single cards, which come before any tag."""
    priority: Annotated[int, Field(ge=-10, le=10)] = 0
    """Of the remarks that fit, those with the highest are said first."""

    @model_validator(mode="after")
    def _check_cards(self) -> Self:
        if self.on != "card" and (self.tags or self.cards):
            raise ValueError('"tags" and "cards" need on = "card"')
        return self


class ChapterLine(Model):
    """One line of a chapter."""

    by: Speaker
    """The resident who speaks."""
    text: Line
    """What they say."""


class ChapterDef(Entry):
    """A page of the tale that is told at the Hold's fire. It opens once all who speak in it are
    free, its conditions hold, and the one before it in its `tale` has opened."""

    lines: Annotated[tuple[ChapterLine, ...], Field(min_length=1, max_length=MOST_CHAPTER_LINES)]
    """The conversation."""
    order: Annotated[int, Field(ge=-10_000, le=10_000)] = 0
    """Its place in the tale."""
    tale: Tag = "night"
    """Chapters wait only for those of the same tale, so a pack can tell one of its own."""
    when: TalkCondition = TalkCondition()
    """Further conditions. Once read, it stays open."""
