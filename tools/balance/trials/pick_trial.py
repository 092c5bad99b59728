"""Fights before and after each pick of a build, against a crowd that keeps up with it."""

from pydantic import BaseModel

from game import Content
from tools.balance.trials.draft_walk import Build
from tools.balance.trials.perk_trial import PerkTrial, PerkTrialResult
from tools.balance.work.job import Job

MOST_CHANGE = 2.0
"""The crowd's force and strength change by at most this factor from one pick to the next."""


class PickTrialResult(BaseModel):
    powers: list[float]
    """What each pick multiplied the hero's power by."""


class PickTrial(Job[PickTrialResult]):
    kind = "Picks"

    hero: str
    builds: tuple[Build, ...]
    seed: int

    def perform(self, content: Content) -> PickTrialResult:
        trial = PerkTrial(hero=self.hero, cards=self.builds[0], seed=self.seed)
        trial = _kept_up(trial, trial.perform(content).seconds, 1)
        powers = []
        for index, build in enumerate(self.builds[1:]):
            control = trial.with_changes(seed=self.seed * len(self.builds) + index)
            trial = control.with_changes(cards=build)
            before, after = control.perform(content), trial.perform(content)
            damage = _damage_ratio(before, after)
            powers.append(damage * after.seconds / before.seconds)
            trial = _kept_up(trial, after.seconds, damage)
        return PickTrialResult(powers=powers)

    def parse_result(self, text: str) -> PickTrialResult:
        return PickTrialResult.model_validate_json(text)


def _damage_ratio(before: PerkTrialResult, after: PerkTrialResult) -> float:
    """As for a perk, damage is compared only while both heroes stand."""
    step = max(0, min(len(before.dealt), len(after.dealt)) - 2)
    return (after.dealt[step] + 1) / (before.dealt[step] + 1)


def _kept_up(trial: PerkTrial, lived: float, damage_ratio: float) -> PerkTrial:
    """Hits harder if the hero outlived the usual time, and has health to match their damage."""
    force, strength = (
        min(max(change, 1 / MOST_CHANGE), MOST_CHANGE)
        for change in (lived / trial.life, damage_ratio)
    )
    return trial.with_changes(force=trial.force * force, strength=trial.strength * strength)
