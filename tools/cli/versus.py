"""`sim` in versus: a bot takes a seat in a room's match, or bots play a match among themselves."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path
from time import perf_counter

import typer

from components.config import known_id
from components.units import TICKS_PER_SECOND, ticks
from data.schema.versus import MOST_PLAYERS
from game import BOTS, Content, Replay, write_replay
from game.versus.bot_player import BotPlayer
from game.versus.match import Match
from game.versus.offline import OfflineMatch
from game.versus.setup import Contestant, MatchSetup, versus_mode
from tools.cli.printing import print_result
from tools.options import RunOptions


def play_live(
    match: Match, player: BotPlayer, frames: Iterable[float], until: float | None
) -> None:
    """Plays in real time, until the match is finished or the field has lasted `until` seconds."""
    run, due = match.own.run, 0.0
    for seconds in frames:
        match.advance(seconds)
        for _ in match.catch_up():
            pass
        due += seconds * TICKS_PER_SECOND
        last = run.tick + int(due) if until is None else min(run.tick + int(due), ticks(until))
        while run.tick < last and player.play(match.standings) is not None:
            pass
        due %= 1
        if until is not None and run.tick >= ticks(until):
            match.own.give_up()
        if match.is_finished:
            return


def play_offline(
    content: Content,
    options: RunOptions,
    rivals: Sequence[str],
    bot: str,
    runs: int,
    seconds: float | None,
    record: Path | None,
    as_json: bool,
) -> None:
    """Plays matches as fast as it can, on seeds in a row."""
    if len(rivals) >= MOST_PLAYERS:
        reason = f"a match has at most {MOST_PLAYERS} players"
        raise typer.BadParameter(reason, param_hint="--against")
    config = replace(options, mode=options.mode or versus_mode(content)).config(content)
    others = (Contestant("", known_id("hero", hero, content.hero)) for hero in rivals)
    contestants = Contestant("", config.hero, config.weapon), *others
    limit = None if seconds is None else max(round(seconds), 1)
    for seed in range(config.seed, config.seed + runs):
        began = perf_counter()
        offline = OfflineMatch(content, MatchSetup(seed, contestants, config.mode, limit))
        matches = list(offline.matches.values())
        offline.play([BotPlayer(match.own, BOTS[bot](seed + match.seat)) for match in matches])
        print_match(matches[0], perf_counter() - began, as_json)
        if record:
            write_replay(record, Replay.of(matches[0].own.run))


def print_match(match: Match, wall_seconds: float, as_json: bool, **more: object) -> None:
    """Prints the result of the player's own field, and the standings."""
    print_result(match.own.run.result(), wall_seconds, as_json, versus=_figures(match), **more)
    if not as_json:
        _print_standings(match)


def _figures(match: Match) -> dict[str, object]:
    """A place is None until the match is over."""
    standings = match.standings
    fields = [
        {
            "hero": contestant.hero,
            "place": standings.place(seat) if standings.over else None,
            "state": standings.fields[seat].state,
            "ticks": standings.fields[seat].tick,
            "sent": match.sends_by(seat),
            "received": match.sends_to(seat),
        }
        for seat, contestant in enumerate(match.setup.contestants)
    ]
    return {"place": fields[match.seat]["place"], "fields": fields}


def _print_standings(match: Match) -> None:
    for seat in sorted(range(len(match.setup.contestants)), key=match.standings.place):
        standing = match.standings.fields[seat]
        minutes, seconds = divmod(standing.tick // TICKS_PER_SECOND, 60)
        typer.echo(
            f"  {match.standings.place(seat)}. seat {seat + 1},"
            f" {match.setup.contestants[seat].hero}: {standing.state.replace('_', ' ')}"
            f" at {minutes}:{seconds:02}; sent {match.sends_by(seat)},"
            f" received {match.sends_to(seat)}"
        )
