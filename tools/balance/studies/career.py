"""`balance career`: the runs and hours to each unlock, for a model player on a scratch profile."""

from game import Content
from tools.balance.careers.player import play_career
from tools.balance.careers.run_pool import RunPool, read_runs, write_runs
from tools.balance.errors import LabError
from tools.balance.measures.careers import add_first_runs, add_pace, add_unlocks
from tools.balance.options import CareerOptions, RunMatrix
from tools.balance.report.parts import StudyReport
from tools.balance.report.provenance import describe_packs, pluralise, provenance
from tools.balance.run_matrix import ALL, run_trials_of
from tools.balance.trials.kept_run import KeptRun, KeptRunTrial
from tools.balance.work.executor import JobExecutor


def study_career(executor: JobExecutor, content: Content, options: CareerOptions) -> StudyReport:
    pool = RunPool(content, _kept_runs(executor, content, options))
    careers = [
        play_career(content, pool, options.seed + number, options.learning, options.hours)
        for number in range(options.careers)
    ]
    played = sum(len(career.hours) for career in careers)
    moved = sum(career.moved for career in careers)
    about = (
        f"{pluralise(len(careers), 'career')} of a model player, made of"
        f" {pluralise(len(pool.runs), 'kept bot run')} by {len(pool.by_hero)} of"
        f" {len(content.hero)} heroes; {describe_packs(content)}. The first {options.learning} runs"
        f" are lost early. In {moved} of {pluralise(played, 'run')}, another stage's stood in."
    )
    report = StudyReport("A career", about, provenance(content))
    add_pace(report, content, careers)
    add_first_runs(report, content, careers)
    add_unlocks(report, content, careers)
    return report


def _kept_runs(executor: JobExecutor, content: Content, options: CareerOptions) -> list[KeptRun]:
    """Those in the `--kept` file, or else those in the lab's cache, which plays what it lacks."""
    if options.kept and options.kept.exists():
        return read_runs(options.kept)
    if options.kept and not options.kept.parent.is_dir():
        raise LabError(f"{options.kept.parent}: no such folder")
    matrix = RunMatrix(
        hero=options.hero,
        stage=options.stage or [ALL],
        runs=options.runs,
        seed=options.seed,
        seconds=options.seconds,
    )
    trials = [KeptRunTrial(run=trial) for trial in run_trials_of(content, matrix)]
    runs = executor.run_all("runs", content, trials)
    if options.kept:
        write_runs(options.kept, runs)
    return runs
