"""The trial of a perk: a short fight in the middle of a crowd, until the hero dies."""

from statistics import fmean
from typing import Self

from pydantic import BaseModel

from components.checkpoint import Checkpoint, Start
from components.ecs.rng import RngStreams
from components.units import HALF_DEPTH, TICKS_PER_SECOND, ticks
from data.plugins import installed_features
from data.schema.modes import ModeDef
from data.schema.waves import WaveDef
from game import BOTS, Bot, Content, Input, Run, RunConfig
from game.testing import edited
from systems.draft import weights
from tools.balance.work.job import Job

WAVE, LEVEL, GOLD = 4, 8, 600
"""The point of a run that the trial imitates."""
CROWD, ELITES, RING = 50, 2, (25.0, 160.0)
STRENGTH, SPEED = 20.0, 3.0
"""What the monsters' health and speed are multiplied by, whatever the mode's curve."""
WOUNDED = 0.4
"""The share that start hurt. They give the kills, and the rest give damage somewhere to go."""
HITS_TO_KILL, WINDUP = 12, 0.1
"""At a force of 1, this many melee hits kill the hero. They come too fast for all to be dodged."""
CONTROL_SECONDS, MOST_SECONDS = 5, 15
"""How long the hero should live without the perk, and the longest that a trial lasts."""
STEP = 0.25
WAVE_SECONDS, WAVE_BUDGET, MOST_MONSTERS = 3, 18, 70
BOT = "skilled"
_MODE_ID = "lab:bout"


class PerkTrialResult(BaseModel):
    dealt: list[float]
    """The damage dealt so far, at each `STEP`."""
    seconds: float
    perquisites: dict[str, float]
    """Non-combat gains, such as gold and XP."""


class PerkTrial(Job[PerkTrialResult]):
    kind = "Bout"
    jobs_per_process = 15

    hero: str
    cards: tuple[tuple[str, int], ...]
    seed: int = 0
    force: float = 1
    """How hard the monsters hit."""
    strength: float = STRENGTH
    seconds: int = MOST_SECONDS
    """The trial ends after this long, if the hero still lives."""
    mana: float = 1
    """The share of the usual mana pool."""

    def perform(self, content: Content) -> PerkTrialResult:
        bot, dealt = BOTS[BOT](self.seed), list[float]()
        with Run(*self._set_up(content)) as run:
            view = run.view
            offers = _shop_and_draft_stats(run)
            while run.outcome is None:
                if run.choice:
                    run.answer(bot.choose(run))
                    continue
                run.step(self._act(bot, run))
                if run.outcome or run.tick % ticks(STEP) == 0:
                    dealt.append(round(sum(view.damage.dealt.values()), 1))
            seconds, gathered = run.tick / TICKS_PER_SECOND, self._non_combat_gains(run)
        return PerkTrialResult(dealt=dealt, seconds=seconds, perquisites=gathered | offers)

    def parse_result(self, text: str) -> PerkTrialResult:
        return PerkTrialResult.model_validate_json(text)

    def with_changes(self, **changes: object) -> Self:
        """A changed copy. `model_copy` would keep the old cached `key`."""
        return self.model_validate(self.model_dump() | changes)

    def lengthened(self, times: int) -> Self:
        """For a perk that needs time: the monsters are that many times weaker."""
        force, strength = self.force / times, self.strength / times
        return self.with_changes(
            force=force, strength=strength, seconds=round(CONTROL_SECONDS * times)
        )

    def _act(self, bot: Bot, run: Run) -> Input:
        return bot.act(run)

    def _non_combat_gains(self, run: Run) -> dict[str, float]:
        return {"gold": run.view.run_stats.gold_earned, "xp": run.view.run_stats.xp_earned}

    def _set_up(self, content: Content) -> tuple[Content, RunConfig]:
        content = _trial_content(content, self)
        start = Start(wave=WAVE, level=LEVEL, gold=GOLD, build=self.cards)
        config = RunConfig(
            features=tuple(installed_features()),
            mode=_MODE_ID,
            hero=self.hero,
            difficulty=content.rules.defaults.difficulty,
            seed=self.seed,
            seconds=self.seconds,
            adaptive=False,
            level_scaling=False,
            revives=False,
            start=start,
        )
        # Only a checkpoint can place monsters, and it must say what guards the hero starts with.
        with Run(content, config) as rested:
            shield, blocks = rested.view.hero.shield, rested.view.hero.blocks
        carried = Checkpoint(
            monsters=_starting_crowd(content, self.seed), shield=shield, blocks=blocks
        )
        start = start.model_copy(update={"carried": carried})
        return content, config.model_copy(update={"start": start})


def _shop_and_draft_stats(run: Run) -> dict[str, float]:
    """What the draft and the merchant would give."""
    run.enter()
    odds = weights.rarity_odds(run.view.hero)
    return {
        "epic odds": (odds["epic"] + odds["legendary"]) / sum(odds.values()),
        "prices": run.view.stat("prices"),
        "buff time": run.view.stat("buff_duration"),
    }


def _spawn_weights(content: Content) -> dict[str, float]:
    normals = {n: m.spawn for n, m in content.monster.items() if m.rank == "normal" and m.spawn}
    early = {name: spawn.weight for name, spawn in normals.items() if spawn.from_wave <= WAVE}
    return early or dict.fromkeys(content.monster, 1.0)


def _starting_crowd(
    content: Content, seed: int
) -> tuple[tuple[str, None, float, float, float, bool], ...]:
    stream, roster = RngStreams(seed).stream("bout"), _spawn_weights(content)
    elites = [name for name, monster in content.monster.items() if monster.rank == "elite"]
    crowd = []
    for name in [*stream.sample(elites, ELITES), *(stream.weighted(roster) for _ in range(CROWD))]:
        x = y = 0.0
        while not RING[0] ** 2 <= x * x + y * y <= RING[1] ** 2:
            x, y = stream.between(-RING[1], RING[1]), stream.between(-HALF_DEPTH, HALF_DEPTH)
        wounded = stream.roll() < WOUNDED
        crowd.append((name, None, x, y, stream.between(0.02, 0.5) if wounded else 1.0, False))
    return tuple(crowd)


def _trial_content(content: Content, trial: PerkTrial) -> Content:
    """The content, with a mode for the trial. It has no stage, and nothing in it opens a menu."""
    fighter, par = content.hero[trial.hero], content.rules.combat.par_defence
    blow = fmean(content.monster[name].attack for name in _spawn_weights(content)) or 1
    toughness = fighter.health * (par + fighter.defence) / par
    ring = edited(
        content,
        {
            "stat.monster_attack": {"base": trial.force * toughness / blow / HITS_TO_KILL},
            "stat.monster_speed": {"base": SPEED},
            "stat.max_mana": {"base": content.stat["max_mana"].base * trial.mana},
            "rules.combat": {"blow_windup": WINDUP},
            "rules.hero": {"resume_guard": 0},
            "rules.waves": {
                "seconds": WAVE_SECONDS,
                "rest_seconds": 0,
                "attack_share": 0,
                "most_monsters": MOST_MONSTERS,
            },
            **{f"landmark.{name}": {"do": (), "every": None} for name in content.landmark},
        },
    )
    wave = WaveDef(
        budget=WAVE_BUDGET, arrivals=3, interval=0.8, difficulty=trial.strength, coin_share=0.1
    )
    mode = ModeDef.model_construct(name="Bout", waves=(_MODE_ID,) * 200, growth=0, level_cap=LEVEL)
    return ring.model_copy(update={"wave": {_MODE_ID: wave}, "mode": {_MODE_ID: mode}})
