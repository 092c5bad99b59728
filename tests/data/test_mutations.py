"""Whatever is done to a valid pack, it is refused with a message or can be played."""

import re
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import pytest
import tomli
import tomli_w

from components.checkpoint import Piece
from data.introspection import attribute_names, spec_of
from data.loading import ContentError, load_content
from data.loading.kinds import KINDS, NAMED_KINDS
from game.configs import make_config
from game.profile import Profile
from game.run import Run
from tests.data.modded_runs import EXAMPLES, ROOT, TUTORIAL, crowd, play, steps

ODD_VALUES = (0, -1, 1e30, float("nan"), "", "?", "{x}", True, [], {}, [[]], {"scale": 0})
COMBAT = (
    "hero", "skill", "perk", "status", "monster", "rules",
    "stat", "mode", "wave", "pickup", "variant", "draft",
)  # fmt: skip
SIEGE = ("tower", "map", "gear", "affix")
PROGRESS = ("achievement", "quest", "event", "season", "board", "skin", "hint", "progress")


def random_value(spec, rng, content):
    """A value that the schema is likely to accept, and often at the edge of what it does."""
    if spec.models:
        spec = spec_of(model := rng.choice(spec.models))
        keys = [
            key
            for key, name in attribute_names(model).items()
            if model.model_fields[name].is_required()
        ]
        keys += rng.sample(list(spec.fields), min(2, len(spec.fields)))
        return {key: random_value(spec.fields[key], rng, content) for key in keys}
    if spec.key:
        return {random_value(spec.key, rng, content): random_value(spec.item, rng, content)}
    if spec.item:
        return [
            random_value(spec.item, rng, content) for _ in range(rng.choice([0, 1, 1, 1, 1, 2]))
        ]
    if spec.ref:
        kind = spec.ref.kind or rng.choice(spec.ref.among or NAMED_KINDS)
        return f"{kind}." * (not spec.ref.kind) + rng.choice(list(getattr(content, kind)))
    if spec.words:
        return rng.choice(list(spec.words))
    if spec.constraint("le") is not None:
        least, most = spec.constraint("ge"), spec.constraint("le")
        return rng.choice([least, most, min(max(1, least), most)])
    return rng.random() < 0.5 if bool in spec.types else "h"


def mutate(table, spec, rng, content):
    spec = spec.union_member(table)
    key = rng.choice([*table, *table, *spec.fields] or ["x"])
    inner, roll = spec.child(key), rng.random()
    value = table.get(key)
    if isinstance(value, list) and value and isinstance(value[0], dict):
        value, inner = rng.choice(value), inner.item
    if isinstance(value, dict) and roll < 0.7:
        mutate(value, inner or spec.child(key), rng, content)
    elif roll < 0.85:
        table[key] = random_value(spec.child(key), rng, content)
    elif roll < 0.92:
        table.pop(key, None)
    else:
        table[key] = rng.choice(ODD_VALUES)


def combat_pack():
    """The example packs' rules as one pack, with a patch that brings its monsters out at once."""
    tables = crowd("sporeling", "puffcap", "inkcap", "mother_morel")
    packs = [folder for folder in EXAMPLES if folder.name != "cookbook"]
    for file in sorted(file for folder in packs for file in folder.rglob("*.toml")):
        for kind, entries in tomli.loads(file.read_text("utf-8")).items():
            if kind in KINDS and kind != "translation":
                tables.setdefault(kind, {}).update(entries)
    return tomli_w.dumps(tables)


def siege_pack():
    """The tutorial's pack, less its removal, which would double the time of each load."""
    tables = tomli.loads("\n".join(TUTORIAL))
    del tables["remove"]
    return tomli_w.dumps(tables)


def mutated_pack(valid, kinds, seed, base):
    """A change to one of the pack's own entries, or else a patch to the base's, or a removal."""
    rng, tables = Random(seed), tomli.loads(valid)
    kind = kinds[seed % len(kinds)]
    if kind in tables and rng.random() < 0.8:
        name, entry = rng.choice(list(tables[kind].items()))
    else:
        name = rng.choice(list(dict(getattr(base, kind))))
        entry = tables["patch"].setdefault(kind, {}).setdefault(name, {})
        if rng.random() < 0.15:
            tables["remove"] = {kind: [name]}
    mutate(entry, KINDS[kind].child(name), rng, base)
    return tomli_w.dumps(tables)


def play_combat(content, seed):
    cards = [key for key in content.cards if ":" in key]
    play(content, 180, seed, hero="mod:tidecaller", grants=[(key, 1) for key in cards])


def play_siege(content, seed):
    """A Siege that a profile counts and pays for."""
    affixes = ("mod:biting",) * ("mod:biting" in content.affix)
    gear = [Piece(gear="mod:tusk", rarity="epic", affixes=affixes)] * ("mod:tusk" in content.gear)
    with TemporaryDirectory() as home, Profile(content, Path(home)) as profile:
        config = make_config(content, seed=seed, mode="siege", map="mod:ice_pass", gear=gear)
        with Run(content, config) as run:
            playing = profile.runs.begin(run)
            for events in steps(run, 60):
                playing.observe(events)
            playing.finish()
        assert profile.goals.achievements() and profile.boards.current() and profile.maps.statuses()
        assert profile.collection.cosmetics("skin") and profile.collection.codex()


SUBJECTS = {
    "combat": (combat_pack, COMBAT, play_combat),
    "siege": (siege_pack, SIEGE + PROGRESS, play_siege),
}


@pytest.mark.slow
@pytest.mark.parametrize("subject", SUBJECTS)
def test_any_mutation_is_refused_with_a_message_or_plays(pack, content, subject):
    write, kinds, use = SUBJECTS[subject]
    valid, played = write(), 0
    art = {"art/pearl.png": (ROOT / "examples/packs/tidecaller/art/pearl.png").read_bytes()}
    for seed in range(2 * len(kinds)):
        try:
            modded = load_content([pack(mutated_pack(valid, kinds, seed, content), files=art)])
        except ContentError as error:
            assert all(re.search(r"content\.toml:\d+: \S", str(f)) for f in error.faults), seed
        else:
            use(modded, seed)
            played += 1

    assert 0 < played < 2 * len(kinds)
