"""Chooses what the residents say, and which chapters of their tale are open."""

from collections import Counter
from collections.abc import Collection, Mapping
from functools import cached_property
from typing import NamedTuple

from components.units import TICKS_PER_SECOND
from data.schema.progress.talk import ChapterDef, Occasion, RemarkDef, TalkCondition, TalkMeasure
from game.profile.core.context import ProfileContext
from game.profile.core.unlocks import owns
from game.profile.history import RunHistory
from game.profile.store.state import RunRecord


class SpokenLine(NamedTuple):
    resident: str
    text: str


class ChapterStatus(NamedTuple):
    id: str
    is_open: bool
    is_read: bool


class Talk:
    """It reads the last run once, so make a new one for each screen: `profile.talk()`.

    Nothing here is random. Lines take turns by the number of runs played, or by a `turn`."""

    def __init__(self, context: ProfileContext) -> None:
        self._context = context

    def lines(self, on: Occasion, resident: str | None = None) -> list[SpokenLine]:
        """All that this resident, or anyone, could now say on an occasion. The best is first."""
        remarks, lines = self._remarks(on, resident), []
        for priority in sorted({remark.priority for remark in remarks}, reverse=True):
            equals = _lines_of([remark for remark in remarks if remark.priority == priority])
            # A long stride, or one resident would have the word for several runs in a row.
            start = self._context.state.runs * 101 % len(equals)
            lines += equals[start:] + equals[:start]
        return lines

    def line(self, on: Occasion, resident: str | None = None) -> SpokenLine | None:
        return next(iter(self.lines(on, resident)), None)

    def small_talk(self, resident: str) -> list[SpokenLine]:
        """What a resident says in the Hold: a word on the last run, unless the results have had it
        or they have something pressing to say, and then the rest."""
        said, others = self.line("run"), self.lines("visit", resident)
        on_run = [line for line in self.lines("run", resident) if line != said][:1]
        pressing = any(remark.priority > 0 for remark in self._remarks("visit", resident))
        return others[:1] + on_run + others[1:] if pressing else on_run + others

    def card_line(self, key: str, turn: int) -> SpokenLine | None:
        """What the card's patron says of it, if it has one who is free."""
        tags = self._context.content.cards[key].tags

        def rank(remark: RemarkDef) -> tuple[int, int]:
            shared = (self._cards_by_tag[tag] for tag in remark.tags if tag in tags)
            return -remark.priority, 0 if key in remark.cards else min(shared)

        remarks = [r for r in self._remarks("card") if key in r.cards or set(r.tags) & set(tags)]
        best = min(map(rank, remarks), default=None)
        lines = _lines_of([remark for remark in remarks if rank(remark) == best])
        return lines[turn % len(lines)] if lines else None

    def chapters(self) -> list[ChapterStatus]:
        """Every chapter, tale by tale and in order."""
        chapters, read = self._context.content.chapter, self._context.state.chapters_read
        statuses, held_up = [], set()
        for name in sorted(chapters, key=lambda name: (chapters[name].tale, chapters[name].order)):
            chapter = chapters[name]
            is_open = name in read or (chapter.tale not in held_up and self._can_tell(chapter))
            if not is_open:
                held_up.add(chapter.tale)
            statuses.append(ChapterStatus(name, is_open, name in read))
        return statuses

    def unread_chapter(self) -> str | None:
        return next((one.id for one in self.chapters() if one.is_open and not one.is_read), None)

    def mark_read(self, chapter: str) -> None:
        if chapter not in self._context.state.chapters_read:
            self._context.change(lambda tx: tx.state.chapters_read.add(chapter))

    def missing_speakers(self, chapter: ChapterDef) -> list[str]:
        speakers = dict.fromkeys(line.by for line in chapter.lines)
        return [name for name in speakers if not self._has(f"resident.{name}")]

    @cached_property
    def _last_run(self) -> RunRecord | None:
        return next(iter(RunHistory(self._context).recent(1)), None)

    @cached_property
    def _cards_by_tag(self) -> Counter[str]:
        return Counter(tag for card in self._context.content.cards.values() for tag in card.tags)

    def _remarks(self, on: Occasion, resident: str | None = None) -> list[RemarkDef]:
        if on == "run" and not self._last_run:
            return []
        return [
            remark
            for remark in self._context.content.remark.values()
            if remark.on == on
            and resident in (None, remark.by)
            and (on in ("cage", "rescue") or self._has(f"resident.{remark.by}"))
            and self._holds(remark.when, remark.by)
        ]

    def _can_tell(self, chapter: ChapterDef) -> bool:
        return not self.missing_speakers(chapter) and self._holds(chapter.when, chapter.lines[0].by)

    def _has(self, key: str) -> bool:
        content, state = self._context.content, self._context.state
        return key in state.done if key.startswith("achievement.") else owns(content, state, key)

    def _holds(self, when: TalkCondition, speaker: str) -> bool:
        if not (self._context.state.met.issuperset(when.met) and all(map(self._has, when.owns))):
            return False
        if (when.outcome or when.having or when.hurt_most_by) and not (
            self._last_run and _fits_run(when, self._last_run)
        ):
            return False
        measures = self._measures(speaker) if when.least or when.most else {}
        return all(measures.get(name, 0) >= least for name, least in when.least.items()) and all(
            measures.get(name, 0) <= most for name, most in when.most.items()
        )

    def _measures(self, speaker: str) -> Mapping[TalkMeasure, float]:
        content, state = self._context.content, self._context.state
        homes = (name for name, home in content.building.items() if home.resident == speaker)
        return {
            **(_run_measures(self._last_run) if self._last_run else {}),
            "runs": state.runs,
            "losses": state.losses,
            "banked": state.gold,
            "step": max((state.restored.get(name, 0) for name in homes), default=0),
        }


def _lines_of(remarks: Collection[RemarkDef]) -> list[SpokenLine]:
    return [SpokenLine(remark.by, text) for remark in remarks for text in remark.lines]


def _fits_run(when: TalkCondition, record: RunRecord) -> bool:
    config, result = record.config, record.result
    had = {f"mode.{config.mode}", f"difficulty.{config.difficulty}", f"map.{config.map}"}
    for kind, names in (
        ("hero", config.heroes),
        ("stage", [config.stage, *result.stages]),
        ("mutator", config.mutators),
        ("relic", result.relics),
    ):
        had.update(f"{kind}.{name}" for name in names)
    worst = max(result.damage_taken, key=result.damage_taken.__getitem__, default="")
    return (
        when.outcome in (None, result.outcome)
        and had.union(result.build).issuperset(when.having)
        and (not when.hurt_most_by or worst.removeprefix("monster.") in when.hurt_most_by)
    )


def _run_measures(record: RunRecord) -> dict[TalkMeasure, float]:
    result = record.result
    return {
        "wave": result.wave,
        "level": result.level,
        "kills": result.kills,
        "seconds": result.ticks / TICKS_PER_SECOND,
        "gold": result.gold_earned - result.gold_spent,
        "spent": result.gold_spent,
        "hurt": sum(result.damage_taken.values()),
        "dashes": record.earned.dashes,
        "revives": record.earned.revives,
        "party": len(record.config.heroes),
        "heat": result.heat,
        "anchored": record.config.anchored,
        "siege": result.siege is not None,
        "ending": result.ending,
    }
