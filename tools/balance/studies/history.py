"""`balance history`: measures real players' runs, sessions and return rates."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from operator import attrgetter
from pathlib import Path
from typing import NamedTuple

from game import Content
from tools.balance import targets
from tools.balance.errors import LabError
from tools.balance.estimates import Estimate, bounded_mean, mean, median, share, share_of
from tools.balance.exports import ExportedRun, HistoryExport, read_players
from tools.balance.measures.outcomes import RunGroup
from tools.balance.measures.splits import add_split
from tools.balance.report.parts import (
    BarChart,
    EstimateCell,
    FlagsCell,
    ReportSection,
    ReportTable,
    Row,
    StudyReport,
    Unit,
)
from tools.balance.report.provenance import pluralise
from tools.balance.server_figures import ServerFigures
from tools.balance.studies.runs import add_run_measures
from tools.balance.targets import TargetRange
from tools.csv_rows import write_csv

DAY = 24 * 3600
RATINGS = ("power", "frustration")
_CSV_RESULT = (
    "mode", "difficulty", "hero", "outcome", "wave", "ticks", "level", "kills", "gold_earned",
    "gold_spent",
)  # fmt: skip


class PlayerMetric(NamedTuple):
    name: str
    estimate: Estimate
    target: TargetRange | None
    unit: Unit = "number"


def study_history(content: Content, paths: Sequence[Path], csv: Path | None = None) -> StudyReport:
    if not (players := read_players(paths)):
        raise LabError("these histories are empty")
    return _study_players(content, players, "their exports", csv)


def study_server(content: Content, server: ServerFigures, csv: Path | None = None) -> StudyReport:
    if not server.figures:
        raise LabError("no player has sent this server any figures")
    report = _study_players(content, server.players(), "a server's figures", csv)
    for split in server.splits:
        add_split(report, split, server.figures)
    return report


def _study_players(
    content: Content, players: list[HistoryExport], source: str, csv: Path | None
) -> StudyReport:
    if csv:
        _write_runs(csv, players)
    runs = [run for player in players for run in player.runs]
    about = f"{pluralise(len(runs), 'run')} by {pluralise(len(players), 'player')}, from {source}."
    report = StudyReport("Players", about, {"players": len(players), "runs_played": len(runs)})
    _add_metrics(
        report,
        [*_session_metrics(players, runs), *_return_rates(players), *_ad_metrics(players)],
        runs,
    )
    if runs:
        results = ((run, run.result) for run in runs)
        grouped = [
            (RunGroup(r.mode, r.difficulty, "people", "", r.hero), run) for run, r in results
        ]
        add_run_measures(report, content, grouped)
    return report


def _write_runs(path: Path, players: list[HistoryExport]) -> None:
    rows = (
        (number, run.started, run.split_name, run.side, *attrgetter(*_CSV_RESULT)(run.result))
        for number, player in enumerate(players, 1)
        for run in player.runs
    )
    write_csv(path, ("player", "started", "split", "side", *_CSV_RESULT), rows)


def _session_metrics(
    players: list[HistoryExport], runs: list[ExportedRun]
) -> Iterator[PlayerMetric]:
    yield PlayerMetric(
        "seconds to choose", median(s for r in runs for s in r.choosing), targets.SECONDS_TO_CHOOSE
    )
    minutes, waves = [], []
    for player in players:
        times, played = defaultdict(list), Counter[str]()
        for at, sitting in player.activity_times():
            times[sitting].append(at)
        for run in player.runs:
            played[run.sitting] += run.result.wave
        minutes += [(one[-1] - one[0]) / 60 for one in times.values()]
        waves += [played[sitting] for sitting in times]
    yield PlayerMetric("minutes a sitting", median(minutes), targets.SESSION_MINUTES)
    yield PlayerMetric("waves a sitting", median(waves), targets.SESSION_WAVES)
    again = share(len(player.runs) > 1 for player in players if player.runs)
    yield PlayerMetric("played again", again, targets.PLAYED_AGAIN, "share")
    yield PlayerMetric(
        "runs a player", median(len(player.runs) for player in players), targets.RUNS_PER_PLAYER
    )
    unlocked = share(
        any(note.what == "unlock" and note.key.startswith("hero.") for note in player.journal)
        for player in players
        if player.journal
    )
    yield PlayerMetric("unlocked a hero", unlocked, targets.HERO_UNLOCK_RATE, "share")


def _return_rates(players: list[HistoryExport]) -> Iterator[PlayerMetric]:
    """A player counts toward a day only if it had begun by the last moment in any history."""
    visits = [[at for at, _ in player.activity_times()] for player in players]
    end = max(times[-1] for times in visits)
    for day, target in targets.RETURN_RATE_BY_DAY.items():
        due = (times for times in visits if times[0] + day * DAY <= end)
        back = share(any((at - times[0]) // DAY == day for at in times) for times in due)
        yield PlayerMetric(f"back on day {day}", back, target, "share")


def _ad_metrics(players: list[HistoryExport]) -> Iterator[PlayerMetric]:
    offered = watched = 0
    per_session = []
    for player in (player for player in players if player.journal):
        noted = Counter((note.sitting, note.what) for note in player.journal)
        for sitting in dict.fromkeys(sitting for _, sitting in player.activity_times()):
            per_session.append(seen := noted[sitting, "spot_watched"])
            # An unprompted spot is watched without an offer.
            offered, watched = offered + max(noted[sitting, "spot_offered"], seen), watched + seen
    yield PlayerMetric("spots watched", share_of(watched, offered), targets.AD_WATCH_RATE, "share")
    yield PlayerMetric("spots a sitting", mean(per_session), targets.ADS_PER_SESSION)


def _add_metrics(report: StudyReport, metrics: list[PlayerMetric], runs: list[ExportedRun]) -> None:
    ratings = {
        name: bounded_mean((run.rating[name] for run in runs if name in run.rating), 1, 10)
        for name in RATINGS
    }
    metrics += (PlayerMetric(f"rated {name}", estimate, None) for name, estimate in ratings.items())
    found = {}
    rows: list[Row] = []
    for name, estimate, target, unit in metrics:
        verdict = target and target.verdict(estimate.value)
        found[name.replace(" ", "_")] = {"measured": estimate, "verdict": verdict}
        flags = FlagsCell([verdict] if verdict else [])
        rows.append(
            (name, EstimateCell(estimate, unit), estimate.n, _format_target(target, unit), flags)
        )
    report.findings["habits"] = found
    shares = [(one.name, one.estimate) for one in metrics if one.unit == "share" and one.estimate.n]
    seconds = [s for run in runs for s in run.choosing]
    spans = {"under 5": (0, 5), "5-10": (5, 10), "10-30": (10, 30), "30-60": (30, 60)}
    choices = [
        (f"{name} s", share(low <= s < high for s in seconds))
        for name, (low, high) in (spans | {"over 60": (60, math.inf)}).items()
        if seconds
    ]
    plots = [
        BarChart("share", "share", shares),
        BarChart("cards chosen in this time", "share", choices),
    ]
    note = "Times and counts are medians; spots a sitting and the ratings (1-10) are means."
    table = ReportTable(["", "measured", "samples", "target", ""], rows)
    report.sections.append(ReportSection("Habits", note, table, plots))


def _format_target(target: TargetRange | None, unit: Unit) -> str:
    if target is None:
        return ""
    low, high = (f"{end:.0%}" if unit == "share" else f"{end:g}" for end in target.healthy)
    return f"{low} or more" if math.isinf(target.healthy[1]) else f"{low} to {high}"
