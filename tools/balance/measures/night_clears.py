"""Clear rates by bot and by hero, each beside its target."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from tools.balance.estimates import share
from tools.balance.measures.figure import Figure
from tools.balance.measures.outcomes import RunGroup
from tools.balance.night_targets import TARGETS, Band
from tools.balance.report.parts import BarChart, ReportSection, ReportTable, Row, StudyReport
from tools.balance.run_matrix import ALL
from tools.balance.trials.night_log import NightLog

Groups = dict[RunGroup, list[NightLog]]


def add_night_clears(
    report: StudyReport, runs: Sequence[tuple[RunGroup, NightLog]], anchored: bool
) -> None:
    """Only runs of modes that can be won belong here."""
    groups: Groups = defaultdict(list)
    if len({group.hero for group, _ in runs}) > 1:
        for group, log in runs:
            groups[group._replace(hero=ALL, weapon="")].append(log)
    if len({group.stage for group, _ in runs}) > 1:
        # A row for each hero on each stage would have too few runs to say anything.
        runs = [(group._replace(stage=ALL), log) for group, log in runs]
        for group, log in runs if len({group.hero for group, _ in runs}) > 1 else ():
            groups[group._replace(hero=ALL, weapon="")].append(log)
    for group, log in runs:
        groups[group].append(log)
    fields = [f for f in RunGroup._fields if len({getattr(g, f) for g in groups}) > 1] or ["hero"]
    found, rows, bars = [], list[Row](), []
    for group, logs in groups.items():
        cleared = share(log.at_clear for log in logs)
        figure = Figure(cleared, "share", _target(group, groups, anchored), is_rate=True)
        fell = dict(sorted(Counter(log.loss.wave for log in _lost(logs) if log.loss).items()))
        found.append(group._asdict() | {"cleared": figure.as_json(), "fell_in": fell})
        names = [getattr(group, field) for field in fields]
        where = " ".join(f"w{wave}×{count}" for wave, count in fell.items())
        rows.append([*names, len(logs), *figure.cells(), where])
        bars.append((" · ".join(filter(None, names)), cleared))
    report.findings["clears"] = found
    table = ReportTable([*fields, "runs", "cleared", "target", "", "fell in"], rows)
    note = f"A hobbled bot's target is set by the rate of {TARGETS.bot} on the same seeds."
    plot = BarChart("runs cleared", "share", bars)
    report.sections.append(ReportSection("Clear rates", note, table, [plot]))


def _lost(logs: list[NightLog]) -> list[NightLog]:
    return [log for log in logs if not log.at_clear]


def _target(group: RunGroup, groups: Groups, anchored: bool) -> Band | None:
    if anchored:
        usual = (group.bot, group.difficulty) == (TARGETS.bot, TARGETS.difficulty)
        return TARGETS.anchored_clears if usual else None
    if group.bot in TARGETS.hobbled:
        free = share(log.at_clear for log in groups.get(group._replace(bot=TARGETS.bot), ()))
        return Band(most=free.value * TARGETS.hobbled_share) if free.value else None
    return TARGETS.clears.get(group.bot, {}).get(group.difficulty)
