"""A short fight to the death: the hero starts in the middle of a crowd, and more keep coming."""

from statistics import fmean
from typing import Self

from pydantic import BaseModel

from components.checkpoint import Checkpoint, Start
from components.ecs.rng import RngStreams
from components.units import HALF_DEPTH, TICKS_PER_SECOND, ticks
from data.schema.modes import ModeDef
from data.schema.waves import WaveDef
from game import BOTS, Bot, Content, Input, Run, RunConfig
from game.testing import edited
from systems.draft import weights
from tools.balance.work.job import Job

WAVE, LEVEL, GOLD = 4, 8, 600
"""Where in a run it stands."""
CROWD, ELITES, RING = 50, 2, (25.0, 160.0)
STRENGTH, SPEED = 20.0, 3.0
"""What the monsters' health and speed are multiplied by, whatever the night's curve."""
WOUNDED = 0.4
"""The share that start hurt. They give the kills, and the rest give damage somewhere to go."""
BLOWS, WINDUP = 12, 0.1
"""At a force of 1, this many blows fell the hero. They come too fast for all to be dodged."""
LIFE, MOST_SECONDS = 5, 15
"""How long the control should stand, and how long any hero may."""
STEP = 0.25
WAVE_SECONDS, WAVE_BUDGET, MOST_MONSTERS = 3, 18, 70
BOT = "skilled"
_NAME = "lab:bout"


class PerkTrialResult(BaseModel):
    dealt: list[float]
    """The damage dealt so far, at each `STEP`."""
    seconds: float
    perquisites: dict[str, float]
    """What the hero gained apart from the fighting."""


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
    """A hero who stands this long is let go."""
    mana: float = 1
    """The share of the usual mana pool."""

    def perform(self, content: Content) -> PerkTrialResult:
        bot, dealt = BOTS[BOT](self.seed), list[float]()
        with Run(*self._staged(content)) as run:
            view = run.view
            offers = _offers(run)
            while run.outcome is None:
                if run.choice:
                    run.answer(bot.choose(run))
                    continue
                run.step(self._act(bot, run))
                if run.outcome or run.tick % ticks(STEP) == 0:
                    dealt.append(round(sum(view.run_stats.damage_dealt.values()), 1))
            seconds, gathered = run.tick / TICKS_PER_SECOND, self._gathered(run)
        return PerkTrialResult(dealt=dealt, seconds=seconds, perquisites=gathered | offers)

    def read(self, text: str) -> PerkTrialResult:
        return PerkTrialResult.model_validate_json(text)

    def with_changes(self, **changes: object) -> Self:
        """Unlike `model_copy`, it leaves the cached key behind."""
        return self.model_validate(self.model_dump() | changes)

    def lengthened(self, times: int) -> Self:
        """For a perk that needs time: the monsters are that many times weaker."""
        force, strength = self.force / times, self.strength / times
        return self.with_changes(force=force, strength=strength, seconds=round(LIFE * times))

    def _act(self, bot: Bot, run: Run) -> Input:
        return bot.act(run)

    def _gathered(self, run: Run) -> dict[str, float]:
        return {"gold": run.view.run_stats.gold_earned, "xp": run.view.run_stats.xp_earned}

    def _staged(self, content: Content) -> tuple[Content, RunConfig]:
        content = _ring(content, self)
        start = Start(wave=WAVE, level=LEVEL, gold=GOLD, build=self.cards)
        config = RunConfig(
            mode=_NAME,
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
        carried = Checkpoint(monsters=_crowd(content, self.seed), shield=shield, blocks=blocks)
        start = start.model_copy(update={"carried": carried})
        return content, config.model_copy(update={"start": start})


def _offers(run: Run) -> dict[str, float]:
    """What the draft and the merchant would give."""
    run.enter()
    odds = weights.rarity_odds()
    return {
        "epic odds": (odds["epic"] + odds["legendary"]) / sum(odds.values()),
        "prices": run.view.stat("prices"),
        "buff time": run.view.stat("buff_duration"),
    }


def _roster(content: Content) -> dict[str, float]:
    normals = {n: m.spawn for n, m in content.monster.items() if m.rank == "normal" and m.spawn}
    early = {name: spawn.weight for name, spawn in normals.items() if spawn.from_wave <= WAVE}
    return early or dict.fromkeys(content.monster, 1.0)


def _crowd(content: Content, seed: int) -> tuple[tuple[str, None, float, float, float, bool], ...]:
    stream, roster = RngStreams(seed).stream("bout"), _roster(content)
    elites = [name for name, monster in content.monster.items() if monster.rank == "elite"]
    crowd = []
    for name in [*stream.sample(elites, ELITES), *(stream.weighted(roster) for _ in range(CROWD))]:
        x = y = 0.0
        while not RING[0] ** 2 <= x * x + y * y <= RING[1] ** 2:
            x, y = stream.between(-RING[1], RING[1]), stream.between(-HALF_DEPTH, HALF_DEPTH)
        wounded = stream.roll() < WOUNDED
        crowd.append((name, None, x, y, stream.between(0.02, 0.5) if wounded else 1.0, False))
    return tuple(crowd)


def _ring(content: Content, bout: PerkTrial) -> Content:
    """The content, with a mode for the bout, in which nothing opens a menu."""
    fighter, par = content.hero[bout.hero], content.rules.combat.par_defence
    blow = fmean(content.monster[name].attack for name in _roster(content)) or 1
    toughness = fighter.health * (par + fighter.defence) / par
    ring = edited(
        content,
        {
            "stat.monster_attack": {"base": bout.force * toughness / blow / BLOWS},
            "stat.monster_speed": {"base": SPEED},
            "stat.max_mana": {"base": content.stat["max_mana"].base * bout.mana},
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
        budget=WAVE_BUDGET, arrivals=3, interval=0.8, difficulty=bout.strength, coin_share=0.1
    )
    mode = ModeDef.model_construct(name="Bout", waves=(_NAME,) * 200, growth=0, level_cap=LEVEL)
    return ring.model_copy(update={"wave": {_NAME: wave}, "mode": {_NAME: mode}})
