"""The language of `[test.ID]`. The cookbook's recipes cover the steps that are not here."""

from typing import get_args

import pytest

from components.choices import Verb
from data.loading import ContentError, load
from data.schema.pack_tests import AnswerStep, Reading
from data.schema.stats import Measure, Stat
from tools.packs.testing.runner import PackTests

ENTRIES = """
[skill.darts]
name = "Darts"
shape = { kind = "projectile", count = 3 }
damage = 10
[perk.gift]
name = "Gift"
triggers = [{ on = "dash", do = [{ draft = "level" }] }]
[perk.litter]
name = "Litter"
triggers = [{ on = "kill", do = [{ drop = "coin" }] }]
[hero.caster]
extends = "mage"
ultimate = "darts"
"""
SLIME = '{ spawn = "slime", name = "a", x = 100, health = 50, speed = 0 }'
END = '{ expect = "x", is = 0 }'
PASSING = {
    "counts": [
        SLIME,
        '{ cast = "darts", at = "a" }',
        '{ cast = "darts", by = "a" }',
        '{ expect = "shots", skill = "darts", is = 6 }',
        '{ expect = "casts", is = 2 }',
        '{ expect = "casts", of = "a", is = 1 }',
        '{ expect = "monsters", monster = "slime", is = 1 }',
        '{ place = "a", x = 30, y = 40 }',
        '{ expect = "distance", of = "a", is = 50 }',
    ],
    "numbers": [
        '{ set = "gold", value = 7 }',
        '{ set = "mana", value = 3 }',
        '{ apply = "chilled" }',
        '{ expect = "gold", above = 6, below = 8 }',
        '{ expect = "mana", is = 3 }',
        '{ expect = "status", status = "chilled", is = 1 }',
    ],
    "pickups": [
        '{ grant = "litter" }',
        '{ expect = "held", card = "litter", is = 1 }',
        SLIME,
        '{ hit = "a", damage = 99 }',
        '{ expect = "pickups", pickup = "coin", above = 0 }',
        '{ expect = "health", of = "a", is = 0 }',
    ],
    "draft": [
        '{ grant = "gift" }',
        '{ press = "dash" }',
        '{ expect = "cards", is = 3 }',
        '{ expect = "cards", tag = "no such tag", is = 0 }',
        '{ answer = "pick", slot = 2 }',
        '{ expect = "cards", is = 0 }',
    ],
}
FAILING = {
    'health of "a" to be 40 ± 2, got 50 (at 0.00 s)': [
        SLIME,
        '{ expect = "health", of = "a", is = 40, within = 2 }',
    ],
    "to be above 100, got 100": ['{ expect = "health", above = 100 }'],
    "to be below 0, got 0": ['{ expect = "gold", below = 0 }'],
    "got 50, 70": [
        '{ spawn = "slime", name = "a", count = 2 }',
        '{ expect = "x", of = "a", is = 50 }',
    ],
    'nobody is called "b"': [SLIME, '{ hit = "b", damage = 1 }'],
    'already called "a"': [SLIME, SLIME],
    '"a" is dead': [SLIME, '{ hit = "a", damage = 99 }', '{ expect = "x", of = "a", is = 1 }'],
    "this needs a hero": [SLIME, '{ expect = "attack", of = "a", is = 1 }'],
    "this needs a monster": ['{ hit = "hero", damage = 1 }'],
    "has levels 1 to 1": ['{ grant = "gift", level = 2 }'],
    "there is no lantern": ['{ set = "oil", value = 1 }'],
    "no choice is open": ['{ answer = "pick" }'],
    "waiting for an answer": ['{ grant = "gift" }', '{ press = "dash" }', "{ wait = 1 }"],
    'refuses "buy"': ['{ grant = "gift" }', '{ press = "dash" }', '{ answer = "buy" }'],
    "was not dealt": [
        '{ grant = "gift" }',
        '{ press = "dash" }',
        '{ answer = "pick", card = "gift" }',
    ],
}


def scene(name, steps):
    return f"[test.{name}]\nsteps = [\n" + "".join(f"{step},\n" for step in steps) + "]\n"


def write(folder, files):
    manifest = 'id = "mod"\nname = "Mod"\nversion = "1"\nformat = 1'
    for name, text in {"pack": manifest, **files}.items():
        (folder / f"{name}.toml").write_text(text, "utf-8")
    return folder


@pytest.fixture(scope="module")
def scenes(tmp_path_factory):
    files = {name: scene(name, steps) for name, steps in PASSING.items()}
    files |= {f"f{n}": scene(f"f{n}", [*steps, END]) for n, steps in enumerate(FAILING.values())}
    ultimate = [SLIME, '{ press = "ultimate" }', '{ expect = "casts", skill = "darts", is = 1 }']
    files["ultimate"] = scene("ultimate", ultimate) + 'hero = "caster"\nplain = false\nlevel = 20'
    files["plain"] = scene("plain", ultimate) + 'hero = "caster"'
    files["pact"] = scene("pact", [END]) + "pacts = { thick_hides = 1 }"
    return PackTests(write(tmp_path_factory.mktemp("mod"), {"entries": ENTRIES, **files}))


@pytest.mark.parametrize("name", [*PASSING, "ultimate"])
def test_a_true_scene_passes(scenes, name):
    assert scenes.run(f"mod:{name}") == ("passed", "")


@pytest.mark.parametrize(("number", "message"), list(enumerate(FAILING)))
def test_a_failure_gives_the_line_of_its_step_and_the_cause(scenes, number, message):
    state, reason = scenes.run(f"mod:f{number}")

    assert state == "failed" and message in reason
    assert f"f{number}.toml:{2 + len(FAILING[message])}: " in reason


@pytest.mark.parametrize(("name", "advice"), [("plain", "plain = false"), ("pact", "a stage")])
def test_a_failure_names_the_key_that_the_scene_lacks(scenes, name, advice):
    assert advice in scenes.run(f"mod:{name}").reason


def test_a_scene_that_proves_nothing_or_is_too_large_does_not_load(tmp_path):
    refused = {
        'has no "expect" step': [SLIME],
        "limit of 300 seconds": ["{ wait = 200 }"] * 2 + [END],
        "limit of 2000 monsters": ['{ spawn = "slime", count = 1000 }'] * 3 + [END],
        "a list (at most 200)": [END] * 201,
        'needs "is", "above" or "below"': ['{ expect = "x" }'],
        'needs "status"': ['{ expect = "status", is = 1 }'],
        '"tag" goes only with expect = cards': ['{ expect = "x", tag = "a", is = 1 }'],
        'there is no monster "slim"': ['{ spawn = "slim" }', END],
        'Did you mean "wait"': ["{ wiat = 1 }", END],
    }
    write(tmp_path, {f"r{n}": scene(f"r{n}", steps) for n, steps in enumerate(refused.values())})

    with pytest.raises(ContentError) as raised:
        load([tmp_path])

    for fault, message in zip(raised.value.faults, refused, strict=True):
        assert message in fault.message


def test_scenes_are_outside_the_digest(tmp_path, content):
    assert load([write(tmp_path, {"a": scene("a", [END])})]).content.digest == content.digest


def test_no_reading_hides_a_stat_and_every_answer_is_real():
    hidden = set(get_args(Reading)) & {*get_args(Stat), *get_args(Measure)}

    assert hidden <= {"monsters"}  # The same count, which a test may narrow.
    assert set(get_args(AnswerStep.model_fields["answer"].annotation)) <= set(get_args(Verb))
