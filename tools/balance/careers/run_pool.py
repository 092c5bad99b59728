"""The kept runs that a career draws on, and how one is fitted to the run that the player wants."""

from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path
from random import Random

from pydantic import ValidationError

from components.units import TICKS_PER_SECOND
from game import Content
from tools.balance.errors import LabError
from tools.balance.trials.kept_run import KeptMoment, KeptRun

LEARNER_BOT = "novice"


class RunPool:
    """It takes the solo runs on a stage, at the default difficulty and with no pacts."""

    def __init__(self, content: Content, runs: Iterable[KeptRun]) -> None:
        self.by_hero: dict[str, list[KeptRun]] = defaultdict(list)
        for run in runs:
            config = run.config
            usual = config.difficulty == content.rules.defaults.difficulty
            known = config.hero in content.hero and config.stage in content.stage
            if usual and known and not (config.party or config.pacts):
                self.by_hero[config.hero].append(run)
        if not self.by_hero:
            raise LabError("no kept run is of one hero on a stage, at the default difficulty")

    @property
    def runs(self) -> list[KeptRun]:
        return [run for runs in self.by_hero.values() for run in runs]

    def draw(self, hero: str, stage: str, learning: bool, rng: Random) -> KeptRun:
        """One of the hero's runs: on this stage if there is one, and a novice's only while the
        player is learning or if there is no other."""

        def misfit(run: KeptRun) -> tuple[bool, bool]:
            return (run.bot == LEARNER_BOT) != learning, run.config.stage != stage

        best = min(map(misfit, self.by_hero[hero]))
        return rng.choice([run for run in self.by_hero[hero] if misfit(run) == best])


def read_runs(path: Path) -> list[KeptRun]:
    """Reads a file with a run on each line."""
    runs = []
    try:
        lines = path.read_bytes().removeprefix(b"\xef\xbb\xbf").splitlines()
    except OSError as error:
        raise LabError(f"{path}: {error.strerror}") from None
    for number, line in enumerate(lines, 1):
        try:
            runs += [KeptRun.model_validate_json(line)] if line.strip() else []
        except ValidationError:
            raise LabError(f"{path}:{number}: this is not a run that --kept wrote") from None
    return runs


def write_runs(path: Path, runs: Iterable[KeptRun]) -> None:
    try:
        path.write_text("".join(f"{run.model_dump_json()}\n" for run in runs), "utf-8")
    except OSError as error:
        raise LabError(f"{path}: {error.strerror}") from None


def moved_to(run: KeptRun, stage: str) -> KeptRun:
    """The same run, as if it had started on this stage."""
    if run.config.stage == stage:
        return run
    old, new = f"stage.{run.config.stage}", f"stage.{stage}"
    moments = [
        KeptMoment(
            having=[new if key == old else key for key in moment.having],
            measures=moment.measures,
            events=[(on, new if of == old else of, *rest) for on, of, *rest in moment.events],
        )
        for moment in run.moments
    ]
    return KeptRun.model_validate(
        dict(run)
        | {
            "config": run.config.model_copy(update={"stage": stage}),
            "result": run.result.model_copy(update={"stages": [stage, *run.result.stages[1:]]}),
            "moments": moments,
        }
    )


def lost_after(run: KeptRun, waves: int) -> KeptRun:
    """The same run, as if it had been lost as soon as this many waves were held."""
    if run.earned.waves <= waves:
        return run
    moments = [moment for moment in run.moments if moment.measures.get("wave", 0) <= waves]
    last = max(moments, key=lambda moment: moment.measures.get("seconds", 0))
    hero, kills = f"hero.{run.config.hero}", int(last.measures.get("kills", 0))
    after = last.measures | {"wave": waves + 1}
    moments.append(
        last.model_copy(update={"measures": after, "events": [("run_end", hero, 1, ())]})
    )
    result = {
        "outcome": "lost",
        "wave": waves + 1,
        "ticks": int(last.measures.get("seconds", 0) * TICKS_PER_SECOND),
        "level": int(last.measures.get("level", 1)),
        "kills": kills,
        "stages": run.result.stages[:1],
        "ending": False,
    }
    earned = {"waves": waves, "kills": kills, "cleared_ticks": None}
    return KeptRun(
        bot=run.bot,
        config=run.config,
        result=run.result.model_copy(update=result),
        earned=run.earned.model_copy(update=earned),
        gold_left=last.measures.get("gold", 0),
        moments=moments,
    )
