"""Measures of whole runs: the perks and relics taken, the builds made and the sources of damage."""

from collections import Counter
from math import ceil

from data.schema.cards import BuildDef, SkillDef
from game import Content, Result
from tools.balance import targets
from tools.balance.estimates import bounded_mean, share, share_of
from tools.balance.report.parts import (
    BarChart,
    EstimateCell,
    FlagsCell,
    ReportSection,
    ReportTable,
    Row,
    StudyReport,
)
from tools.balance.trials.run_trial import MeasuredRun

PLOTTED = 16


def add_picks(report: StudyReport, content: Content, runs: list[MeasuredRun]) -> None:
    perks = [f"perk.{name}" for name, perk in content.perk.items() if perk.kind != "spare"]
    counts = Counter(key for played in runs for key in set(played.picked))
    found, rows = [], list[Row]()
    for key in sorted(perks, key=lambda key: -counts[key]):
        picked = share_of(counts[key], len(runs))
        cleared = share(one.result.outcome == "won" for one in runs if key in one.picked)
        verdict = targets.PICK_RATE.verdict(picked.value)
        found.append({"perk": key, "picked": picked, "verdict": verdict, "cleared": cleared})
        rows.append(
            [
                key,
                EstimateCell(picked, "share"),
                FlagsCell([verdict]),
                EstimateCell(cleared, "share"),
            ]
        )
    report.findings["picks"] = found
    most = sorted(perks, key=lambda key: -counts[key])[:PLOTTED]
    bars = [(content.cards[key].name, share_of(counts[key], len(runs))) for key in most]
    alarming = sum(one["verdict"] in ("warn", "danger") for one in found)
    table = ReportTable(["perk", "picked in", "", "those cleared"], rows, min(max(alarming, 6), 15))
    note = "The share of runs that pick each. Healthy is 5-20%; over 30% warns; over 40% is danger."
    plot = BarChart("runs that pick it", "share", bars, targets.PICK_RATE.healthy)
    report.sections.append(ReportSection("Perks picked", note, table, [plot]))


def add_relics(report: StudyReport, content: Content, runs: list[MeasuredRun]) -> None:
    if not content.relic:
        return
    counts = Counter(name for played in runs for name in played.result.relics)
    names, found, rows = sorted(content.relic, key=lambda name: -counts[name]), [], list[Row]()
    for name in names:
        held = share_of(counts[name], len(runs))
        cleared = share(one.result.outcome == "won" for one in runs if name in one.result.relics)
        found.append({"relic": name, "held": held, "cleared": cleared})
        rows.append([name, EstimateCell(held, "share"), EstimateCell(cleared, "share")])
    report.findings["relics"] = found
    note = (
        f"A run ends with {counts.total() / max(len(runs), 1):.1f} relics on average. Longer runs"
        " buy more, so to weigh one relic, compare runs with and without it granted."
    )
    bars = [(content.relic[n].name, share_of(counts[n], len(runs))) for n in names[:PLOTTED]]
    table = ReportTable(["relic", "held in", "those cleared"], rows, printed=6)
    plot = BarChart("runs that hold it", "share", bars)
    report.sections.append(ReportSection("Relics bought", note, table, [plot]))


def add_builds(report: StudyReport, content: Content, runs: list[MeasuredRun]) -> None:
    results = [played.result for played in runs]
    done = {
        name: [is_build_complete(content, build, one) for one in results]
        for name, build in content.build.items()
    }
    done = {"any": [any(each) for each in zip(*done.values(), strict=True)]} | done
    found, rows, bars = [], list[Row](), []
    for name in sorted(done, key=lambda name: -sum(done[name])):
        built = share(done[name])
        theirs = [one for one, held in zip(results, done[name], strict=False) if held]
        cleared = share(one.outcome == "won" for one in theirs)
        verdicts = [targets.BUILD_COMPLETION_RATE.verdict(built.value)] if name == "any" else []
        found.append({"build": name, "completed": built, "cleared": cleared})
        rows.append(
            [
                name,
                EstimateCell(built, "share"),
                FlagsCell(verdicts),
                EstimateCell(cleared, "share"),
            ]
        )
        bars.append((content.build[name].name if name in content.build else "any build", built))
    verdict = targets.BUILD_COMPLETION_RATE.verdict(share(done["any"]).value)
    report.findings |= {"builds": found, "builds_verdict": verdict}
    note = (
        "A build is complete with a core card, half of its amplifiers and a trigger. It is healthy"
        " for 15-30% of runs to complete one; under 10% warns; under 5% is danger."
    )
    printed = max(1, sum(map(any, done.values())))
    table = ReportTable(["build", "completed in", "", "those cleared"], rows, printed)
    plot = BarChart("runs that complete it", "share", bars, targets.BUILD_COMPLETION_RATE.healthy)
    report.sections.append(ReportSection("Builds completed", note, table, [plot]))


def is_build_complete(content: Content, build: BuildDef, result: Result) -> bool:
    held = set(result.build)
    for card in map(content.cards.get, result.build):
        if isinstance(card, SkillDef) and card.evolves:
            held.add(f"skill.{card.evolves.base}")
    return (
        not held.isdisjoint(build.core)
        and len(held.intersection(build.amplifiers)) >= ceil(len(build.amplifiers) / 2)
        and not (build.triggers and held.isdisjoint(build.triggers))
    )


def add_damage(report: StudyReport, runs: list[MeasuredRun]) -> None:
    for name in ("damage_dealt", "damage_taken"):
        tallies: list[dict[str, float]] = [getattr(played.result, name) for played in runs]
        shares = [
            {key: damage / total for key, damage in tally.items()}
            for tally in tallies
            if (total := sum(tally.values()))
        ]
        sources = sorted({key for one in shares for key in one})
        overall = {key: bounded_mean(one.get(key, 0) for one in shares) for key in sources}
        sources.sort(key=lambda key: -(overall[key].value or 0))
        present = {key: bounded_mean(one[key] for one in shares if key in one) for key in sources}
        report.findings[name] = [
            {"source": key, "share": overall[key], "where_present": present[key]} for key in sources
        ]
        rows = [
            (
                key,
                EstimateCell(overall[key], "share"),
                present[key].n,
                EstimateCell(present[key], "share"),
            )
            for key in sources
        ]
        table = ReportTable(["source", "share", "in runs", "share in those"], rows, printed=6)
        bars = [(key, overall[key]) for key in sources[:PLOTTED]]
        plot = BarChart("share of a run's damage", "share", bars)
        report.sections.append(
            ReportSection(name.replace("_", " ").capitalize(), "", table, [plot])
        )
