"""Packs that load can be played."""

import re
from pathlib import Path
from random import Random
from typing import get_args

import pytest
import tomli
import tomli_w

from components.choices import Answer, Verb
from components.config import Input
from components.start import Start
from data.forms import attributes, form_of
from data.loading import BASE_PACK, ContentError, load, load_content
from data.loading.tables.naming import KINDS
from game.configs import make_config
from game.run import Run
from tools.packs.starter import write_starter

ROOT = Path(__file__).parents[2]
EXAMPLES = sorted((ROOT / "examples" / "packs").iterdir())
ODD_VALUES = (0, -1, 1e30, float("nan"), "", "?", "{x}", True, [], {}, [[]], {"scale": 0})


def play(content, ticks, seed=1, **config):
    with Run(content, make_config(content, seed=seed, **config)) as run:
        while run.tick < ticks and not run.outcome:
            if run.choice:
                answers = (Answer(verb) for verb in get_args(Verb) if verb in ("pick", "leave"))
                run.answer(next(filter(run.can, answers)))
            else:
                run.step(Input(move_x=16, dash=run.tick % 200 == 0, ultimate=True))
        return run.result()


def crowd(*monsters):
    """A patch that has these monsters come at once in the first wave."""
    base = load_content()
    wave = base.mode[base.rules.defaults.mode].waves[0]
    first = {"budget": 30, "arrivals": 2, "interval": 0.1, "patterns": ["random"]}
    return {"patch": {"wave": {wave: first | {"mix": dict.fromkeys(monsters, 1000)}}}}


def test_the_tutorial_loads_and_plays(pack):
    manual = (ROOT / "docs" / "modding.md").read_text("utf-8")
    manifest, *blocks = re.findall(r"```toml\n(.*?)```", manual, re.DOTALL)

    loaded = load([pack("\n".join(blocks), files={"pack.toml": manifest})])
    result = play(loaded.content, 600, hero="frostbite:witch", start=Start(wave=2))

    assert not [fault for fault in loaded.warnings if str(BASE_PACK) not in fault.file]
    assert loaded.content.hero["warrior"].skills[-1] == "frostbite:icicle"
    assert "greed" not in loaded.content.perk
    assert result.damage_dealt["skill.frostbite:icicle"] > 0


def test_the_starter_pack_plays(tmp_path):
    write_starter(tmp_path / "mod")

    result = play(load_content([tmp_path / "mod"]), 600, hero="mod:lamplighter")

    assert result.damage_dealt["skill.mod:ember_fan"] > 0


def test_the_example_packs_play_together(pack):
    horde = pack(tomli_w.dumps(crowd("sporefall:mother_morel")), requires=["sporefall"])
    loaded = load([*EXAMPLES, horde])
    grants = [("skill.tidecaller:maelstrom", 1), ("perk.tidecaller:moon_pearl", 1)]

    result = play(loaded.content, 900, hero="tidecaller:tidecaller", grants=grants)

    assert not [fault for fault in loaded.warnings if str(BASE_PACK) not in fault.file]
    assert result.damage_dealt["skill.tidecaller:maelstrom"] > 0
    assert result.damage_taken["monster.sporefall:mother_morel"] > 0


def test_a_modded_run_leaks_nothing_into_the_next(pack):
    before = play(load_content(), 400)
    text = (
        "[patch.monster.slime]\nhealth = 1\n[patch.stat.damage]\nbase = 9\n[remove]\nperk = 'greed'"
    )

    modded = play(load_content([*EXAMPLES, pack(text)]), 400)

    assert play(load_content(), 400).state_hash == before.state_hash != modded.state_hash


def test_a_trigger_that_fires_itself_is_bounded(pack):
    text = """
    [skill.echo]
    name = "Echo"
    shape = { kind = "nova", radius = 1000, count = 2 }
    damage = 0.001
    triggers = [{ on = "cast", do = [{ cast = "echo" }] }, { on = "hit", do = [{ cast = "echo" }] }]
    """

    result = play(load_content([pack(text)]), 150, grants=[("skill.mod:echo", 1)])

    assert result.ticks == 150 and result.damage_dealt["skill.mod:echo"] > 0


def invented(form, dice, content):
    """A value that the schema is likely to accept, and often at the edge of what it does."""
    if form.models:
        form = form_of(model := dice.choice(form.models))
        keys = [
            key for key, name in attributes(model).items() if model.model_fields[name].is_required()
        ]
        keys += dice.sample(list(form.fields), min(2, len(form.fields)))
        return {key: invented(form.fields[key], dice, content) for key in keys}
    if form.key:
        return {invented(form.key, dice, content): invented(form.item, dice, content)}
    if form.item:
        return [invented(form.item, dice, content) for _ in range(dice.choice([0, 1, 1, 1, 1, 2]))]
    if form.ref:
        return dice.choice(list(getattr(content, form.ref.kind or "cards")))
    if form.words:
        return dice.choice(list(form.words))
    if form.bound("le") is not None:
        least, most = form.bound("ge"), form.bound("le")
        return dice.choice([least, most, min(max(1, least), most)])
    return dice.random() < 0.5 if bool in form.types else "h"


def mutate(table, form, dice, content):
    form = form.narrowed(table)
    key = dice.choice([*table, *table, *form.fields] or ["x"])
    inner, roll = form.child(key), dice.random()
    value = table.get(key)
    if isinstance(value, list) and value and isinstance(value[0], dict):
        value, inner = dice.choice(value), inner.item
    if isinstance(value, dict) and roll < 0.7:
        mutate(value, inner or form.child(key), dice, content)
    elif roll < 0.85:
        table[key] = invented(form.child(key), dice, content)
    elif roll < 0.92:
        table.pop(key, None)
    else:
        table[key] = dice.choice(ODD_VALUES)


@pytest.fixture(scope="module")
def valid():
    """The example packs' rules as one pack, with a patch that brings its monsters out at once."""
    tables = crowd("sporeling", "puffcap", "inkcap", "mother_morel")
    for file in sorted(file for folder in EXAMPLES for file in folder.rglob("*.toml")):
        for kind, entries in tomli.loads(file.read_text("utf-8")).items():
            if kind in KINDS and kind != "translation":
                tables.setdefault(kind, {}).update(entries)
    return tomli_w.dumps(tables)


def mutant(valid, seed, base):
    dice, tables = Random(seed), tomli.loads(valid)
    kind = dice.choice(["hero", "skill", "skill", "perk", "status", "monster", "patch", "patch"])
    if kind == "patch":
        kind = dice.choice(["rules", "rules", "stat", "mode", "wave", "pickup", "variant", "draft"])
        name = dice.choice(list(dict(getattr(base, kind))))
        entry = tables["patch"].setdefault(kind, {}).setdefault(name, {})
    else:
        name, entry = dice.choice(list(tables[kind].items()))
    mutate(entry, KINDS[kind].child(name), dice, base)
    return tomli_w.dumps(tables)


def play_mutant(content, seed):
    cards = [key for key in content.cards if ":" in key]
    play(content, 240, seed, hero="mod:tidecaller", grants=[(key, 1) for key in cards])


def test_any_mutation_is_refused_with_a_message_or_plays(pack, valid):
    base, played = load_content(), 0
    art = {"art/pearl.png": (ROOT / "examples/packs/tidecaller/art/pearl.png").read_bytes()}
    for seed in range(12):
        try:
            content = load_content([pack(mutant(valid, seed, base), files=art)])
        except ContentError as error:
            assert all(re.search(r"content\.toml:\d+: \S", str(f)) for f in error.faults), seed
        else:
            play_mutant(content, seed)
            played += 1

    assert 0 < played < 12
