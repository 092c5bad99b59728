"""A night as a whole: its pace, its clears, its bosses and its losses."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from statistics import fmean

from components.units import TICKS_PER_SECOND
from tools.balance.estimates import Estimate, bounded_mean, mean, median, share
from tools.balance.measures.figure import Figure
from tools.balance.night_targets import TARGETS, Band
from tools.balance.report.parts import (
    BarChart,
    EstimateCell,
    ReportSection,
    ReportTable,
    Row,
    StudyReport,
    Unit,
)
from tools.balance.trials.night_log import BossFight, NightLog, NightWave

Logs = Sequence[NightLog]
Measured = dict[str, tuple[Estimate, Unit]]
_RATES = ("losses_with_warning", "boss_fights_of_good_length")
_MINUTE = 60 * TICKS_PER_SECOND


def add_night_runs(report: StudyReport, logs: Logs, endless: bool) -> None:
    measured = _light(logs) | _pace(logs, endless) | _clears(logs) | _dangers(logs)
    figures = {
        name: Figure(estimate, unit, TARGETS.runs[name], name in _RATES)
        for name, (estimate, unit) in measured.items()
    }
    hardest = {f"hardest_{by}_hit": source for by, (_, source) in _hardest(logs).items()}
    report.findings["figures"] = {name: figure.as_json() for name, figure in figures.items()}
    report.findings["hardest_hits_from"] = hardest
    rows = [
        [name.replace("_", " "), *figure.cells(), _name(hardest.get(name, ""))]
        for name, figure in figures.items()
        if figure.estimate.n
    ]
    note = (
        "A clear's figures are the median clear's, at the moment of the win. Hits are counted until"
        " then, after the hero's defence. A figure with no data is left out."
    )
    table = ReportTable(["", "measured", "target", "", ""], rows)
    report.sections.append(ReportSection("Whole runs", note, table))


def add_boss_fights(report: StudyReport, logs: Logs) -> None:
    fights: dict[str, list[BossFight]] = defaultdict(list)
    for fight in (fight for log in logs for fight in log.fights):
        fights[fight.boss].append(fight)
    found, rows, bars = {}, list[Row](), []
    for boss, own in fights.items():
        won = sorted(round(fight.seconds, 1) for fight in own if fight.won)
        good = Figure(_good_length(own), "share", TARGETS.runs[_RATES[1]], is_rate=True)
        found[boss] = {"fights": len(own), "won_in": won, "good_length": good.as_json()}
        span = f"{won[0]:.0f} to {won[-1]:.0f}" if won else "-"
        middle = EstimateCell(Estimate(median(won).value))
        rows.append([boss, len(own), len(won), middle, span, *good.cells()])
        bars.append((boss, median(won)))
    report.findings["bosses"] = found
    band = TARGETS.boss_seconds
    good_heading = f"in {band.least:g} to {band.most:g} s"
    table = ReportTable(
        ["boss", "fights", "won", "seconds", "range", good_heading, "target", ""], rows
    )
    plot = BarChart("seconds to win", "number", bars, (band.least, band.most))
    note = "A fight that was not won counts only if it had already lasted too long."
    report.sections.append(ReportSection("Boss fights", note, table, [plot]))


def add_losses(report: StudyReport, logs: Logs) -> None:
    """Lists the most sudden first."""
    losses = [(log.result, log.loss) for log in logs if log.loss]
    losses.sort(key=lambda pair: pair[1].seconds)
    report.findings["losses"] = [
        {"hero": result.hero, "seed": result.seed} | loss.model_dump() for result, loss in losses
    ]
    rows: list[Row] = [
        [
            *(result.hero, result.seed, loss.wave, f"{loss.seconds:.1f}"),
            ", ".join(f"{_name(key)} {dealt:.0f}" for key, dealt in [*loss.sources.items()][:3]),
        ]
        for result, loss in losses
    ]
    headings = ["hero", "seed", "wave", f"seconds from {TARGETS.healthy_from:.0%}", "damage by"]
    report.sections.append(ReportSection("Losses", "", ReportTable(headings, rows, printed=12)))


def _light(logs: Logs) -> Measured:
    runs = [log.waves for log in logs if log.waves[0].on_screen]
    lit = [[wave for wave in run if wave.oil and wave.finished] for run in runs]
    empty_below = TARGETS.nearly_empty_below
    empty = (fmean(n < empty_below for w in run for n in w.on_screen) for run in runs)
    left = (fmean(x < 0 for w in run for x in w.x) for run in runs)
    dark = (fmean(dark for w in run for dark in w.in_dark) for run in runs)
    prizes = [(log.result.ticks, sum(wave.prizes for wave in log.waves)) for log in logs]
    between = (ticks / TICKS_PER_SECOND / count for ticks, count in prizes if count)
    waits = (wait for log in logs for wait in log.rescue_waits)
    return {
        "nearly_empty": (bounded_mean(empty), "share"),
        "left_of_centre": (bounded_mean(left), "share"),
        "in_the_dark": (bounded_mean(dark), "share"),
        "seconds_between_prizes": (mean(between), "number"),
        "flares_a_wave": (mean(fmean(w.flares for w in run) for run in lit if run), "ratio"),
        "longest_wait_for_a_rescue_flask": (_most(waits), "number"),
    }


def _pace(logs: Logs, endless: bool) -> Measured:
    peaks = ([max(w.on_screen) for w in _waves([log], TARGETS.second_act)] for log in logs)
    return {
        "first_elite_seconds": (median(g.first_elite for g in logs if g.first_elite), "number"),
        "first_boss_seconds": (median(g.fights[0].began for g in logs if g.fights), "number"),
        "damage_in_easy_to_tight_waves": (_against_tight(logs, TARGETS.easy_waves), "ratio"),
        "damage_in_mown_to_tight_waves": (_against_tight(logs, TARGETS.mown_waves), "ratio"),
        "second_act_peak": (median(max(run) for run in peaks if run), "number"),
        "longest_endless_minutes": (
            _most(g.result.ticks / _MINUTE for g in logs if endless),
            "number",
        ),
    }


def _clears(logs: Logs) -> Measured:
    clears = [log.at_clear for log in logs if log.at_clear]
    waves = [[w for w in g.waves if w.wave <= g.at_clear.wave] for g in logs if g.at_clear]
    peaks = (max((n for wave in run for n in wave.on_screen), default=0) for run in waves)
    return {
        "clear_minutes": (median(one.ticks / _MINUTE for one in clears), "number"),
        "clear_level": (median(one.level for one in clears), "number"),
        "clear_gold": (median(one.gold_earned for one in clears), "number"),
        "clear_kills": (median(one.kills for one in clears), "number"),
        "clear_peak": (median(peaks), "number"),
        "clear_damage_to_health": (median(sum(w.taken for w in run) for run in waves), "ratio"),
    }


def _dangers(logs: Logs) -> Measured:
    warned = share(log.loss.seconds >= TARGETS.warning_seconds for log in logs if log.loss)
    found: Measured = {
        "losses_with_warning": (warned, "share"),
        "boss_fights_of_good_length": (_good_length(f for g in logs for f in g.fights), "share"),
    }
    for by, (damage, _) in _hardest(logs).items():
        found[f"hardest_{by}_hit"] = _most([damage]), "number"
    return found


def _hardest(logs: Logs) -> dict[str, tuple[float, str]]:
    attackers = sorted({by for log in logs for by in log.hardest}, reverse=True)
    return {by: max(log.hardest[by] for log in logs if by in log.hardest) for by in attackers}


def _good_length(fights: Iterable[BossFight]) -> Estimate:
    band = TARGETS.boss_seconds
    return share(f.seconds in band for f in fights if f.won or f.seconds > band.most)


def _waves(logs: Logs, numbers: Band) -> list[NightWave]:
    return [wave for log in logs for wave in log.waves if wave.wave in numbers and wave.on_screen]


def _against_tight(logs: Logs, numbers: Band) -> Estimate:
    """The damage taken in the mean one of these waves, as a multiple of a tight one's."""
    own, tight = ([w.taken for w in _waves(logs, b)] for b in (numbers, TARGETS.tight_waves))
    return Estimate(fmean(own) / fmean(tight), n=len(own)) if own and any(tight) else Estimate()


def _most(values: Iterable[float]) -> Estimate:
    found = list(values)
    return Estimate(max(found, default=None), n=len(found))


def _name(key: str) -> str:
    return key.removeprefix("monster.")
