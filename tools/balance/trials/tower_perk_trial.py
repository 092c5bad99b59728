"""The trial of a perk for towers: part of a Siege, with a tower on every plot."""

from collections.abc import Callable
from itertools import cycle
from typing import Self

from components.checkpoint import Checkpoint, SiegeCheckpoint, Start
from components.units import HALF_WIDTH
from game import Bot, Content, Input, Run, make_config
from game.testing import edited
from tools.balance.siege_mode import siege_mode
from tools.balance.trials.crowd import WAVE
from tools.balance.trials.perk_trial import GOLD, LEVEL, PerkTrial

SECONDS, STRENGTH, SPEED, TOWER_LEVEL = 15, 6.0, 2.0, 2
BRANCH_MARK = "+"


class TowerPerkTrial(PerkTrial):
    kind = "Stand"
    setting = "siege"
    beat = 0
    share_of_fights = 0.3

    towers: tuple[str, ...]
    """They take the plots in turn. One with a branch is written `TOWER+BRANCH`."""
    strength: float = STRENGTH
    seconds: int = SECONDS

    def lengthened(self, times: int) -> Self:
        """Harder rather than gentler, so that towers fall and the lantern is reached."""
        return self.with_changes(strength=self.strength * times, seconds=self.seconds * 2)

    def _act(self, bot: Bot, run: Run) -> Input:
        """No bot locks a target, so here the healthiest monster in view is locked for it."""
        pressed, monsters = bot.act(run), run.view.monsters
        if run.view.hero.locked or not len(seen := (monsters.x < HALF_WIDTH).nonzero()[0]):
            return pressed
        row = seen[monsters.health[seen].argmax()]
        return pressed._replace(lock=(round(monsters.x.item(row)), round(monsters.y.item(row))))

    def _begin(self, content: Content) -> tuple[Run, Callable[[], None]]:
        mode = siege_mode(content)
        field = edited(
            content,
            {
                f"mode.{mode}": {"level_cap": LEVEL},
                "stat.monster_health": {"base": self.strength},
                "stat.monster_speed": {"base": SPEED},
                **{f"landmark.{name}": {"do": (), "every": None} for name in content.landmark},
            },
        )
        plain = {"adaptive": False, "level_scaling": False, "revives": False}
        config = make_config(
            field, mode=mode, hero=self.hero, seed=self.seed, seconds=self.seconds, **plain
        )
        plots = range(len(content.map[config.map or ""].plots))
        forms = cycle(form.partition(BRANCH_MARK) for form in self.towers)
        built = [
            (plot, name, branch) for plot, (name, _, branch) in zip(plots, forms, strict=False)
        ]
        held = SiegeCheckpoint(
            towers=tuple((name, plot, TOWER_LEVEL, 1, "first", 0) for plot, name, _ in built),
            branches=tuple((plot, branch) for plot, _, branch in built if branch),
        )
        start = Start(
            wave=WAVE, level=LEVEL, gold=GOLD, build=self.cards, carried=Checkpoint(siege=held)
        )
        return Run(field, config.model_copy(update={"start": start})), lambda: None

    def _non_combat_gains(self, run: Run) -> dict[str, float]:
        scrap = run.view.siege.scrap if run.view.siege else 0
        return super()._non_combat_gains(run) | {"scrap": scrap, "refunds": run.view.stat("refund")}
