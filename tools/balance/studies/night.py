"""`balance night`: the horde, the light, the bosses and the deaths, against their targets."""

from game import ConfigError, Content
from tools.balance.measures.night_acts import add_night_acts
from tools.balance.measures.night_clears import add_night_clears
from tools.balance.measures.night_runs import add_boss_fights, add_losses, add_night_runs
from tools.balance.measures.night_waves import add_night_waves
from tools.balance.night_targets import TARGETS
from tools.balance.options import RunMatrix
from tools.balance.report.parts import StudyReport
from tools.balance.report.provenance import describe_packs, describe_seeds, pluralise, provenance
from tools.balance.run_matrix import run_trials_of
from tools.balance.studies.runs import describe_common_options, group_of
from tools.balance.trials.night_trial import NightTrial
from tools.balance.work.executor import JobExecutor


def study_night(executor: JobExecutor, content: Content, matrix: RunMatrix) -> StudyReport:
    """Every run counts in the clear rates. The rest is of one bot, mode and difficulty."""
    trials = run_trials_of(content, matrix)
    if off_stage := [trial.config.mode for trial in trials if not trial.config.stage]:
        raise ConfigError(f"{off_stage[0]} is not played on a stage: use `balance runs` for it")
    logs = executor.run_all("runs", content, [NightTrial(run=trial) for trial in trials])
    runs = list(zip(map(group_of, trials), logs, strict=True))
    main = min(
        (group for group, _ in runs),
        key=lambda group: (group.bot != TARGETS.bot, group.difficulty != TARGETS.difficulty),
    )
    terms = main.mode, main.difficulty, main.bot
    studied = [log for group, log in runs if (group.mode, group.difficulty, group.bot) == terms]
    about = (
        f"{pluralise(len(trials), 'bot run')} on {describe_seeds(matrix.seed, matrix.runs)};"
        f" {describe_common_options(trials)}; {describe_packs(content)}."
    )
    if len(studied) < len(runs):
        about += f" All but the clear rates are of {', '.join(terms)}."
    if terms[1:] != (TARGETS.difficulty, TARGETS.bot):
        about += (
            f" Targets other than clear rates are meant for {TARGETS.difficulty}, {TARGETS.bot}."
        )
    report = StudyReport("The night", about, provenance(content))
    add_night_waves(report, studied)
    add_night_runs(report, studied, endless=not content.mode[main.mode].clear_wave)
    add_boss_fights(report, studied)
    add_losses(report, studied)
    if winnable := [(group, log) for group, log in runs if content.mode[group.mode].clear_wave]:
        add_night_clears(report, winnable, matrix.anchored)
    if matrix.push_on:
        add_night_acts(report, [log.result for log in studied])
    return report
