"""The trial of a perk: a fight in the middle of a crowd, until the hero dies."""

from collections.abc import Callable
from typing import Any, ClassVar, Self

from pydantic import BaseModel

from components.checkpoint import Start
from components.hero import DamageLog
from components.run import FieldRules
from components.stats import StatSheet, TriggerState
from components.units import TICKS_PER_SECOND, ticks
from data.hero_kit import gauges
from data.plugins import installed_features
from data.schema.effects import TriggerKind
from data.schema.fields import COUNTER_PREFIX, at
from game import BOTS, Bot, Content, Input, Run
from game.testing import Arena, edited
from systems.combat import triggers
from systems.counters import counter_values
from systems.draft import weights
from tools.balance.trials import drill
from tools.balance.trials.crowd import WAVE, Crowd, plain_monsters
from tools.balance.work.job import Job

LEVEL, GOLD = 8, 600
"""The point of a run that the trial imitates."""
STRENGTH = 12.0
"""What the health of the sturdy monsters is multiplied by, whatever the mode's curve."""
HITS_TO_KILL = 10
"""At a force of 1, this many blows kill the hero."""
MOST_LIVES = 3
"""A trial lasts at most this many times as long as its control should."""
RUN_EVENTS: dict[TriggerKind, int] = {"level_up": 30, "wave_end": 60, "wave_start": 60}
"""The seconds between them in a run."""
STEP, REGROUP_SECONDS, WINDUP = 0.25, 1, 0.3
GOLDEN = 0.6180339887
"""Multiples of it spread evenly between 0 and 1, however few are taken."""
FULL_GAUGE = 100
"""A gauge that holds more than this is a store, which a run seldom fills."""
BOT = "skilled"


class PerkTrialResult(BaseModel):
    dealt: list[float]
    """The damage dealt so far, at each `STEP`."""
    seconds: float
    perquisites: dict[str, float]
    """Non-combat gains, such as gold and XP."""


class PerkTrial(Job[PerkTrialResult]):
    """Blows come at a steady beat, so how long the hero lives depends on little but their cards."""

    kind = "Overrun"
    jobs_per_process = 15
    setting: ClassVar[str] = "crowd"
    beat: ClassVar[float] = 1.0
    """The seconds between two blows."""
    pace: ClassVar[float] = 0
    """The speed of the crowd, if it leaves its posts."""
    life: ClassVar[float] = 11
    """How long the hero should live without the perk."""
    share_of_fights: ClassVar[float] = 1

    hero: str
    cards: tuple[tuple[str, int], ...]
    seed: int = 0
    force: float = 1
    """How hard the monsters hit."""
    strength: float = STRENGTH
    seconds: int = 0
    """The trial ends after this long, if the hero still lives. With 0, `MOST_LIVES` decides."""
    mana: float = 1
    """The share of the usual mana pool, and of what returns."""
    with_rule: bool = True
    """The hero keeps their own triggers."""

    def perform(self, content: Content) -> PerkTrialResult:
        bot, dealt = BOTS[BOT](self.seed), list[float]()
        fight, direct = self._begin(content)
        with fight as run:
            view, offers, health = run.view, _shop_and_draft_stats(run), 0.0
            while run.outcome is None:
                if run.choice:
                    run.answer(bot.choose(run))
                    continue
                if run.tick % ticks(STEP) == 0:
                    direct()
                health = view.allies.health.item(0) + view.hero.shield
                run.step(self._act(bot, run))
                if run.outcome or run.tick % ticks(STEP) == 0:
                    dealt.append(round(sum(view.damage.dealt.values()), 1))
            seconds = run.tick / TICKS_PER_SECOND + self._part_of_last_blow(run, health)
            gathered = self._non_combat_gains(run)
        return PerkTrialResult(dealt=dealt, seconds=seconds, perquisites=gathered | offers)

    def parse_result(self, text: str) -> PerkTrialResult:
        return PerkTrialResult.model_validate_json(text)

    def with_changes(self, **changes: object) -> Self:
        """A changed copy. `model_copy` would keep the old cached `key`."""
        return self.model_validate(self.model_dump() | changes)

    def lengthened(self, times: int) -> Self:
        """For a perk that needs time: the monsters are that many times weaker."""
        force, strength = self.force / times, self.strength / times
        return self.with_changes(force=force, strength=strength, seconds=round(self.life * times))

    def _act(self, bot: Bot, run: Run) -> Input:
        return drill.step(run)

    def _non_combat_gains(self, run: Run) -> dict[str, float]:
        return {"gold": run.view.run_stats.gold_earned, "xp": run.view.run_stats.xp_earned}

    def _part_of_last_blow(self, run: Run, health: float) -> float:
        """The seconds that the hero's last health was worth, or a life would go in whole blows."""
        hits = run.view.hero.get(DamageLog).last_hits
        fell = hits and not run.view.allies.health.item(0)
        return self.beat * min(1.0, health / hits[-1].damage) if fell else 0.0

    def _begin(self, content: Content) -> tuple[Run, Callable[[], None]]:
        """Returns the run, and what to do to it at each `STEP`."""
        arena = self._arena(content)
        fighter, par = content.hero[self.hero], content.rules.combat.par_defence
        blow = self.force * fighter.health * (par + fighter.defence) / par / HITS_TO_KILL
        crowd = Crowd(arena, self.seed, self.strength, blow, self.pace)
        _join_midway(arena, self.seed * GOLDEN % 1)
        if self.with_rule:
            _fill_gauges(arena, self.seed * GOLDEN % 1)
        # Standing monsters never finish a blow of their own.
        arena.the(FieldRules).melee_windup = WINDUP if self.pace else 3600
        next_blow = ticks(self.beat * (1 - self.seed * GOLDEN % 1))

        def direct() -> None:
            nonlocal next_blow
            crowd.refill()
            if not self.pace and not self._moment(arena, REGROUP_SECONDS):
                crowd.return_to_posts()
            if not self.pace and arena.game.tick >= next_blow and crowd.strike():
                next_blow = arena.game.tick + ticks(self.beat)
            for event, every in RUN_EVENTS.items():
                if self._moment(arena, every) == 1:
                    triggers.queue_for_party(event)
            self._direct(arena)

        return arena.game, direct

    def _direct(self, arena: Arena) -> None:
        """Does what else the setting needs at each `STEP`."""

    def _moment(self, arena: Arena, every: float) -> float:
        """The seconds into a cycle. Each seed joins it at another point."""
        steps = round(every / STEP)
        return (arena.game.tick // ticks(STEP) + int(self.seed * GOLDEN % 1 * steps)) % steps * STEP

    def _arena(self, content: Content, **config: Any) -> Arena:
        mana = {
            f"stat.{name}": {"base": content.stat[name].base * self.mana}
            for name in ("max_mana", "mana_regen")
        }
        changes: dict[str, dict[str, Any]] = {
            **mana,
            f"mode.{content.rules.defaults.mode}": {"level_cap": LEVEL},
            **{f"monster.{name}": {"skills": ()} for name in plain_monsters(content, "elite")},
            **{f"landmark.{name}": {"do": (), "every": None} for name in content.landmark},
        }
        # A surprise that comes once a minute would decide any fight that it fell in.
        for name, innate in content.innate.items():
            if any(max(trigger.cooldown) > self.life for trigger in innate.triggers):
                changes[f"innate.{name}"] = {"triggers": ()}
        if not self.with_rule:
            changes[f"hero.{self.hero}"] = {"triggers": ()}
        return Arena(
            edited(content, changes),
            plain=False,
            features=tuple(installed_features()),
            hero=self.hero,
            seed=self.seed,
            seconds=self.seconds or round(self.life * MOST_LIVES),
            revives=False,
            start=Start(wave=WAVE, level=LEVEL, gold=GOLD, build=self.cards),
            **config,
        )


class MovementPerkTrial(PerkTrial):
    """The crowd can be outrun, and its blows stepped out of."""

    kind = "Pursuit"
    setting = "chase"
    beat = 0.5
    pace = 70
    share_of_fights = 2

    def _act(self, bot: Bot, run: Run) -> Input:
        """The bot steers, and dashes whenever it can."""
        return bot.act(run)._replace(dash=run.tick >= run.view.hero.dash_ready)


def _join_midway(arena: Arena, phase: float) -> None:
    """A trial is a slice of a run: timers are partly run, and lasting tallies are half full."""
    hero, content = arena.view.hero, arena.content
    for trigger, instance, name in arena.the(StatSheet).triggers.get("time", ()):
        arena.the(TriggerState).ready_at[name] = ticks(at(trigger.cooldown, instance.level) * phase)
    perks = (content.cards[key] for key in arena.view.build.levels if key.startswith("perk."))
    for perk in perks:
        fed = {getattr(do, "gain", "") for trigger in perk.triggers for do in trigger.do}
        for per in sorted(fed.intersection(modifier.per for modifier in perk.modifiers)):
            name = per.removeprefix(COUNTER_PREFIX)
            if (counter := content.counter.get(name)) and not counter.decay:
                counter_values.add(name, hero, counter.most / 2 - counter_values.value(name, hero))


def _fill_gauges(arena: Arena, share: float) -> None:
    """A rule may take longer than a fight to come round, so each seed joins it at another point."""
    hero, content = arena.view.hero, arena.content
    for name in gauges(content, hero.id, hero.weapon):
        wanted = share * min(content.counter[name].most, FULL_GAUGE)
        counter_values.add(name, hero, max(0.0, wanted - counter_values.value(name, hero)))


def _shop_and_draft_stats(run: Run) -> dict[str, float]:
    """What the draft and the merchant would give."""
    run.enter()
    odds = weights.rarity_odds(run.view.hero)
    return {
        "epic odds": (odds["epic"] + odds["legendary"]) / sum(odds.values()),
        "prices": run.view.stat("prices"),
        "buff time": run.view.stat("buff_duration"),
    }
