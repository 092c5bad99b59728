"""The model player: what they play next, what they buy, and how long it all takes."""

from collections import Counter
from datetime import UTC, datetime
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import NamedTuple

from components.units import TICKS_PER_SECOND
from game import Content
from game.profile import Profile, RunRecord
from game.profile.core.goals import CountedEvent, GoalContext
from game.profile.core.unlocks import WEARABLE, unlock_rules
from tools.balance.careers.run_pool import RunPool, lost_after, moved_to
from tools.balance.errors import LabError
from tools.balance.trials.kept_run import KeptRun

FIRST_DAY = datetime(2027, 1, 4, 19, tzinfo=UTC).timestamp()
DAY, HOUR = 86_400, 3600
RUNS_A_DAY = 4
SECONDS_A_CARD, SECONDS_BETWEEN_RUNS = 4, 60
FIRST_WAVES_HELD = 3
"""In the first run. Each later one, while the player is learning, holds one more."""
KEENNESS = 3
"""A hero or stage that an unlock asks for counts as having waited this many times longer."""
PATIENCE = 20
"""With every building whole, the player stops after this many runs that open no headline."""
HEADLINES = ("hero", "weapon", "stage", "resident", "building")
"""The sorts of unlock that a player plays one more run for."""


class UnlockMoment(NamedTuple):
    """Something that a career unlocked. A building's step has the key `building.ID#STEP`."""

    key: str
    run: int
    hours: float


class Career(NamedTuple):
    openings: list[UnlockMoment]
    hours: list[float]
    """The time played by the end of each run."""
    banked: list[int]
    """The gold that each run brought, with its quests and other rewards."""
    moved: int
    """How many runs were played by a kept run from another stage."""


def things_to_open(content: Content) -> dict[str, str]:
    """The sort of each thing that starts locked, by key, apart from cosmetics and monsters."""
    weapons = {f"skill.{name}" for hero in content.hero.values() for name in hero.weapons}
    sorts = {
        key: "weapon" if key in weapons else kind
        for key in unlock_rules(content)
        if (kind := key.partition(".")[0]) not in (*WEARABLE, "monster")
    }
    sorts |= {f"resident.{name}": "resident" for name in content.resident}
    for name, building in content.building.items():
        sorts |= {f"building.{name}#{n + 1}": "building" for n in range(len(building.steps))}
    return sorts


def play_career(content: Content, pool: RunPool, seed: int, learning: int, hours: float) -> Career:
    """Plays until the player wants no more, or this many hours have passed."""
    with TemporaryDirectory() as folder:
        player = _Player(content, pool, Path(folder), Random(seed))
        with player.profile:
            while player.wants_more() and player.seconds < hours * HOUR:
                player.play_run(learning)
        return Career(player.openings, player.hours, player.banked, player.moved)


class _Player:
    def __init__(self, content: Content, pool: RunPool, folder: Path, rng: Random) -> None:
        self._content, self._pool, self._rng, self._now = content, pool, rng, FIRST_DAY
        self.profile = Profile(content, folder, lambda: self._now)
        self.seconds, self.moved, self._last_headline = 0.0, 0, 0
        self.openings: list[UnlockMoment] = []
        self.hours: list[float] = []
        self.banked: list[int] = []
        self._locked = things_to_open(content)
        self._last_played = Counter[str]()
        """The number of the last run with each hero and on each stage, by key."""

    def wants_more(self) -> bool:
        left = set(self._locked.values()).intersection(HEADLINES)
        return "building" in left or (
            bool(left) and len(self.hours) < self._last_headline + PATIENCE
        )

    def play_run(self, learning: int) -> None:
        done, profile = len(self.hours), self.profile
        gold = profile.gold
        if done % RUNS_A_DAY == 0:
            self._now = max(self._now, FIRST_DAY + done // RUNS_A_DAY * DAY)
            profile.refresh()
        hero, stage = self._choose()
        run = self._pool.draw(hero, stage, done < learning, self._rng)
        self.moved += run.config.stage != stage
        if done < learning:
            run = lost_after(run, FIRST_WAVES_HELD + done)
        self._pay_for(moved_to(run, stage), stage)
        self._last_played[f"hero.{hero}"] = self._last_played[f"stage.{stage}"] = done + 1
        self.hours.append(self.seconds / HOUR)
        self.banked.append(profile.gold - gold)
        self._shop()
        self._note_openings()

    def _choose(self) -> tuple[str, str]:
        """The hero and the stage that have waited longest. One that is new comes first."""
        content, profile = self._content, self.profile
        goals = [
            way.goal for way in profile.goals.unlocks() if way.goal and way.goal.on != "ending"
        ]
        asked = {key for goal in goals for key in (*goal.of, *goal.having)}
        stages = [name for name, stage in content.stage.items() if not stage.hidden]
        for name in profile.hold.waiting()[:1]:
            asked |= {f"stage.{stage}" for stage in content.resident[name].stages}

        def waited(key: str) -> tuple[bool, int]:
            last = self._last_played[key]
            return not last, (len(self.hours) + 1 - last) * (KEENNESS if key in asked else 1)

        def next_of(kind: str, names: list[str]) -> str:
            keys = [key for name in names if profile.collection.owns(key := f"{kind}.{name}")]
            if not keys:
                raise LabError(f"no kept run has a {kind} that a new player owns")
            self._rng.shuffle(keys)
            return max(keys, key=waited).partition(".")[2]

        return next_of("hero", list(self._pool.by_hero)), next_of("stage", stages)

    def _pay_for(self, run: KeptRun, stage: str) -> None:
        content, events, started = self._content, run.counted, self._now
        captive = self.profile.hold.captive_for(stage)
        resident = content.resident.get(captive or "")
        if resident and resident.waits_on(stage) and run.earned.waves >= resident.wave:
            events = [*events, (CountedEvent("rescue", f"resident.{captive}"), GoalContext())]
        cards = sum(event.on == "card" for event, _ in events)
        seconds = run.result.ticks / TICKS_PER_SECOND + cards * SECONDS_A_CARD
        self.seconds += seconds + SECONDS_BETWEEN_RUNS
        self._now += seconds + SECONDS_BETWEEN_RUNS
        gold = content.progress.bank.gold_for(run.gold_left, run.earned.waves)
        won = {event.subject.removeprefix("stage.") for event, _ in events if event.on == "act"}
        record = RunRecord(
            id=str(len(self.hours)),
            started=started,
            ended=self._now,
            sitting="career",
            config=run.config,
            rules=content.rules_version,
            result=run.result,
            ranked=False,
            earned=run.earned.model_copy(update={"gold": gold, "stages_won": won}),
        )
        self.profile.runs.pay_for(record, events)

    def _shop(self) -> None:
        """Buys all that it can, the cheapest first, and spends gems only on heroes."""
        content, profile = self._content, self.profile
        for name, hero in content.hero.items():
            if f"hero.{name}" in self._locked and hero.unlock and hero.unlock.gems:
                profile.collection.buy(f"hero.{name}")
        while ready := [way for way in profile.goals.unlocks() if not way.goal and way.share >= 1]:
            key = min(ready, key=lambda way: way.need).key
            if key.startswith("building."):
                profile.hold.restore(key.removeprefix("building."))
            else:
                profile.collection.buy(key)

    def _note_openings(self) -> None:
        for key in list(filter(self._is_open, self._locked)):
            if self._locked.pop(key) in HEADLINES:
                self._last_headline = len(self.hours)
            self.openings.append(UnlockMoment(key, len(self.hours), self.hours[-1]))

    def _is_open(self, key: str) -> bool:
        if not key.startswith("building."):
            return self.profile.collection.owns(key)
        name, _, step = key.removeprefix("building.").rpartition("#")
        return self.profile.hold.building(name).restored >= int(step)
