"""A stage that cannot work, and its words where they never act, are warned of at their line."""

import pytest

from data.loading import load

STAGE = '[stage.{}]\nextends = "open_field"\n!{}'
MONSTER = '[monster.{}]\nextends = "{}"\nspawn.from_wave = 1\n!{}'
BOSS = (
    '[monster.{}]\nname = "A"\nhealth = 9\nrank = "{}"\n'
    '!phases = [{{ below = 1, skills = ["hex"], {} }}]'
)
WAVE = '[wave.{0}]\nbudget = 5\n!{1}\n[map.{0}]\nextends = "mill_road"\nwaves = ["{0}"]'
OIL = 'do = [{ gain = "oil", amount = 0.1 }]'

MISTAKES = [
    (STAGE.format("b", "light.pour_radius = 2"), "no hero can get near enough to the lantern"),
    (STAGE.format("c", "beacons.places = [{ x = 360, y = 0 }]"), "is out of reach"),
    (STAGE.format("d", "prizes.rescue_x = -320"), "is out of reach"),
    (STAGE.format("e", "light.flask = 0"), "no way to get oil"),
    (STAGE.format("f", "prizes.flask_share = 0"), "only way to get oil is a blackout"),
    (STAGE.format("g", "light.full_front = -300"), "more oil gives less light"),
    (STAGE.format("h", "horde.chaff = { slime = 1 }"), "slime is not chaff"),
    (MONSTER.format("i", "gloomling", 'rank = "elite"'), "so this is no elite"),
    (MONSTER.format("j", "gloomling", "stops_shots = true"), "shots pass through chaff"),
    (BOSS.format("l", "elite", "pace = 2"), 'unless its rank is "boss"'),
    (BOSS.format("m", "boss", OIL), "arrives in its first phase"),
    (BOSS.format("n", "boss", "guarded = 0.5"), "none of its phases summons"),
    (WAVE.format("o", "floor = 50"), "no mode with one has this wave"),
    ("[patch.wave.dusk]\n!floor = 3", "brings nothing"),
    (
        f'[mutator.p]\nname = "A"\nsiege = true\n!triggers = [{{ on = "dash", {OIL} }}]',
        "this mutator is never used on one",
    ),
    (
        '[affix.q]\nname = "A"\nslots = ["weapon"]\n'
        '!modifiers = [{ stat = "damage", value = 1, when.in_light = true }]',
        "this affix is never used on one",
    ),
    (
        '[perk.r]\nname = "A"\n!modifiers = [{ stat = "damage", value = 1, when.oil_below = 0 }]',
        "write blackout = true",
    ),
    (
        '[perk.s]\nname = "A"\n!triggers = [{ on = "flare", do = [{ damage = 5 }] }]',
        '"flare" has no target',
    ),
]


def test_each_mistake_gets_one_warning_on_its_own_line(pack):
    """In each case, `!` marks the line."""
    files = {f"{n:02}.toml": text.replace("!", "") for n, (text, _) in enumerate(MISTAKES)}

    found = sorted(load([pack(files=files)]).warnings, key=lambda warning: warning.file)

    assert [warning.file[-7:] for warning in found] == list(files)
    for (text, advice), warning in zip(MISTAKES, found, strict=True):
        assert advice in warning.message
        assert warning.line == 1 + text[: text.index("!")].count("\n")


@pytest.mark.parametrize(
    ("text", "says"),
    [
        ("[patch.rules.hero]\nleft = -100", "near enough to the lantern of stage.gate_road"),
        ("[patch.monster.gloomling]\nchaff = false", "stage.gate_road sends it as chaff"),
    ],
)
def test_a_patch_that_breaks_the_bases_stage_loads_and_is_warned_of(pack, text, says):
    warnings = load([pack(text)]).warnings

    assert [warning.line for warning in warnings if says in warning.message] == [2]


def test_a_stage_may_get_its_oil_another_way(pack):
    text = f"prizes.flask_share = 0\ntriggers.append = [{{ on = 'wave_end', {OIL} }}]"

    assert load([pack(STAGE.format("a", text).replace("!", ""))]).warnings == ()
