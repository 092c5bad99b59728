"""Who comes on the Eclipse, and nowhere else."""

from data.schema.creatures import SpawnDef
from game.testing import edited


def test_the_eater_comes_on_no_other_stage_but_still_in_a_siege(content):
    stages = [name for name in content.stage if content.admits(name, "lantern_eater")]

    assert stages == ["eclipse"]
    assert "lantern_eater" in content.spawns_on(None)


def test_a_monster_of_one_stage_stays_out_of_a_siege_unless_it_says_otherwise(content):
    changed = edited(content, {"monster.lantern_eater": {"spawn": SpawnDef(stages=("eclipse",))}})

    assert "lantern_eater" not in changed.spawns_on(None)


def test_every_monster_that_its_waves_name_is_admitted(content):
    waves = [content.wave[name] for name in content.stage["eclipse"].waves]
    named = {name for w in waves for name in (*w.floor_mix, *(g.monster for g in w.groups))}

    assert [name for name in sorted(named) if not content.admits("eclipse", name)] == []
