"""How far the runs that went on from a clear came, by act and by stage."""

from collections import Counter
from collections.abc import Sequence

from game import Result
from tools.balance.estimates import share
from tools.balance.measures.figure import Figure
from tools.balance.night_targets import TARGETS
from tools.balance.report.parts import ReportSection, ReportTable, Row, StudyReport
from tools.balance.run_matrix import ALL


def add_night_acts(report: StudyReport, results: Sequence[Result]) -> None:
    went_on = [result for result in results if len(result.stages) > 1]
    found, rows = [], list[Row]()
    for act in range(2, max((len(result.stages) for result in went_on), default=0) + 1):
        began = [result for result in went_on if len(result.stages) >= act]
        stages = sorted({result.stages[act - 1] for result in began})
        groups = {name: [one for one in began if one.stages[act - 1] == name] for name in stages}
        for stage, runs in ({ALL: went_on} | groups).items():
            target = TARGETS.acts_won.get(act) if stage == ALL else None
            figure = Figure(share(_won(one, act) for one in runs), "share", target, is_rate=True)
            fell = Counter(o.wave for o in runs if len(o.stages) == act and not _won(o, act))
            found.append({"act": act, "stage": stage, "won": figure.as_json()})
            where = " ".join(f"w{wave}×{count}" for wave, count in sorted(fell.items()))
            rows.append([act, stage, len(runs), *figure.cells(), where])
    report.findings["acts"] = found
    table = ReportTable(["act", "stage", "runs", "won", "target", "", "fell in"], rows)
    note = f"`{ALL}` is of every run that took a road, and a stage's row of those that came to it."
    report.sections.append(ReportSection("Later acts", note, table))


def _won(result: Result, act: int) -> bool:
    return len(result.stages) > act or (len(result.stages) == act and result.ending)
