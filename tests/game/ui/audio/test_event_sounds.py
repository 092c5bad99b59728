from types import SimpleNamespace
from typing import get_args

import numpy as np
import pytest

from components import events as ev
from components.areas import Circle
from components.checkpoint import Piece
from components.combat import Spell
from components.config import Arrival, SendOrder
from components.monsters import Bestiary
from components.waves import SpawnGroup
from data.schema.cards import SkillDef
from data.schema.fields import RANKS
from data.schema.presentation.sound import Cue, Moment, SoundCondition
from game.testing import base_content
from game.ui.audio.event_sounds import SoundEvent, SoundMap, sound_events
from tests.data.modded_runs import TUTORIAL


def spell(name="new", shape="projectile", kind="physical", role="skill"):
    skill = SkillDef(name=name, shape={"kind": shape}, type=kind)
    return Spell(
        "", role, None, kind, id=name, skill=skill, level=1, damage=1, index=0, triggers={}
    )


def cast(*args, **traits):
    return ev.SkillCast(spell(*args, **traits), 1, 0, 0)


def damage_event(*crits):
    some = np.zeros(len(crits), int)
    return ev.MonstersDamaged(spell(), some, some, some, some, np.array(crits, bool), some)


def kill_event(*monsters):
    content, some = base_content(), np.zeros(len(monsters), int)
    kinds = [Bestiary(content).index[name] for name in monsters]
    ranks = [RANKS.index(content.monster[name].rank) for name in monsters]
    return ev.MonstersKilled(some, some, np.array(kinds), np.array(ranks), some)


def chosen_sounds(content, *events, combo=0):
    view = SimpleNamespace(
        combo=SimpleNamespace(count=combo),
        position=SimpleNamespace(x=0),
        field=SimpleNamespace(combo_tiers=content.rules.loot.combo_tiers),
        bestiary=Bestiary(content),
        stage_id="gate_road",
        ends_in_dawn=lambda: False,
    )
    sound_map = SoundMap(content)
    return [sound_map.choose(heard) for heard in sound_events(events, view, content)]


def test_the_base_has_an_unconditional_sound_for_every_cue_and_moment(base):
    sound_map = SoundMap(base)
    assert [
        on for on in get_args(Cue) + get_args(Moment) if not sound_map.choose(SoundEvent(on, {}))
    ] == []


def test_no_base_sound_is_hidden_by_another(base):
    sound_map = SoundMap(base)
    for name, definition in base.sound.items():
        if definition.on:
            facts = definition.when.model_dump(exclude_none=True)
            assert sound_map.choose(SoundEvent(definition.on, facts)) == name


def test_base_sounds_name_only_what_exists(base):
    for definition in base.sound.values():
        for kind in ("skill", "monster", "pickup", "landmark", "status"):
            assert getattr(definition.when, kind) in {None, *getattr(base, kind)}


def test_every_kind_of_event_has_its_own_sound(base):
    here = np.zeros(1)
    events = [
        cast(),
        ev.SkillWindup(spell(), 1),
        damage_event(False),
        kill_event("slime"),
        ev.MonstersSpawned(SpawnGroup("slime", here, here), False),
        ev.MonsterFled("slime"),
        ev.BossArrived("slime"),
        ev.PhaseChanged("slime", 1),
        ev.HeroHurt("", 1, 0, False),
        ev.HitAvoided("dodge"),
        ev.Healed(9),
        ev.Dashed(False),
        ev.StatusGained(""),
        ev.Revived(1),
        ev.PickupCollected("", 1),
        ev.LandmarkAppeared("", 0, 0),
        ev.LandmarkOpened("", 0, 0),
        ev.LevelledUp(2),
        ev.Opened("slot"),
        ev.CardGained("", 1, "common"),
        ev.SetCompleted(""),
        ev.BuffBought(""),
        ev.RelicOffered(""),
        ev.RelicBought(""),
        ev.CardForgotten("", 1),
        ev.ComboReached(5, 1),
        ev.ComboBroken(5),
        ev.WaveStarted(1, False, False),
        ev.WaveEnded(1, 0, False),
        ev.RunEnded("lost"),
        ev.BuildPhaseStarted(1),
        ev.GearFound(Piece(gear="sword", rarity="rare"), 0, 0),
        ev.IncomePaid(0, 17),
        *(
            ev.TowerChanged(what, "", 0, 1)
            for what in ("built", "upgraded", "repaired", "dismantled")
        ),
        *(ev.StructureDamaged(1, 0, 0, "", 1, *how) for how in ((0, 0), (0, 1), (1, 0))),
        *(ev.FlaskChanged(what, 0, 0) for what in ("fell", "taken", "poured")),
        *(ev.BlackoutChanged(began) for began in (True, False)),
        *(ev.BeaconChanged(lit, 0, 0) for lit in (True, False)),
        *(ev.SurgeChanged(what) for what in ("came", "broke")),
        *(ev.LanternMoved(what, 0, 0) for what in ("lifted", "set_down")),
        *(ev.WatchfireChanged(0, 0, lit) for lit in (True, False)),
        ev.GateTurned(0, 0, True),
        ev.TollPaid(30),
        ev.FlareStarted(),
        ev.WaveCalled(10),
        ev.Reloading("six_shooter"),
        ev.ActStarted(2, ""),
        ev.EndingReached(),
        ev.Reacted(1),
        ev.ShotsStopped(here, here),
        *(ev.HazardChanged("", state) for state in ("warned", "on")),
        ev.BreakableBroken("", 0, 0),
        ev.BlastLanded("", Circle(0, 0, 1)),
        ev.Teleported(1, 0, 0, 9, 9),
        ev.HeroFell(1),
        ev.MenaceEarned("flare", 1),
        ev.SendMade(SendOrder("", 1)),
        ev.SendAnnounced(Arrival("", 1, 0)),
        ev.MonstersRemoved("charmed", np.zeros(1), np.zeros(1)),
        ev.Dismissed(np.zeros(1), np.zeros(1)),
    ]
    assert set(map(type, events)) == set(get_args(ev.Event))
    assert len(set(chosen_sounds(base, *events)) - {None}) == len(events)


@pytest.mark.parametrize(
    ("event", "sound"),
    [
        (cast(kind="cold"), "cast_cold"),
        (cast(shape="beam", kind="cold"), "cast_beam"),
        (cast(shape="nova", kind="cold"), "nova_cold"),
        (cast(shape="nova", kind="cold", role="monster"), "monster_slam"),
        (cast(shape="nova", kind="cold", role="tower"), "tower"),
        (damage_event(False, True, False), "crit"),
        (kill_event("slime", "hollow_king", "slime_king"), "kill_boss"),
        (kill_event("gloomling", "dusk_moth"), "kill_chaff"),
        (kill_event("gloomling", "slime"), "kill"),
        (ev.LandmarkOpened("food", 0, 0), "open_food"),
        (ev.LandmarkOpened("captive", 0, 0), "open_captive"),
        (ev.HeroHurt("", 5, 5, False), "absorb"),
        (ev.ComboReached(20, 3), "combo_3"),
    ],
)
def test_the_most_specific_sound_is_chosen(base, event, sound):
    assert chosen_sounds(base, event) == [sound]


@pytest.mark.parametrize(("combo", "sound"), [(9, "kill"), (10, "kill_in_combo")])
def test_kills_sound_richer_from_the_second_tier_of_a_combo(base, combo, sound):
    assert chosen_sounds(base, kill_event("slime"), kill_event("slime_king"), combo=combo) == [
        sound,
        "kill_elite",
    ]


def test_a_hit_on_chaff_alone_is_silent(base):
    hits = [damage_event(False, False)._replace(chaff=np.array([True, both])) for both in (1, 0)]
    assert chosen_sounds(base, *hits) == ["hit"]


@pytest.mark.slow
def test_a_pack_gives_its_skill_a_sound_wins_ties_and_can_remove_what_has_one(modded):
    content = modded("""
        [skill.zap]
        name = "Zap"
        shape = { kind = "nova" }

        [sound.zap]
        extends = "cast"
        when = { skill = "zap" }

        [sound.a_hit]
        extends = "hit"

        [remove]
        landmark = ["cursed_chest"]
    """)
    events = cast("echo:zap", "nova", "fire"), cast("other", "nova", "fire"), damage_event(False)
    assert chosen_sounds(content, *events) == ["echo:zap", "nova_fire", "echo:a_hit"]
    assert "open_cursed" not in content.sound


@pytest.mark.slow
def test_the_manuals_sound_is_chosen_for_its_skill(modded):
    content = modded("\n".join(TUTORIAL))

    assert chosen_sounds(content, cast("echo:icicle")) == ["echo:icicle"]
    assert chosen_sounds(content, cast("fireball")) != ["echo:icicle"]


def test_a_stage_and_each_part_of_its_ground_can_have_sounds_of_their_own(base):
    conditions = {
        "here": {"stage": "gate_road"},
        "elsewhere": {"stage": "open_field", "ground": "pot"},
        "urn": {"ground": "urn"},
    }
    sounds = {
        name: base.sound["breakable"].model_copy(update={"when": SoundCondition(**when)})
        for name, when in conditions.items()
    }
    broken = [ev.BreakableBroken(name, 0, 0) for name in ("pot", "urn")]

    assert chosen_sounds(base.model_copy(update={"sound": sounds}), *broken) == ["here", "urn"]
