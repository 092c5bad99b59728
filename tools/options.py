"""The options that several commands share."""

import inspect
import math
from collections.abc import Callable
from dataclasses import dataclass, is_dataclass
from functools import wraps
from pathlib import Path
from typing import Annotated, Any

import typer
from typer import Option

from components.checkpoint import BEST_ROLL, MIDDLE_ROLL
from data.schema.fields import MOST_DEPTH
from game import BOTS, ConfigError, Content, RunConfig, Start, is_ranked, make_config

MOST_SEED = 2**62
PIECE_FORM = "ID[=RARITY][@LEVEL][+AFFIX[=ROLL]...]"


def _check_bot(name: str | None) -> str | None:
    if name is not None and name.strip().lower() not in BOTS:
        raise typer.BadParameter(f'unknown bot "{name}"; there are: {", ".join(BOTS)}')
    return name and name.strip().lower()


def finite(seconds: float | None) -> float | None:
    if seconds is not None and not math.isfinite(seconds):
        raise typer.BadParameter("must be a number of seconds")
    return seconds


Json = Annotated[bool, Option("--json", help="Print JSON.")]
PushOn = Annotated[bool, Option("--push-on", help="Go on after a clear, until the hero falls.")]
Packs = Annotated[list[Path] | None, Option("--pack", help="Load this pack too. Repeatable.")]
WITH = Option("--with", help="Add this hero to the party, up to three times.")
BOT = Option("--bot", callback=_check_bot, help=f"Who plays: {', '.join(BOTS)}.")


@dataclass(frozen=True)
class RunOptions:
    mode: Annotated[str | None, Option(help="The mode.")] = None
    hero: Annotated[str | None, Option(help="The hero.")] = None
    weapon: Annotated[str | None, Option(help="One of the hero's basic attacks.")] = None
    party: Annotated[list[str] | None, WITH] = None
    difficulty: Annotated[str | None, Option(help="The difficulty.")] = None
    seed: Annotated[
        int | None, Option(min=0, max=MOST_SEED, help="The seed. A Daily's is its date: YYYYMMDD.")
    ] = None
    ranked: Annotated[bool, Option("--ranked", help="Play by the ranked rules.")] = False
    anchored: Annotated[bool, Option("--anchored", help="Take the anchored stance.")] = False
    wave: Annotated[int, Option(min=1, max=10_000, help="Start at this wave.")] = 1
    pack: Packs = None
    mutator: Annotated[list[str] | None, Option(help="Add this mutator. Repeatable.")] = None
    grant: Annotated[
        list[str] | None, Option(metavar="KIND.ID[=LEVEL]", help="Start with it. Repeatable.")
    ] = None
    pact: Annotated[
        list[str] | None, Option(metavar="ID[=RANK]", help="Take this pact. Repeatable.")
    ] = None
    stage: Annotated[str | None, Option(help="The stage.")] = None
    map: Annotated[str | None, Option(help="A Siege's map.")] = None
    depth: Annotated[int, Option(min=0, max=MOST_DEPTH, help="A Siege's depth.")] = 0
    gear: Annotated[
        list[str] | None,
        Option(metavar=PIECE_FORM, help="Wear it in a Siege. Repeatable."),
    ] = None

    def __post_init__(self) -> None:
        if self.ranked and (self.pack or self.mutator or self.grant or self.wave > 1):
            raise typer.BadParameter("--ranked allows no --pack, --mutator, --grant or --wave")
        if self.ranked and self.pact:
            raise typer.BadParameter("--ranked allows no --pact")

    @property
    def packs(self) -> list[Path]:
        return self.pack or []

    def config(self, content: Content) -> RunConfig:
        config = make_config(
            content,
            self.ranked,
            mode=self.mode,
            hero=self.hero,
            weapon=self.weapon,
            difficulty=self.difficulty,
            seed=self.seed,
            anchored=self.anchored,
            start=Start(wave=self.wave),
            mutators=self.mutator,
            grants=[_parse_level(text, "level", "--grant") for text in self.grant or ()],
            pacts=[_parse_level(text, "rank", "--pact") for text in self.pact or ()],
            map=self.map,
            depth=self.depth,
            stage=self.stage,
            party=self.party,
            gear=[_parse_piece(text) for text in self.gear or ()],
        )
        if (self.map or self.gear) and not config.map:
            raise ConfigError(f"--map and --gear are for a Siege, and the mode is {config.mode}")
        if self.pact and not config.pacts:
            raise ConfigError(f"{config.mode} is the same for everyone, and takes no --pact")
        if self.depth and not config.map:
            raise ConfigError(f"--depth is for a Siege, and the mode is {config.mode}")
        if (self.map or self.gear or self.depth) and content.mode[config.mode].period == "week":
            raise ConfigError(f"the seed of {config.mode} picks its map, depth and gear")
        if self.ranked and not is_ranked(content, config):
            raise ConfigError(f"{config.mode} on {config.difficulty} cannot be ranked")
        return config


def expand_option_groups(command: Callable[..., None]) -> Callable[..., None]:
    """Offers each parameter that is a dataclass as one option for each of its fields."""
    own = inspect.signature(command).parameters.values()
    groups: dict[str, Any] = {p.name: p.annotation for p in own if is_dataclass(p.annotation)}
    fields = {name: inspect.signature(group).parameters for name, group in groups.items()}

    @wraps(command)
    def with_groups(**given: Any) -> None:
        for name, group in groups.items():
            given[name] = group(**{field: given.pop(field) for field in fields[name]})
        command(**given)

    flat = [p for p in own if p.name not in groups]
    flat += (p for group in fields.values() for p in group.values())
    parameters = [p.replace(kind=p.KEYWORD_ONLY) for p in flat]
    with_groups.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    with_groups.__annotations__ = {p.name: p.annotation for p in parameters}
    return with_groups


def _parse_piece(text: str) -> dict[str, Any]:
    head, *affixes = text.split("+")
    head, _, level = head.partition("@")
    gear, _, rarity = head.partition("=")
    rolls = [affix.partition("=")[2] for affix in affixes]
    return {
        "gear": gear,
        "rarity": rarity.strip().lower() or "common",
        "affixes": [affix.partition("=")[0] for affix in affixes],
        "level": _piece_number(level, "an item level", 0, MOST_DEPTH),
        "rolls": [
            _piece_number(roll, "a roll", MIDDLE_ROLL, BEST_ROLL) for roll in rolls if any(rolls)
        ],
    }


def _piece_number(text: str, what: str, default: int, most: int) -> int:
    digits = text.strip() or str(default)
    if not (digits.isdecimal() and len(digits) < 10 and int(digits) <= most):
        message = f'"{text}": {what} is a whole number from 0 to {most}'
        raise typer.BadParameter(message, param_hint="--gear")
    return int(digits)


def _parse_level(text: str, word: str, option: str) -> tuple[str, int]:
    key, equals, level = (part.strip() for part in text.partition("="))
    if equals and not (level.isdecimal() and len(level) < 5 and int(level) > 0):
        message = f'"{text}": a {word} is a whole number from 1'
        raise typer.BadParameter(message, param_hint=option)
    return key, int(level or 1)
