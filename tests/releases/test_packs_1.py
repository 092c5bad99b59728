"""Release 1's example packs know nothing of stages, and still join today's game."""

from pathlib import Path

import pytest

from components.events import MonstersDamaged, MonstersSpawned
from components.units import NEVER
from data.loading import load
from game import Start
from game.testing import Arena
from systems.waves import wave_plan

PACKS = Path(__file__).parent / "rules_1" / "packs"
PATCHES = """
[patch.monster.slime]
health = { scale = 3 }

[patch.wave.dusk]
mix = { skeleton = 1 }
only_mix = true

[patch.mode.survival]
modifiers = [{ stat = "gold_gain", value = 1 }]

[mode.walled]
extends = "survival"
name = "Walled"
description = "A Siege."
siege = true
"""


@pytest.fixture(scope="module")
def modded():
    loaded = load([PACKS / "sporefall", PACKS / "tidecaller"])
    assert not loaded.warnings
    return loaded.content


def test_a_packs_monsters_and_boss_join_the_stages_waves(modded):
    planned = set()
    for seed in range(6):
        with Arena(modded, stage="gate_road", seed=seed).game:
            planned |= wave_plan.roster("boss", 5).keys()
            planned |= {g.monster for n in (1, 4, 6) for gs in wave_plan.arrivals(n) for g in gs}

    assert {name for name in modded.monster if name.startswith("sporefall:")} <= planned


def test_they_arrive_and_a_packs_hero_fights_them_with_its_own_skill(modded):
    hero = "tidecaller:tidecaller"
    arena = Arena(modded, False, True, stage="gate_road", hero=hero, start=Start(wave=2))
    arena.view.hero.invulnerable_until, arena.view.progression.level = NEVER, 1000
    with arena.game:
        arena.play(6)

        assert any(e.group.monster.startswith("sporefall:") for e in arena.told(MonstersSpawned))
        assert "skill.tidecaller:riptide" in {e.source.key for e in arena.told(MonstersDamaged)}


def test_patches_in_release_1s_words_hold_on_the_stage(content, tmp_path):
    (tmp_path / "pack.toml").write_text('id = "old"\nname = "Old"\nversion = "1.0.0"\nformat = 1\n')
    (tmp_path / "patches.toml").write_text(PATCHES)
    patched = load([tmp_path]).content

    def measure(content):
        arena = Arena(content, stage="gate_road", mode="survival")
        with arena.game:
            return arena.health(arena.spawn("slime")), arena.stat("gold_gain"), wave_plan.mix_of(1)

    (health, gold, _), after = measure(content), measure(patched)

    assert after == (pytest.approx(3 * health), gold + 1, {"skeleton": 1})
    assert patched.mode["old:walled"].stage is None, "a Siege does not inherit a stage"
