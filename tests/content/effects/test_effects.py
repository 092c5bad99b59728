"""Every entry does what its row says, and no part of it can be taken away unnoticed.

A row is one check or several, each played in a fresh `Fight`. A literal in a row is a number of
the design; the rest are read from the content, so that tuning breaks no row.
"""

import pytest

from data.schema.cards import EnhancementDef, SkillDef
from data.schema.siege.gear import AffixDef, GearDef
from game.testing import base_content
from tests.content.effects import others, skills
from tests.content.effects.fight import Fight
from tests.content.effects.parts import parts
from tests.content.effects.perks_of_elements import DUOS, ELEMENTS
from tests.content.effects.perks_of_fighting import FIGHTING, PLAIN
from tests.content.effects.perks_of_survival import CURSES, SURVIVAL
from tests.content.effects.siege import cards, gear
from tests.content.scenes import scenes_of

TABLES = {
    "skill": skills.ACTIVES | skills.EVOLUTIONS | skills.ATTACKS | skills.ULTIMATES,
    "perk": PLAIN | ELEMENTS | FIGHTING | SURVIVAL | DUOS | CURSES,
    "enhancement": others.ENHANCEMENTS,
    "buff": others.BUFFS,
    "set": others.SETS,
    "hero": others.HEROES,
    "innate": others.INNATE,
    "mutator": others.MUTATORS,
}
SIEGE_TABLES = {
    "skill": cards.ULTIMATES,
    "perk": cards.PERKS,
    "innate": cards.INNATE,
    "mutator": cards.MUTATORS,
    "gear": gear.PLAIN | gear.LEGENDARIES,
    "affix": gear.ARMS | gear.WARDS,
}


def rows_of(tables):
    return {
        f"{kind}.{name}": row if isinstance(row, tuple) else (row,)
        for kind, table in tables.items()
        for name, row in table.items()
    }


SIEGE_ROWS = rows_of(SIEGE_TABLES)
ROWS = rows_of(TABLES) | SIEGE_ROWS


def levels(entry):
    """Every rarity of an enhancement, and the first and last level of anything else."""
    if isinstance(entry, EnhancementDef):
        return range(1, 6)
    if isinstance(entry, GearDef | AffixDef):
        return [5] if getattr(entry, "named", False) else [1, 5]
    return sorted(
        {1, entry.levels if isinstance(entry, SkillDef) else getattr(entry, "max_stacks", 1)}
    )


def play(key, level=1, without=None):
    for check in ROWS[key]:
        fight = Fight(key, level, without, "siege" if key in SIEGE_ROWS else None)
        try:
            check(fight)
        finally:
            fight.close()


def test_every_entry_has_a_row_or_a_scene(content):
    """Skills at weight 0 are those that others cast, and are in the rows of those."""
    keys = {f"{kind}.{name}" for kind in TABLES | SIEGE_TABLES for name in getattr(content, kind)}
    unplayable = {f"skill.{name}" for name, skill in content.skill.items() if not skill.weight}
    assert set(ROWS) <= keys - unplayable
    assert [key for key in sorted(keys - unplayable - set(ROWS)) if not scenes_of(key)] == []


@pytest.mark.parametrize("key", ROWS)
def test_it_does_what_its_row_says(key, content):
    for level in levels(content.entry(key)):
        play(key, level)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("key", "without"),
    [
        pytest.param(key, without, id=f"{key} {part}")
        for key in ROWS
        for part, without in parts(base_content().entry(key))
    ],
)
def test_its_row_fails_without_any_one_part(key, without):
    with pytest.raises(AssertionError):
        play(key, without=without)
