"""Every fault is reported at once, at the line where the modder wrote it."""

import pytest
import tomli

from data.loading import BASE_PACK

MAP = '[map.{}]\nextends = "mill_road"\n!{}'
PERK = '[perk.{}]\nname = "A"\n!{}'
GOAL = '[achievement.{}]\nname = "A"\n!goal = {{ {} }}'
DAY = '[event.{}]\nname = "E"\ndays = 1\n!starts = {}'
DARK, MIDDLE, LANTERN = "{ x = 340, y = 0 }", "{ x = 0, y = 0 }", "{ x = -270, y = -20 }"
MISTAKES = [
    ('[monstr.a]\nname = "A"', 'Did you mean "monster"?'),
    ('[monster.b]\nname = "B"\n!helth = 5', 'Did you mean "health"?'),
    ('[monster.c]\n!extends = "slim"', 'Did you mean "slime"?'),
    (
        '[monster.d]\nextends = "slime"\n!health = -5',
        "must be a number from 0.001 to 1000000, not -5",
    ),
    ('[monster.e]\nextends = "slime"\n!health = nan', "not nan"),
    ('[monster.f]\nextends = "slime"\n!health = "45"', 'not "45"'),
    ('[monster.g]\nextends = "slime"\n!health = true', "not true"),
    ('[monster.h]\nextends = "slime"\n!sprite = "slme"', 'Did you mean "slime"?'),
    ('[monster.i]\nname = "I"', 'needs "health": a number'),
    ('[monster.j]\nextends = "slime"\n!resist = { fier = 0.5 }', 'Did you mean "fire"?'),
    ('[monster.k]\nextends = "slime"\n!health = { scal = 2 }', 'Did you mean "scale"?'),
    ('[monster.l]\nextends = "slime"\n!name = { scale = 2 }', "no number here to scale"),
    ('[skill.a]\nname = "A"\nshape = { kind = "nova" }\n!cooldown = 0', "from 0.05 to 3600, not 0"),
    ('[skill.b]\nname = "B"\n!shape = { kind = "projectil" }', 'Did you mean "projectile"?'),
    ('[skill.c]\nname = "C"\n[skill.c.shape]\nkind = "nova"\n!radus = 4', 'Did you mean "radius"?'),
    ('[skill.d]\nname = "D"\nshape.kind = "arc"\ndamage = [\n1,\n!-2,\n]', "not -2"),
    ('[perk.a]\nname = "A"\n!modifiers = [{ stat = "max_helth", value = 1 }]', '"max_health"?'),
    ('[perk.b]\nname = "B"\n!triggers = [{ on = "hit", do = [{ aply = "x" }] }]', '"apply"?'),
    ('[perk.c]\nname = "C"\n[[perk.c.triggers]]\non = "hit"\n!do = [{ gain = "gld" }]', '"gold"?'),
    ('[perk.d]\nname = "D"\n!description = "{max_stack}"', 'Did you mean "max_stacks"?'),
    ('[perk.e]\nname = "E"\n!conflicts = ["gred"]', 'Did you mean "greed"?'),
    ('[perk.f]\nname = "F"\n!tags = "fire"', "must be a list"),
    ('[perk.g]\nname = "G"\n!conflicts = ["other:x"]', 'The pack "other" is not loaded'),
    (DAY.format("a", '"18/12/2026"'), 'such as "2026-12-18", not 18/12/2026'),
    (DAY.format("b", '"2026-02-30"'), 'such as "2026-12-18"'),
    (DAY.format("c", "20261218"), 'such as "2026-12-18"'),
    (DAY.format("d", "2026-12-18T10:00:00"), 'such as "2026-12-18"'),
    ('[perk."a.b"]\nname = "H"', "an id is up to 60 letters"),
    ('[sprite.a]\n!frames = ["00 0"]', "row 2 has 1 pixels, but row 1 has 2"),
    ('[sprite.b]\n!frames = ["0? 00"]', '"?" is not in the palette'),
    ('[sprite.c]\nframes = ["0", "00"]', "1 × 1 and 2 × 1"),
    ('[status.a]\nname = "A"\n!colour = "?"', '"?" is not in the palette'),
    ('[palette]\n!Z = "red"', 'not "red"'),
    ("[stat.dodge]\nmost = 1", "[patch.stat.dodge]"),
    ('[rules]\n!scene = "gate_road"', "[patch.rules]"),
    ("[patch.hero.warior]\nhealth = 1", 'Did you mean "warrior"?'),
    ("[patch.hero.warrior]\n!speed = { scale = 1000 }", "from 0 to 1000"),
    ('[remove]\n!stat = ["dodge"]', "cannot be removed"),
    ('[translation.xx.perk.gred]\nname = "?"', 'Did you mean "greed"?'),
    ('[translation.xy.perk.greed]\n!description = "{nope}"', '{nope} has no "nope"'),
    ('[translation.xz.prek.greed]\nname = "?"', 'Did you mean "perk"?'),
    ('[tower.a]\nextends = "arrow"\n!description = "{damage}"', 'Did you mean "skill.damage"?'),
    (MAP.format("a", "lantern = [0, 0]"), "a table such as { x = ..., y = ... }"),
    (MAP.format("b", f"lanes = [{{ points = [{DARK}, {MIDDLE}] }}]"), f"End it at {LANTERN}"),
    (MAP.format("c", f"lanes = [{{ points = [{LANTERN}, {DARK}] }}]"), "starts at the lantern"),
    (MAP.format("d", f"lanes = [{{ points = [{LANTERN}, {LANTERN}] }}]"), "the same point twice"),
    (MAP.format("e", f"lanes = [{{ from_wave = 2, points = [{DARK}, {LANTERN}] }}]"), "in wave 1"),
    (MAP.format("f", f"plots = [{MIDDLE}, {{ x = 5, y = 0 }}]"), f"overlaps the plot at {MIDDLE}"),
    (MAP.format("g", f"plots = [{DARK}]"), "is out of sight"),
    (GOAL.format("a", 'on = "clear", of = ["map.mill_road"]'), "Move it to having"),
    (GOAL.format("b", 'on = "dash", of = ["slime"]'), "not monster.slime. Take it out"),
    (GOAL.format("d", 'on = "kill", of = ["slim"]'), 'Did you mean "slime"?'),
    (GOAL.format("c", 'on = "kill", way = "every"'), "List them in of"),
    ('[enemy.a]\nname = "A"', 'Did you mean "monster"?'),
    ('[monster.hp]\nname = "A"\n!hp = 5', 'Did you mean "health"?'),
    ('[monster.quoted]\nextends = "slime"\n!speed = "35"', "Take the quotes off"),
    ('[monster.bare]\nextends = "slime"\n!name = 7', "Put it in quotes"),
    ('[monster.single]\nextends = "slime"\n!skills = "fireball"', "Put it in [ ]"),
    ('[monster.share]\nextends = "slime"\n!ward = 80', "Write 80% as 0.8"),
    (PERK.format("share", 'modifiers = [{ stat = "luck", value = "5%" }]'), "Write 5% as 0.05"),
    ('[monster.kinds]\nextends = "slime"\n!skills = ["greed"]', "That is [perk.greed]."),
    ('[monster.png]\nextends = "slime"\n!sprite = "art/a.png"', 'with file = "art/a.png"'),
    (
        PERK.format("counter", 'triggers = [{ on = "kill", do = [{ gain = "rage" }] }]'),
        'Write "counter.rage"',
    ),
    ("[hero.paladin]\nhealth = 300", "write [patch.hero.paladin]"),
    ('[perk.h]\nname = "H"\n!unlock.goal = { on = "kill", of = ["tower.arrow"] }', "a monster"),
]


def test_every_mistake_is_reported_at_once_on_its_own_line(pack, faults):
    """In each case, `!` marks the faulty line, if it is not the heading."""
    files = {f"{n:02}.toml": "\n" + text.replace("!", "") for n, (text, _) in enumerate(MISTAKES)}

    found = faults(pack(files=files))

    for name, (text, advice), line in zip(files, MISTAKES, found, strict=False):
        number = 2 + text[: max(text.find("!"), 0)].count("\n")
        assert line.startswith(f"mod/{name}:{number}: ") and advice in line
    assert len(found) == len(MISTAKES)


def test_an_inherited_fault_is_reported_once_where_it_was_written(pack, faults):
    text = '[monster.a]\nextends = "slime"\nspeed = -1\n[monster.b]\nextends = "a"'

    [line] = faults(pack(text))

    assert line.startswith("mod/content.toml:3: monster.a.speed: must be")


def test_a_base_description_that_a_patch_breaks_is_reported_at_the_patch(pack, faults):
    assert faults(pack("\n[patch.perk.greed]\nmodifiers = []\ntriggers = []"))[0].startswith(
        "mod/content.toml:2: "
    )


def test_a_file_that_cannot_be_parsed_does_not_make_its_ids_unknown(pack, faults):
    folder = pack('[monster.a]\nextends = "b"', files={"b.toml": "[monster.b]\nname = B"})

    [line] = faults(folder)

    assert line.startswith("mod/b.toml:2: is not valid TOML")


def test_an_entry_defined_twice_names_both_files(pack, faults):
    [line] = faults(pack('[perk.a]\nname = "A"', files={"more.toml": '[perk.a]\nname = "B"'}))

    assert "more.toml:1" in line and "content.toml:1" in line


def test_a_circle_of_extends_names_every_entry(pack, faults):
    text = '[perk.a]\nextends = "b"\n[perk.b]\nextends = "c"\n[perk.c]\nextends = "a"'

    assert "mod:a -> mod:b -> mod:c -> mod:a" in faults(pack(text))[0]


def test_a_circle_of_requirements_names_every_pack(pack, faults):
    packs = [pack(id=name, requires=[needs]) for name, needs in ("ab", "bc", "ca")]

    [line] = faults(*packs)

    assert "pack.toml:5" in line and all(link in line for link in ("a -> b", "b -> c", "c -> a"))


def test_every_unmet_requirement_is_named(pack, faults):
    found = faults(pack(id="old"), pack(requires=["old >= 2, <3", "absent", "base>=99"]))

    assert len(found) == 3
    assert "but old is version 1.0.0" in found[0]
    assert "requires absent, which is missing" in found[1]


@pytest.mark.parametrize(
    ("old", "new", "advice"),
    [
        ("format = 1", "format = 2", "pack.toml:4: format: this game reads packs of format 1"),
        ('"1.0.0"', '"one"', "pack.toml:3: version: must be a version"),
        ('"mod"', '"base"', 'is already "base"'),
        ("requires", "require", 'Did you mean "requires"?'),
    ],
)
def test_a_bad_manifest_is_explained(pack, faults, old, new, advice):
    manifest = pack() / "pack.toml"
    manifest.write_text(manifest.read_text().replace(old, new))

    assert advice in faults(manifest.parent)[0]


def test_faults_stop_at_the_limit(pack, faults):
    found = faults(pack("".join(f"[perk.p{n}]\n" for n in range(300))))

    assert len(found) == 101 and "stopped looking" in found[-1]


def test_content_that_could_not_be_played_is_refused(pack, faults, content):
    sleepers = [name for name, monster in content.monster.items() if monster.spawn]
    text = "".join(f"[patch.monster.{name}]\nspawn.from_wave = 2\n" for name in sleepers)
    text += "[patch.stat.dodge]\nleast = 5\nmost = 1\n[patch.rules.hero]\nleft = 300"
    for kind in ("hero", "map"):
        text += "".join(
            f"\n[patch.{kind}.{name}]\nunlock.gold = 1" for name in getattr(content, kind)
        )

    found = "\n".join(faults(pack(text)))

    assert "spawn in wave 1" in found and "its least" in found and "its left" in found
    assert "every hero is locked" in found and "every map is locked" in found
    assert "packs/base" not in found


def test_a_patch_that_breaks_an_entry_extending_the_patched_one_is_blamed_for_it(pack, faults):
    text = "".join(f"[patch.skill.{name}]\nshape.kind = 'self'\n" for name in parents_in_base())

    found = faults(pack(text))

    assert all(line.startswith("mod/content.toml:") for line in found)
    assert any(": breaks skill." in line for line in found)


def parents_in_base():
    tables = (tomli.loads(file.read_text("utf-8")) for file in sorted(BASE_PACK.rglob("*.toml")))
    skills = [skill for table in tables for skill in table.get("skill", {}).values()]
    return sorted({skill["extends"] for skill in skills if "extends" in skill})[:8]


def test_a_guess_is_followed_by_every_valid_word(pack, faults):
    [line] = faults(pack('[perk.a]\nname = "A"\ntriggers = [{ on = "dush", do = [] }]'))

    assert 'Did you mean "dash"? Use one of: hit, strike, kill' in line and "lantern_hurt" in line


def test_a_missing_requirement_is_one_fault_however_often_it_is_used(pack, faults):
    text = '[perk.a]\nextends = "lib:a"\n[perk.b]\nname = "B"\nconflicts = ["lib:b"]'

    [line] = faults(pack(text, requires=["lib"]))

    assert "requires lib, which is missing" in line
