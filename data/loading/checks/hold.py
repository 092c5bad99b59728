"""Finds residents who could never be freed, and locks that wait for a step that does not exist."""

from collections.abc import Iterator

from data.content import Content
from data.loading.diagnostics import Problem
from data.loading.kinds import KINDS
from data.loading.toml_lines import KeyPath
from data.schema.progress.goals import BehindStep


def hold_faults(content: Content) -> Iterator[Problem]:
    """An id that names nothing has been reported already, and is passed over."""
    for path, thing in _behind_steps(content):
        building = content.building.get(thing.building or "")
        if building and thing.step > (steps := len(building.steps)):
            yield (*path, "step"), f"{thing.building} has steps 1 to {steps}, not {thing.step}"
    for name in content.resident:
        if name in _freed_before(content, name):
            yield ("resident", name, "after"), "this leads back to them, so their turn never comes"


def hold_warnings(content: Content) -> Iterator[Problem]:
    awaited = {(thing.building, thing.step) for _, thing in _behind_steps(content)}
    for name, building in content.building.items():
        for index, step in enumerate(building.steps):
            if not step.opens and (name, index + 1) not in awaited:
                lock = f'{{ building = "{name}", step = {index + 1} }}'
                yield (
                    ("building", name, "steps", index),
                    f"opens nothing. Give an entry unlock = {lock}",
                )
    for name, resident in content.resident.items():
        mode = content.rules.defaults.mode
        stages = filter(resident.waits_on, content.stage)
        longest = max((len(content.mode_on(mode, stage).waves) for stage in stages), default=0)
        if 0 < longest < resident.wave:
            yield ("resident", name, "wave"), f"their stages end at wave {longest}. Lower it"
        if content.landmark[resident.cage].every:
            yield (
                ("resident", name, "cage"),
                f"{resident.cage} also comes by itself, which frees them early. Use another",
            )


def _behind_steps(content: Content) -> Iterator[tuple[KeyPath, BehindStep]]:
    for name, achievement in content.achievement.items():
        yield ("achievement", name), achievement
    for kind, spec in KINDS.items():
        if "unlock" in spec.child("").fields:
            for name, entry in getattr(content, kind).items():
                if entry.unlock:
                    yield (kind, name, "unlock"), entry.unlock


def _freed_before(content: Content, name: str) -> list[str]:
    earlier = list(content.resident[name].after)
    for other in earlier:  # The list grows as it is read.
        if other in content.resident:
            earlier += [one for one in content.resident[other].after if one not in earlier]
    return earlier
