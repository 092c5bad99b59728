"""The part of `balance towers` that tries each tower and branch against each of the counters."""

from collections import defaultdict
from typing import NamedTuple

from data.schema.creatures import MonsterDef
from data.schema.fields import THREATS, at
from data.threats import threats_of
from game import Content
from tools.balance.report.parts import ReportSection, ReportTable, Row, StudyReport
from tools.balance.siege_mode import siege_mode
from tools.balance.trials.matchup_trial import MatchupTrial, Setting
from tools.balance.work.executor import JobExecutor

BUDGET, SWARM = 36, 60
"""A column costs this much of a wave's budget. A swarm has this many monsters."""
TOUGHNESS = {"swarm": 2.5, "breaking": 2.5}
"""A swarm stands thick under every blast, and tower-breakers stay in range."""
NOTE = (
    "The health that a purchase takes from a column, for each scrap: a tower at its last level, or"
    " a branch beyond that. Scrap that a tower earns is counted as spent on the best of the others."
)


class Situation(NamedTuple):
    foe: str
    monster: str
    number: int
    setting: Setting

    def trial(self, tower: str | None = None, branch: str | None = None) -> MatchupTrial:
        column = {"monster": self.monster, "count": self.number, "setting": self.setting}
        column["toughness"] = TOUGHNESS.get(self.foe, 1)
        return MatchupTrial.model_validate(column | {"tower": tower, "branch": branch})


Worths = dict[str, dict[str, float]]
"""By situation, then by tower or branch."""


def add_matchups(report: StudyReport, executor: JobExecutor, content: Content) -> None:
    names = sorted(content.tower, key=lambda name: content.tower[name].order)
    forms = [(name, branch) for name in names for branch in (None, *content.tower[name].branches)]
    situations = situations_of(content)
    jobs = [one.trial(*form) for one in situations for form in [(None, None), *forms]]
    results = executor.run_all("matchups", content, jobs)
    stopped = {job: result.stopped for job, result in zip(jobs, results, strict=True)}
    towers: Worths = defaultdict(dict)
    branches: Worths = defaultdict(dict)
    for one in situations:
        label = f"{one.foe}, {one.setting}"
        for name, branch in forms:
            before = stopped[one.trial(name if branch else None)]
            worth = (stopped[one.trial(name, branch)] - before) / _price(content, name, branch)
            (branches if branch else towers)[label][branch or name] = round(worth, 2)
    waves = len(content.mode[siege_mode(content)].waves)
    _add_earnings(towers, content, [form for form in forms if not form[1]], waves)
    _add_earnings(branches, content, [form for form in forms if form[1]], waves // 2)
    report.findings["matchups"] = {"towers": dict(towers), "branches": dict(branches)}
    rows: list[Row] = []
    best_buys = report.findings["best_buy"] = {}
    for name, branch in forms:
        found, rivals = (branches, content.tower[name].branches) if branch else (towers, names)
        wins = best_buys[f"branch.{branch}" if branch else f"tower.{name}"] = _wins(
            found, branch or name, rivals
        )
        outright = _wins(found, branch or name, ())
        rows.append(
            [name, branch or "", len(wins), len(outright), "; ".join((outright or wins)[:3])]
        )
    heads = ["tower", "branch", "best of its rivals", "best of all", "for example"]
    note = f"{NOTE} A branch's rivals are its tower's other branches."
    report.sections.append(ReportSection("Best buys", note, ReportTable(heads, rows)))
    for title, found in (("Towers by counter", towers), ("Branches by counter", branches)):
        columns = list(next(iter(found.values()), ()))
        table: list[Row] = [[label, *map(str, row.values())] for label, row in found.items()]
        report.sections.append(ReportSection(title, NOTE, ReportTable(["", *columns], table, 0)))


def situations_of(content: Content) -> list[Situation]:
    """Plain monsters, a swarm, an elite, and for each threat the monster with most of it alone."""
    threats = {name: threats_of(content, kind) for name, kind in content.monster.items()}
    simple = [name for name, kind in content.monster.items() if _is_simple(kind)]
    plain = [name for name in simple if not threats[name] and content.monster[name].spawn]
    elites = [n for n, kind in content.monster.items() if kind.rank == "elite" and not threats[n]]
    foes = [
        (foe, min(among, key=lambda name: (abs(content.monster[name].speed - 40), name)), number)
        for foe, among, number in (
            ("plain", plain, 12),
            ("swarm", plain, SWARM),
            ("elite", elites, 1),
        )
        if among
    ]
    for threat in THREATS:
        if alone := [name for name in simple if list(threats[name]) == [threat]]:
            name = max(alone, key=lambda n: (threats[n][threat], content.monster[n].health))
            foes.append((threat, name, max(1, round(BUDGET / content.monster[name].cost))))
    near: tuple[Setting, ...] = ("alone", "among others")
    found = [Situation(*foe, setting) for foe in foes for setting in near]
    return found + [Situation(*foe, "far back") for foe in foes[:1]]


def _is_simple(kind: MonsterDef) -> bool:
    """Whether it does nothing but come on and strike, and belongs to no one stage."""
    busy = kind.skills or kind.phases or kind.triggers or kind.on_death or kind.flees_after
    staged = kind.chaff or kind.drinks or (kind.spawn and kind.spawn.stages)
    return kind.rank == "normal" and not (busy or staged)


def _price(content: Content, tower: str, branch: str | None) -> float:
    return max(1.0, content.branch[branch].price if branch else sum(content.tower[tower].prices))


def _add_earnings(
    found: Worths, content: Content, forms: list[tuple[str, str | None]], waves: int
) -> None:
    """Repeats the first situation with some waves to go. What a tower earns then works, on average,
    for half of those after the first."""
    if not (first := next(iter(found.items()), None)):
        return
    label, row = first
    later = found[f"{label}, {waves} waves to go"] = {}
    for name, branch in forms:
        income = at(content.tower[name].income, len(content.tower[name].prices))
        income = content.branch[branch].income[-1] - income if branch else income
        earned = income * (waves - 1) / 2 / _price(content, name, branch)
        later[branch or name] = round(row[branch or name] + earned * max(row.values()), 2)


def _wins(found: Worths, name: str, rivals: tuple[str, ...] | list[str]) -> list[str]:
    """Returns the situations in which it does some good, and beats these, or with none, all."""
    return [
        label
        for label, row in found.items()
        if row[name] > max((0, *(row[other] for other in rivals or row if other != name)))
    ]
