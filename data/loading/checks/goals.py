"""Finds goals that no play could meet."""

from collections.abc import Iterator

from data.content import Content
from data.loading.diagnostics import Problem
from data.loading.kinds import KINDS, NAMED_KINDS
from data.loading.toml_lines import KeyPath
from data.schema.progress.goals import Goal, GoalEvent

_CARD_KINDS = ("skill", "perk", "enhancement")
_RUN_KINDS = ("hero", "mode", "stage", "map", "difficulty", "mutator", "pact")
_EVENTS_BY_SUBJECT: dict[tuple[str, ...], tuple[GoalEvent, ...]] = {
    (): (
        "crit", "dodge", "block", "heal", "dash", "level", "combo", "wave_start", "wave_end",
        "revive", "pause", "day", "bank", "break", "blackout",
    ),
    ("monster",): ("kill", "boss"),
    ("hero",): ("clear", "run_end", "ending", "mark"),
    ("stage",): ("act",),
    ("resident",): ("rescue",),
    ("building",): ("restore",),
    ("tower",): ("build", "upgrade", "repair", "dismantle"),
    ("map",): ("retreat", "sweep"),
    ("gear",): ("find", "equip", "reforge", "salvage"),
    ("pickup",): ("collect",),
    ("landmark",): ("visit",),
    ("buff", "relic"): ("buy",),
    ("status",): ("status",),
    _CARD_KINDS: ("card", "forget"),
}  # fmt: skip
SUBJECTS = {on: kinds for kinds, events in _EVENTS_BY_SUBJECT.items() for on in events}
"""The kinds that an event can be about. One that is left out may be about any."""


def goal_faults(content: Content) -> Iterator[Problem]:
    for path, goal in _all_goals(content):
        kinds = SUBJECTS.get(goal.on)
        for index, key in enumerate(goal.of):
            kind = key.partition(".")[0]
            # An id that names nothing has been reported already.
            if kinds is not None and kind in NAMED_KINDS and kind not in kinds:
                subject = f"a {' or '.join(kinds)}" if kinds else "no entry"
                advice = "Move it to having" if kind in _RUN_KINDS + _CARD_KINDS else "Take it out"
                yield (*path, "of", index), f'"{goal.on}" is about {subject}, not {key}. {advice}'
        if goal.way == "every" and not goal.of and (goal.on, path[0]) != ("achievement",) * 2:
            yield (*path, "way"), '"every" needs its subjects. List them in of'


def _all_goals(content: Content) -> Iterator[tuple[KeyPath, Goal]]:
    for kind, spec in KINDS.items():
        if spec.child("").fields.keys() & {"goal", "unlock"}:
            for name, entry in getattr(content, kind).items():
                lock = getattr(entry, "unlock", None)
                if goal := getattr(lock or entry, "goal", None):
                    yield (kind, name, *["unlock"] * bool(lock), "goal"), goal
    for name, rule in content.progress.welcome:
        if isinstance(rule, Goal):
            yield ("progress", "welcome", name), rule
