"""The game in another language."""

from typing import Annotated

from pydantic import ConfigDict, Field

from data.schema.fields import Circumstance, Model, Name, Rarity, Text


class Wording(Model):
    """The text of one entry, as `[translation.LANGUAGE.KIND.ID]`."""

    name: Name | None = None
    """Its name."""
    description: Text | None = None
    """Its description, with placeholders as in the original."""
    drawback: Text | None = None
    """For a relic, its drawback, likewise."""
    siege_description: Text | None = None
    """For a monster, its description in a Siege, likewise."""
    rumour: Text | None = None
    """For a secret achievement, its rumour."""
    tally_name: Text | None = None
    """For a map, what its challenge counts."""
    phases: Annotated[tuple[Text, ...], Field(max_length=8)] = ()
    """For a monster, the title of each phase, in order."""
    steps: Annotated[tuple[Text, ...], Field(max_length=8)] = ()
    """For a building, the description of each step, in order."""
    lines: Annotated[tuple[Text, ...], Field(min_length=1, max_length=64)] | None = None
    """For a remark or a chapter, its lines, in order."""
    names: dict[Rarity, Name] | None = None
    """For an enhancement, its name at each rarity."""
    notes: dict[Circumstance, Text] | None = None
    """For a hero, its notes."""


class Translation(Model):
    """A language, as `[translation.LANGUAGE]`. Its tables merge across files and packs."""

    model_config = ConfigDict(extra="allow")
    __pydantic_extra__: dict[str, dict[str, Wording]] = Field(init=False)

    name: Name | None = None
    """What the language calls itself."""
    fonts: Annotated[tuple[Name, ...], Field(max_length=32)] = ()
    """System font families to try, in order."""
    phrases: dict[str, Annotated[str, Field(max_length=1000)]] = {}
    """Each English phrase of the interface, and its translation."""

    @property
    def entries(self) -> dict[str, dict[str, Wording]]:
        """The translated entries, by kind and id."""
        return self.__pydantic_extra__
