"""What loads but cannot be what its author meant is warned of, at the line where it is."""

import pytest

from data.loading import load
from data.loading.checks import entry_warnings
from game import BOTS, Run, Start, make_config, play

PERK = '[perk.{}]\nname = "A"\n!{}'
GOLD = 'do = [{ gain = "gold" }]'


def modifier(name, fields):
    return PERK.format(name, f"modifiers = [{{ value = 0.5, {fields} }}]")


def trigger(name, fields):
    return PERK.format(name, f"triggers = [{{ {fields} }}]")


MISTAKES = [
    (modifier("a", 'stat = "dodge"'), 'Write op = "add"'),
    (modifier("b", 'stat = "projectiles", op = "more"'), "projectiles, which starts at 0"),
    (modifier("c", 'stat = "damage", when.tag = "frie"'), 'Did you mean "fire"?'),
    (modifier("d", 'stat = "area", when.crit = true'), 'never holds for "area"'),
    (modifier("e", 'stat = "max_health", when.type = "fire"'), 'never holds for "max_health"'),
    (modifier("f", 'stat = "damage", most = 1'), "nothing without per"),
    (modifier("g", 'stat = "luck", per = "distance"'), "never counts for luck"),
    (modifier("h", 'stat = "luck", per = "gold", bonus_only = true'), "unless per is a stat"),
    (modifier("i", 'stat = "luck", when.stacks = 2'), "nothing without has"),
    (modifier("j", 'stat = "luck", when = { has = "frozen", stacks = 2 }'), "max_stacks = 1"),
    (modifier("k", 'stat = "luck", when = { has = "lucky", lacks = "lucky" }'), "same status"),
    (
        modifier("l", 'stat = "luck", when = { health_below = 0.2, health_at_least = 0.5 }'),
        "more than 0.5",
    ),
    (trigger("m", f'on = "dash", when.target_has = "burning", {GOLD}'), "works with: hit, strike"),
    (trigger("n", f'on = "time", when.type = "fire", {GOLD}'), 'never holds for "time"'),
    (trigger("o", f'on = "hit", when.pickup = "coin", {GOLD}'), "works with: pickup"),
    (trigger("p", f'on = "hit", when.target_rank = [], {GOLD}'), "List a rank"),
    (trigger("q", 'on = "dash", do = [{ damage = 5 }]'), "hurts nobody"),
    (trigger("r", 'on = "dash", do = [{ gain = "gold", of = "hit" }]'), "share of a hit"),
    (trigger("s", 'on = "dash", do = []'), "is empty"),
    (PERK.format("x", 'modifiers = [{ stat = "luck", value = [1, 2] }]'), "max_stacks is 1"),
    ('[pact.a]\nname = "A"\n!modifiers = [{ stat = "luck", value = [1, 2] }]', "heat has 1"),
    ('![monster.idle]\nextends = "slime"', "never comes"),
    ("![wave.idle]\nbudget = 5", "is never played"),
    ('![branch.idle]\nextends = "repeater"', "is never offered"),
    ('![sound.idle]\nlayers = [{ wave = "bell" }]', "Give it an event"),
    ('![sprite.wolf]\nframes = ["h"]', "write [patch.sprite.wolf]"),
    ('![monster.wolf]\nname = "Wolf"\nhealth = 5', "write [patch.monster.wolf]"),
    (
        '![skill.peal]\nname = "A"\nshape.kind = "nova"\n'
        '[tower.a]\nname = "A"\nskill = "peal"\nprices = 1\nhealth = 1',
        "is a tower's, and drafts deal it",
    ),
    (
        '![skill.spit]\nname = "A"\nshape.kind = "nova"\n'
        '[monster.spitter]\nextends = "slime"\nspawn = {}\nskills = ["spit"]',
        "is a monster's, and drafts deal it",
    ),
    ('![translation.zh-CN.phrases]\nPlay = "玩"', "write [translation.zh]"),
    (PERK.format("t", 'requires = ["frie"]'), 'nothing has the tag "frie"'),
    (PERK.format("u", 'description = "{ dégâts } and {max_stacks}"'), '"{ dégâts }" is not a'),
    (PERK.format("v", 'description = "｛max_stacks｝"'), "will see its braces"),
    (PERK.format("w", 'description = "Up to {max_stacks times."'), '"{max_stacks" is not a'),
    (
        '[skill.a]\nname = "A"\nshape.kind = "nova"\n'
        '!modifiers = [{ stat = "max_health", value = 1 }]',
        "Put it in a perk",
    ),
    ('[variant.a]\nname = "A"\n!modifiers = [{ stat = "luck", value = 1 }]', "to a monster"),
    ("[pickup.a]\n!do = [{ damage = 5 }]", "a pickup has no target"),
    ('[sound.a]\non = "dash"\nlayers = [{}]\n!when.skill = "fireball"', "works with: cast"),
    ('[translation.fr.skill.fireball]\n!description = "{dégâts}"', "as they are: {damage}"),
    ('[translation.de.phrases]\n!"Wave {n}" = "Welle {zahl}"', '"{zahl}" is not a placeholder'),
    (
        '[hero.a]\nextends = "mage"\n!modifiers = [{ stat = "damage", value = 1 },'
        ' { stat = "luck", value = 1 }]',
        "written for hero.mage",
    ),
    ('[skill.b]\nextends = "fireball"\n!type = "cold"', "written for skill.fireball"),
    (
        '[patch.hero.warrior]\n!modifiers = [{ stat = "defence", op = "add", value = -2,'
        ' per = "nearby", most = 20 }]',
        "Give it a new description",
    ),
]


def test_each_mistake_gets_one_warning_on_its_own_line(pack):
    """In each case, `!` marks the line."""
    files = {f"{n:02}.toml": text.replace("!", "") for n, (text, _) in enumerate(MISTAKES)}

    found = sorted(load([pack(files=files)]).warnings, key=lambda warning: warning.file)

    for name, (text, advice), warning in zip(files, MISTAKES, found, strict=True):
        assert warning.file.endswith(name) and advice in warning.message
        assert warning.line == 1 + text[: text.index("!")].count("\n")


@pytest.mark.slow
@pytest.mark.parametrize(
    "text",
    [
        modifier("a", 'stat = "dodge", op = "add"'),
        modifier("a", 'stat = "max_shield", op = "increase"') + '\nrequires = ["shield"]',
        modifier("a", 'stat = "damage", when.tag = "mine"') + '\ntags = ["mine"]',
        '[skill.a]\nextends = "fireball"\ndamage = 5\nshape.count = 3',
        '[skill.a]\nextends = "fireball"\ntype = "cold"\ndescription = "Cold."',
        '[hero.a]\nextends = "mage"\nmodifiers.append = [{ stat = "luck", value = 1 }]',
        '[patch.hero.warrior]\nmodifiers = [{ stat = "defence", op = "add", value = [3, 4],'
        ' per = "nearby", most = 9 }]',
    ],
)
def test_what_is_meant_gets_no_warning(pack, text):
    assert load([pack(text.replace("!", ""))]).warnings == ()


def test_an_entry_is_used_if_a_weight_or_a_table_that_is_left_out_names_it(pack):
    text = """
    monster.a.extends = "slime"
    monster.b.extends = "slime"
    patch.wave.dusk.mix = { a = 1 }
    patch.wave.gloaming = { only_if = { setting = "on" }, groups = [{ monster = "b", count = 1 }] }
    """
    about = 'settings.on = { kind = "switch", name = "On", default = false }'

    assert load([pack(text, about=about)]).warnings == ()


def test_the_base_passes_the_checks_that_packs_are_held_to(content):
    assert list(entry_warnings(content)) == []


def test_a_map_that_inherits_a_gate_and_drops_its_lane_is_warned_of_and_plays(pack):
    lane = "{ points = [{ x = 330, y = 0 }, { x = -270, y = -20 }] }"
    loaded = load([pack(f'[map.short]\nextends = "mill_road"\nlanes = [{lane}]')])
    config = make_config(loaded.content, mode="siege", map="mod:short", start=Start(wave=3))

    with Run(loaded.content, config) as run:
        assert play(run, BOTS["skilled"](0), 15).kills

    [warning] = loaded.warnings
    assert "content.toml:3: " in str(warning) and "there is no lane 2" in str(warning)
