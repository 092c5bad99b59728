"""A bot drafts from level 1 to the end of an act, with no fighting in between."""

from collections import Counter

from pydantic import BaseModel

from components.choices import DraftChoice
from game import BOTS, Content, Input, Run, RunConfig
from game.view import View
from tools.balance.work.job import Job

BOT = "skilled"
LAST_LEVEL = 19
"""Later drafts deal levels past a skill's last, which a trial cannot start with."""
NO_TIE = "none"
Build = tuple[tuple[str, int], ...]


class DraftWalkResult(BaseModel):
    builds: list[Build]
    """The cards held at the start, and after each level."""
    ties: dict[str, int]
    """The cards dealt, by why they showed SYNERGY."""


class DraftWalk(Job[DraftWalkResult]):
    kind = "DraftWalk"
    jobs_per_process = 20

    config: RunConfig

    def perform(self, content: Content) -> DraftWalkResult:
        bot, ties = BOTS[BOT](self.config.seed), Counter[str]()
        with Run(content, self.config) as run:
            view, progression = run.view, run.view.progression
            builds = [_build(view)]
            for level in range(2, min(LAST_LEVEL, view.level_cap()) + 1):
                progression.xp = view.xp_needed()
                while not run.outcome and (
                    progression.level < level or run.choice or view.drafts_waiting()
                ):
                    if isinstance(run.choice, DraftChoice):
                        dealt = (view.preview(card).tie for card in run.choice.cards)
                        ties.update(tie.why if tie else NO_TIE for tie in dealt)
                    if run.choice:
                        run.answer(bot.choose(run))
                    else:
                        run.step(Input())
                builds.append(_build(view))
        return DraftWalkResult(builds=builds, ties=ties)

    def parse_result(self, text: str) -> DraftWalkResult:
        return DraftWalkResult.model_validate_json(text)


def _build(view: View) -> Build:
    levels, grades = view.build.levels, view.build.grades
    return tuple((key, grade) for key in levels for grade in grades.get(key, [levels[key]]))
