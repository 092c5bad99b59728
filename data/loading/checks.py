"""What no single field can show: that the entries fit together into a game that can be played."""

from collections.abc import Collection, Iterator
from contextlib import suppress
from itertools import pairwise
from math import dist
from typing import Any

from data.content import Content
from data.describing import PLACEHOLDER, BadPlaceholder, fill
from data.forms import Form, attributes, form_of, nearest
from data.loading.faults import Steps
from data.loading.tables.naming import KINDS, fixed_ids
from data.schema.fields import Entry, Model, Swatches

MOST_PIXELS = 4_000_000

Finding = tuple[Steps, str]


def text_and_colour_faults(content: Content, palette: Collection[str]) -> Iterator[Finding]:
    """These can be looked for even while other entries are broken."""
    for kind, form in KINDS.items():
        entries = getattr(content, kind)
        for name, entry in entries.items() if isinstance(entries, dict) else ():
            if isinstance(entry, Entry):
                yield from _placeholders(content, entry, entry.description, (kind, name))
            yield from _colours(palette, entry, form.child(name), (kind, name))
    for language, translation in content.translation.items():
        for kind, wordings in translation.entries.items():
            here = ("translation", language, kind)
            if kind not in (known := KINDS["translation"].child(language).fields):
                yield here, f"is not a kind with names to translate. {nearest(kind, known)}"
                continue
            for name, wording in wordings.items():
                if entry := getattr(content, kind).get(name):
                    yield from _placeholders(content, entry, wording.description, (*here, name))


def _placeholders(content: Content, entry: Entry, text: str | None, at: Steps) -> Iterator[Finding]:
    for path in PLACEHOLDER.findall(text or ""):
        try:
            # A missing entry along the path has been reported already.
            with suppress(KeyError):
                fill(content, entry, path)
        except BadPlaceholder as error:
            yield (*at, "description"), str(error)


def _colours(palette: Collection[str], value: Any, form: Form, at: Steps) -> Iterator[Finding]:
    if Swatches not in form.all_marks:
        return
    if isinstance(value, Model):
        fields = form_of(type(value)).fields
        for key, name in attributes(type(value)).items():
            if Swatches in fields[key].all_marks:
                yield from _colours(palette, getattr(value, name), fields[key], (*at, key))
    elif isinstance(value, tuple):
        for index, item in enumerate(value):
            yield from _colours(palette, item, form.child(index), (*at, index))
    elif isinstance(value, dict):
        for key, item in value.items():
            yield from _colours(palette, item, form.child(key), (*at, key))
    elif isinstance(value, str) and Swatches() in form.marks:
        inks = set("".join(value.split())) - {"."} if "frames" in at[2:] else set(value)
        if unknown := sorted(inks.difference(palette)):
            quoted = ", ".join(f'"{ink}"' for ink in unknown[:8])
            yield at, f"{quoted} is not in the palette. Use its colours, or add one to [palette]"


def playing_faults(content: Content) -> Iterator[Finding]:
    """What would leave a run with nothing to play, or with sums that cannot be done."""
    for kind in KINDS:
        entries = getattr(content, kind)
        for name in fixed_ids(kind) if isinstance(entries, dict) else ():
            if name not in entries:
                yield (kind,), f"[{kind}.{name}] is missing"
    yield from _ranges(content)
    yield from _monsters(content)
    yield from _sieges(content)
    for kind in ("hero", "mode", "difficulty"):
        if not getattr(content, kind):
            yield (kind,), f"the game is left with no {kind}. Keep or add one"
    pixels = 0
    for name, sprite in sorted(content.sprite.items(), key=lambda pair: ":" in pair[0]):
        if (pixels := pixels + sprite.area) > MOST_PIXELS:
            yield ("sprite", name), f"takes all sprites past their limit of {MOST_PIXELS} pixels"
            break


def _ranges(content: Content) -> Iterator[Finding]:
    for stat, rule in content.stat.items():
        if rule.least > rule.most:
            yield ("stat", stat), "its least must not be more than its most"
    rules = content.rules
    if rules.hero.left >= rules.hero.right:
        yield ("rules", "hero"), "its left must be less than its right"
    if any(earlier >= later for earlier, later in pairwise(rules.levels.xp_totals)):
        yield ("rules", "levels", "xp_totals"), "each total must be more than the one before"
    for name, monster in content.monster.items():
        if (spawn := monster.spawn) and spawn.to_wave and spawn.to_wave < spawn.from_wave:
            yield ("monster", name, "spawn"), "its to_wave must not come before its from_wave"


def _sieges(content: Content) -> Iterator[Finding]:
    if not content.map and any(mode.siege for mode in content.mode.values()):
        yield ("map",), "a Siege is left with no map. Keep or add one, or remove the mode"
    for name, ground in content.map.items():
        if all(lane.from_wave > 1 for lane in ground.lanes):
            yield ("map", name, "lanes"), "no lane is open in wave 1. Give one from_wave = 1"
        for index, lane in enumerate(ground.lanes):
            here, end, lantern = (
                ("map", name, "lanes", index, "points"),
                lane.points[-1],
                ground.lantern,
            )
            if end != lantern:
                yield (
                    here,
                    (
                        f"this lane ends at ({end.x:g}, {end.y:g}) and does not reach the lantern."
                        f" End it at {{ x = {lantern.x:g}, y = {lantern.y:g} }}"
                    ),
                )
            if any(dist((a.x, a.y), (b.x, b.y)) < 1 for a, b in pairwise(lane.points)):
                yield here, "has the same point twice in a row. Take one out"


def _monsters(content: Content) -> Iterator[Finding]:
    normal = [m.spawn for m in content.monster.values() if m.rank == "normal" and m.spawn]
    if not any(spawn.from_wave == 1 for spawn in normal):
        yield ("monster",), "no normal monster is left to spawn in wave 1. Keep or add one"
    ranks = {monster.rank for monster in content.monster.values()}
    for name, wave in content.wave.items():
        if wave.boss and wave.boss not in ranks:
            yield ("monster",), f"wave.{name} needs a monster of rank {wave.boss}. Keep or add one"
