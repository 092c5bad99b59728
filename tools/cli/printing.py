"""A run's result, for a person or for a script."""

import json

import typer

from components.units import TICKS_PER_SECOND
from game import Result


def print_result(result: Result, wall_seconds: float | None, as_json: bool, **more: object) -> None:
    """`more` is added to the JSON."""
    if as_json:
        timed = {} if wall_seconds is None else {"wall_seconds": round(wall_seconds, 2)}
        typer.echo(json.dumps(result.model_dump() | timed | more))
        return
    seconds = result.ticks // TICKS_PER_SECOND
    speed = f" ({seconds / wall_seconds:.0f}x real time)" if wall_seconds and seconds else ""
    typer.echo(
        f"{result.hero}, {result.mode}, {result.difficulty}, seed {result.seed}: {result.outcome}"
        f" in wave {result.wave} after {seconds // 60}:{seconds % 60:02}{speed}\n"
        f"  level {result.level}, {result.kills} kills, {result.gold_earned} gold,"
        f" {result.peak_monsters} monsters at the peak\n"
        f"  build: {', '.join(f'{key} {level}' for key, level in result.build.items())}"
    )
    if result.pacts:
        pacts = ", ".join(f"{name} {rank}" for name, rank in result.pacts.items())
        typer.echo(f"  heat {result.heat}: {pacts}")
    if result.relics:
        typer.echo(f"  relics: {', '.join(result.relics)}")
    for hero in result.party if len(result.party) > 1 else ():
        dealt, taken = sum(hero.damage_dealt.values()), sum(hero.damage_taken.values())
        typer.echo(f"  {hero.hero}: dealt {dealt:.0f}, took {taken:.0f}")
