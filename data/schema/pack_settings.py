"""The settings that a pack lets a player change, as `[settings.ID]` in its `pack.toml`."""

import json
from typing import Annotated, Any, Literal, Self

from pydantic import Field, model_validator

from data.schema.fields import Model, Name, Number, Positive, Text

SettingValue = bool | int | float | str
SettingValues = dict[str, dict[str, SettingValue]]
"""By pack, then by setting."""
WholeNumber = Annotated[int, Field(ge=-1_000_000, le=1_000_000)]


def format_setting(value: SettingValue) -> str:
    """The value as TOML has it."""
    return f"{value:.10g}" if isinstance(value, float) else json.dumps(value, ensure_ascii=False)


class SettingBase(Model):
    name: Name
    """What players see it called."""
    description: Text = ""
    """What it changes."""


class NumberSetting(SettingBase):
    """A setting that is a number between two bounds."""

    kind: Literal["number"]
    default: Number
    """Its value until a player changes it."""
    least: Number
    """The lowest that it can be."""
    most: Number
    """The highest that it can be."""
    step: Positive = 0.1
    """How far one press moves it."""

    @model_validator(mode="after")
    def _check_default(self) -> Self:
        _check_allowed_default(self)
        return self

    @property
    def allowed(self) -> str:
        return f"a number from {self.least:.10g} to {self.most:.10g}"

    @property
    def extremes(self) -> tuple[SettingValue, ...]:
        return self.least, self.most

    def accept(self, value: Any) -> SettingValue | None:
        """The value as the pack gets it, or None if it is not allowed."""
        fits = type(value) in (int, float) and self.least <= value <= self.most
        return float(value) if fits else None

    def stepped(self, value: SettingValue, steps: int) -> SettingValue:
        return min(max(round(float(value) + steps * self.step, 9), self.least), self.most)


class WholeSetting(SettingBase):
    """A setting that is a whole number between two bounds."""

    kind: Literal["whole"]
    default: WholeNumber
    """Its value until a player changes it."""
    least: WholeNumber
    """The lowest that it can be."""
    most: WholeNumber
    """The highest that it can be."""
    step: Annotated[int, Field(ge=1, le=1_000_000)] = 1
    """How far one press moves it."""

    @model_validator(mode="after")
    def _check_default(self) -> Self:
        _check_allowed_default(self)
        return self

    @property
    def allowed(self) -> str:
        return f"a whole number from {self.least} to {self.most}"

    @property
    def extremes(self) -> tuple[SettingValue, ...]:
        return self.least, self.most

    def accept(self, value: Any) -> SettingValue | None:
        return value if type(value) is int and self.least <= value <= self.most else None

    def stepped(self, value: SettingValue, steps: int) -> SettingValue:
        return min(max(int(value) + steps * self.step, self.least), self.most)


class SwitchSetting(SettingBase):
    """A setting that is on or off."""

    kind: Literal["switch"]
    default: bool
    """Its value until a player changes it."""

    @property
    def allowed(self) -> str:
        return "true or false"

    @property
    def extremes(self) -> tuple[SettingValue, ...]:
        return False, True

    def accept(self, value: Any) -> SettingValue | None:
        return value if isinstance(value, bool) else None

    def stepped(self, value: SettingValue, steps: int) -> SettingValue:
        return not value


class ChoiceSetting(SettingBase):
    """A setting that is one of a few words or ids."""

    kind: Literal["choice"]
    default: Name
    """Its value until a player changes it."""
    choices: Annotated[tuple[Name, ...], Field(min_length=2, max_length=16)]
    """What it can be."""

    @model_validator(mode="after")
    def _check_default(self) -> Self:
        _check_allowed_default(self)
        return self

    @property
    def allowed(self) -> str:
        return f"one of {', '.join(map(format_setting, self.choices))}"

    @property
    def extremes(self) -> tuple[SettingValue, ...]:
        return self.choices

    def accept(self, value: Any) -> SettingValue | None:
        alike = (one for one in self.choices if one.casefold() == str(value).casefold())
        return value if value in self.choices else next(alike, None)

    def stepped(self, value: SettingValue, steps: int) -> SettingValue:
        index = self.choices.index(self.accept(value))
        return self.choices[(index + steps) % len(self.choices)]


def _check_allowed_default(setting: NumberSetting | WholeSetting | ChoiceSetting) -> None:
    if setting.accept(setting.default) is None:
        raise ValueError(f"its default must be {setting.allowed}")


Setting = Annotated[
    NumberSetting | WholeSetting | SwitchSetting | ChoiceSetting, Field(discriminator="kind")
]
