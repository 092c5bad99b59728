"""Writes a release's archive to `data/releases/`, and its samples to `tests/releases/`."""

import json
import shutil
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

import tomli
from pydantic import BaseModel

from components.units import ticks
from data.loading import BASE_PACK
from data.schema.cards import SkillDef
from game import Content, Replay, Run, RunConfig, load_content, make_config, write_replay
from systems.draft.owned_cards import top_grant
from tools.release import trace
from tools.release.explorer import ExplorerBot

SCENARIOS = Path(__file__).with_name("scenarios.toml")


class Scenario(BaseModel, extra="forbid"):
    """One sample run. `scenarios.toml` explains the keys."""

    config: dict[str, Any]
    seconds: float
    ranked: bool = False
    all_cards: bool = False
    revives: int = 3
    resume_after: float | None = None
    packs: tuple[Path, ...] = ()


def pin(root: Path, rules: int, scenarios_file: Path = SCENARIOS) -> None:
    archive = root / "data" / "releases" / f"rules_{rules}.zip"
    folder = root / "tests" / "releases" / f"rules_{rules}"
    if archive.exists() or folder.exists():
        sys.exit(f"rules {rules} are pinned already, in {archive} and {folder}")
    folder.mkdir(parents=True)
    _archive_base_pack(archive)
    tables = tomli.loads(scenarios_file.read_text("utf-8"))
    scenarios = {name: Scenario.model_validate(table) for name, table in tables.items()}
    sharing = [name for name, scenario in scenarios.items() if scenario.all_cards]
    index = {}
    for name, scenario in scenarios.items():
        for pack in scenario.packs:
            shutil.copytree(root / pack, folder / "packs" / pack.name, dirs_exist_ok=True)
        content = load_content([root / pack for pack in scenario.packs])
        grants = _cards(content)[sharing.index(name) :: len(sharing)] if name in sharing else []
        replay, notes = _record(content, scenario, grants)
        write_replay(folder / f"{name}.replay", replay)
        index[name] = {"packs": [pack.name for pack in scenario.packs], "trace": notes}
        print(f"{name}: {replay.result.outcome} in wave {replay.result.wave}")
    (folder / "index.json").write_text(json.dumps(index), "utf-8")


def _archive_base_pack(archive: Path) -> None:
    """The files carry no date, so the same pack gives the same archive."""
    archive.parent.mkdir(parents=True, exist_ok=True)
    with ZipFile(archive, "w") as zipped:
        for file in sorted(filter(Path.is_file, BASE_PACK.rglob("*"))):
            member = ZipInfo(file.relative_to(BASE_PACK).as_posix())
            zipped.writestr(member, file.read_bytes(), ZIP_DEFLATED, 9)


def _cards(content: Content) -> list[tuple[str, int]]:
    """Every card that a hero can hold, at up to level 3, and every relic."""
    starting = {f"skill.{name}" for hero in content.hero.values() for name in hero.skills}
    relics = [(f"relic.{name}", 1) for name in content.relic]
    return relics + [
        (key, min(3, top_grant(card)))
        for key, card in content.cards.items()
        if not isinstance(card, SkillDef) or card.weight or card.evolves or key in starting
    ]


def _record(
    content: Content, scenario: Scenario, grants: Sequence[tuple[str, int]]
) -> tuple[Replay, list[trace.Note]]:
    config = make_config(content, scenario.ranked, **{"grants": grants} | scenario.config)
    if scenario.resume_after:
        with Run(content, config) as first:
            _play(first, scenario.resume_after, scenario.revives)
            config = RunConfig.model_validate(config.model_dump() | {"start": first.checkpoint})
    with Run(content, config) as run:
        notes = _play(run, scenario.seconds, scenario.revives)
        return Replay.of(run), notes


def _play(run: Run, seconds: float, revives: int) -> list[trace.Note]:
    seats = [run.for_seat(seat) for seat in range(len(run.views))]
    bots = [ExplorerBot(run.config.seed + seat, revives) for seat in range(len(seats))]
    last, notes = run.tick + ticks(seconds), []
    while not run.outcome and run.tick < last:
        if run.choice:
            run.answer(bots[run.chooser].choose(seats[run.chooser]))
            continue
        run.step_party([bot.act(seat) for bot, seat in zip(bots, seats, strict=True)])
        if run.tick % trace.EVERY == 0:
            notes.append(trace.note(run))
    return notes
