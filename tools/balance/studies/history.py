"""Real players' runs, and how they came and went."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from game import Content
from tools.balance import marks
from tools.balance.errors import LabError
from tools.balance.estimates import Estimate, bounded_mean, mean, median, share, share_of
from tools.balance.marks import Mark
from tools.balance.report.about import counted
from tools.balance.report.parts import Bars, Figure, Flags, Report, Row, Section, Table, Unit
from tools.balance.studies.exports import Export, PastRun, read_players
from tools.balance.studies.outcomes import Group
from tools.balance.studies.runs import add_measures

DAY = 24 * 3600
RATINGS = ("power", "frustration")


class Habit(NamedTuple):
    name: str
    estimate: Estimate
    mark: Mark | None
    unit: Unit = "number"


def study_history(content: Content, paths: Sequence[Path]) -> Report:
    players = read_players(paths)
    if not players:
        raise LabError("these histories are empty")
    runs = [run for player in players for run in player.runs]
    about = f"{counted(len(runs), 'run')} by {counted(len(players), 'player')}, from their exports."
    report = Report("Players", about, {"players": len(players), "runs_played": len(runs)})
    _add_habits(report, [*_playing(players, runs), *_returns(players), *_spots(players)], runs)
    if runs:
        results = ((run, run.result) for run in runs)
        grouped = [(Group(r.mode, r.difficulty, "people", "", r.hero), run) for run, r in results]
        add_measures(report, content, grouped)
    return report


def _playing(players: list[Export], runs: list[PastRun]) -> Iterator[Habit]:
    yield Habit("seconds to choose", median(s for r in runs for s in r.choosing), marks.CHOOSING)
    minutes, waves = [], []
    for player in players:
        times, played = defaultdict(list), Counter[str]()
        for at, sitting in player.moments():
            times[sitting].append(at)
        for run in player.runs:
            played[run.sitting] += run.result.wave
        minutes += [(one[-1] - one[0]) / 60 for one in times.values()]
        waves += [played[sitting] for sitting in times]
    yield Habit("minutes a sitting", median(minutes), marks.SITTING_MINUTES)
    yield Habit("waves a sitting", median(waves), marks.SITTING_WAVES)
    again = share(len(player.runs) > 1 for player in players if player.runs)
    yield Habit("played again", again, marks.PLAYED_AGAIN, "share")
    yield Habit("runs a player", median(len(player.runs) for player in players), marks.RUNS_EACH)
    unlocked = share(
        any(note.what == "unlock" and note.key.startswith("hero.") for note in player.journal)
        for player in players
    )
    yield Habit("unlocked a hero", unlocked, marks.UNLOCKED, "share")


def _returns(players: list[Export]) -> Iterator[Habit]:
    """A player counts toward a day only if it had begun by the last moment in any history."""
    visits = [[at for at, _ in player.moments()] for player in players]
    end = max(times[-1] for times in visits)
    for day, mark in marks.RETURNED.items():
        due = (times for times in visits if times[0] + day * DAY <= end)
        back = share(any((at - times[0]) // DAY == day for at in times) for times in due)
        yield Habit(f"back on day {day}", back, mark, "share")


def _spots(players: list[Export]) -> Iterator[Habit]:
    offered = watched = 0
    a_sitting = []
    for player in players:
        noted = Counter((note.sitting, note.what) for note in player.journal)
        for sitting in dict.fromkeys(sitting for _, sitting in player.moments()):
            a_sitting.append(seen := noted[sitting, "spot_watched"])
            # An unprompted spot is watched without an offer.
            offered, watched = offered + max(noted[sitting, "spot_offered"], seen), watched + seen
    yield Habit("spots watched", share_of(watched, offered), marks.SPOTS_WATCHED, "share")
    yield Habit("spots a sitting", mean(a_sitting), marks.SPOTS_A_SITTING)


def _add_habits(report: Report, habits: list[Habit], runs: list[PastRun]) -> None:
    felt = {
        name: bounded_mean((run.rating[name] for run in runs if name in run.rating), 1, 10)
        for name in RATINGS
    }
    habits += (Habit(f"rated {name}", estimate, None) for name, estimate in felt.items())
    found = {}
    rows: list[Row] = []
    for name, estimate, mark, unit in habits:
        verdict = mark and mark.judge(estimate.value)
        found[name.replace(" ", "_")] = {"measured": estimate, "verdict": verdict}
        flags = Flags([verdict] if verdict else [])
        rows.append((name, Figure(estimate, unit), estimate.n, _asked(mark, unit), flags))
    report.findings["habits"] = found
    shares = [(one.name, one.estimate) for one in habits if one.unit == "share" and one.estimate.n]
    seconds = [s for run in runs for s in run.choosing]
    spans = {"under 5": (0, 5), "5-10": (5, 10), "10-30": (10, 30), "30-60": (30, 60)}
    choices = [
        (f"{name} s", share(low <= s < high for s in seconds))
        for name, (low, high) in (spans | {"over 60": (60, math.inf)}).items()
        if seconds
    ]
    plots = [Bars("share", "share", shares), Bars("cards chosen in this time", "share", choices)]
    note = "Times and counts are medians; spots a sitting and the ratings (1-10) are means."
    table = Table(["", "measured", "samples", "mark", ""], rows)
    report.sections.append(Section("Habits", note, table, plots))


def _asked(mark: Mark | None, unit: Unit) -> str:
    if mark is None:
        return ""
    low, high = (f"{end:.0%}" if unit == "share" else f"{end:g}" for end in mark.healthy)
    return f"{low} or more" if math.isinf(mark.healthy[1]) else f"{low} to {high}"
