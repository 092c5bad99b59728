"""Every goal can be met by events of the base's own content, read as the game reads them."""

from itertools import product
from types import SimpleNamespace

import numpy as np
import pytest

from components import events as sim_events
from components.checkpoint import Piece
from components.ecs.spawn import spawn
from components.hero import DamageRecord
from components.stage import Flask
from components.waves import SpawnGroup
from data.schema.fields import RARITIES
from data.schema.siege.gear import SLOTS
from game import BOTS, Run, make_config, play
from game.profile import Profile
from game.profile.core.unlocks import unlock_rules
from game.profile.play.counted_events import counted_events
from systems.acts import roads, travel
from systems.monsters import spawning
from systems.pacts.heat import heat_of
from tests.game.profile.staging import (
    DAY,
    FakeClock,
    begin_run,
    change_state,
    finish_run,
    finish_siege,
    kill_event,
    make_pieces,
    restore_buildings,
    stage_ending,
)

OF_OTHERS = ("achievement", "quest")
"""These come of meeting the rest."""
OF_A_SIEGE = ("build", "upgrade", "find", "retreat")


def candidates(run, goal):
    """One event for each subject that there is. Each counts fully, where an event can."""
    content, most = run.content, goal.count
    match goal.on:
        case "kill":
            variants = (None, *content.variant) if goal.tagged else (None,)
            return (
                kill_event(run, name, most, kind) for name in content.monster for kind in variants
            )
        case "summon":
            spells = (slot.spell for slot in run.view.skills.slots)
            return (sim_events.SkillCast(spell, 0, 0, 0, None) for spell in spells)
        case "card":
            cards = content.cards.items()
            return (
                sim_events.CardGained(key, 1, getattr(card, "rarity", RARITIES[0]))
                for key, card in cards
            )
    return {
        "crit": [sim_events.MonstersDamaged(*[None] * 5, np.ones(most, bool), None)],
        "dodge": [sim_events.HitAvoided("dodge")],
        "heal": [sim_events.Healed(most)],
        "dash": [sim_events.Dashed(False)],
        "reaction": [sim_events.Reacted(most)],
        "reload": [sim_events.Reloading(name) for name in content.skill],
        "beacon": [sim_events.BeaconChanged(True, 0, 0)],
        "pour": [sim_events.FlaskChanged("poured", 0, 0, 0)],
        "flare": [sim_events.FlareStarted()],
        "relight": [sim_events.BlackoutChanged(False)],
        "call": [sim_events.WaveCalled(0)],
        "forget": [sim_events.CardForgotten(key, 0) for key in content.cards],
        "drinker": (kill_event(run, name, most) for name in content.monster),
        "break": [
            sim_events.BreakableBroken(name, 0, 0)
            for stage in content.stage.values()
            for name in stage.breakables
        ],
        "level": [sim_events.LevelledUp(most)],
        "set": [sim_events.SetCompleted(name) for name in content.set],
        "buy": [
            *map(sim_events.BuffBought, content.buff),
            *map(sim_events.RelicBought, content.relic),
        ],
        "combo": [kill_event(run)],
        "wave_start": [sim_events.WaveStarted(most, False, False)],
        "wave_end": [sim_events.WaveEnded(most, 0, False)],
        "revive": [sim_events.Revived(0)],
        "build": [sim_events.TowerChanged("built", name, 0, 1) for name in content.tower],
        "upgrade": [sim_events.TowerChanged("upgraded", name, 0, 3) for name in content.tower],
        "find": [sim_events.GearFound(Piece(gear=name), 0, 0) for name in content.gear],
        "visit": [sim_events.LandmarkOpened(name, 0, 0) for name in content.landmark],
        "status": [sim_events.StatusGained(name) for name in content.status],
        "collect": [sim_events.PickupCollected(name, most, 0) for name in content.pickup],
        "ending": [sim_events.EndingReached()],
        "retreat": [sim_events.RunEnded("retreated")],
    }[goal.on]


def fitting(run, goal):
    for event in candidates(run, goal):
        for counted in counted_events(event, run):
            tagged = not goal.tagged or set(goal.tagged) & set(counted.tags)
            if counted.on == goal.on and tagged and (not goal.of or counted.subject in goal.of):
                yield event


def pacts_for(content, heat):
    pacts = {}
    for name, pact in content.pact.items():
        if heat_of(content, pacts.items()) < heat:
            pacts[name] = pact.ranks
    return pacts


def stage_the_light(view, measures):
    view.position.x = measures.get("x", view.position.x)
    if "oil" in measures:
        view.light.oil = measures["oil"]
    for beacon in view.beacons()[: int(measures.get("beacons", 0))]:
        beacon.flame = 1
    if measures.get("carrying"):
        spawn(Flask(0, 0, 0, view.hero))


def win_act(profile, goal, **config):
    pacts = pacts_for(profile.content, goal.least.get("heat", 0))
    run = Run(profile.content, make_config(profile.content, pacts=pacts, **config))
    session, view = profile.runs.begin(run), run.view
    while view.last_wave < goal.least.get("wave", 0):
        travel.begin_act(roads.offered()[0])
    view.waves.number = view.last_wave
    session.observe([sim_events.WaveEnded(view.last_wave, 0, False)])
    session.finish()


def staged(profile, goal, hero=None):
    """A run that has what the goal asks for, and stands at its measures."""
    content, measures = profile.content, goal.most | goal.least
    keys = [key.split(".") for key in (*goal.having, *goal.of)]
    config = {kind: name for kind, name in keys if kind in ("hero", "mode", "map", "stage")}
    if "map" in config or goal.on in OF_A_SIEGE or "gear" in measures:
        config["mode"] = "siege"
    if rarity := measures.get("gear", 0) and RARITIES[int(measures["gear"]) // 3 - 1]:
        config["gear"] = [make_pieces(content, 1, rarity, slot)[0] for slot in SLOTS]
    mutators = [name for kind, name in keys if kind == "mutator"]
    config["mutators"] = mutators or list(content.mutator)[: int(measures.get("mutators", 0))]
    orders = {entry.order: name for name, entry in content.difficulty.items()}
    config |= {
        "difficulty": orders.get(measures.get("difficulty")),
        "hero": config.get("hero", hero),
    }
    config |= {name: name in goal.least for name in ("ranked", "anchored")}
    config["depth"] = int(measures.get("depth", 0))
    config["pacts"] = pacts_for(content, measures.get("heat", 0))
    session = profile.runs.begin(Run(content, make_config(content, **config)))
    view = session.run.view
    stage_the_light(view, measures)
    view.build.levels |= {key: 1 for key in goal.having if key in content.cards}
    view.waves.number, view.combo.count = int(measures.get("wave", 1)), goal.count
    view.clock.tick, view.progression.gold = (
        int(measures.get("seconds", 0) * 60),
        measures.get("gold", 0),
    )
    view.health.current *= measures.get("health", goal.on != "death")
    if measures.get("dark"):
        view.position.x = view.bounds.right
    if measures.get("advancing"):
        [view.hero.target] = spawning.spawn_group(SpawnGroup("slime", np.zeros(1), np.zeros(1)))
        view.hero.moving = True
    if view.siege:
        view.siege.loot += make_pieces(content, int(measures.get("loot", 0)))
        allies = view.allies
        allies.health[allies.row(view.siege.lantern)] *= measures.get("lantern", 0.5)
        view.lantern.current = view.lantern.maximum * measures.get("lantern", 0.5)
    return session


def meet(profile, clock, goal):
    content = profile.content
    match goal.on:
        case "day":
            for _ in range(goal.count):
                clock.now += DAY
                profile.refresh()
        case "bank":
            finish_run(profile, gold=2 * goal.count)
        case "unlock":
            finish_run(profile, gold=10**4)
            assert profile.collection.buy("hero.mage")
        case "discover":
            session = begin_run(profile)
            session.observe([sim_events.CardGained(key, 2, "common") for key in content.cards])
            session.finish()
        case "salvage":
            finish_siege(profile, make_pieces(content, goal.count))
            profile.armoury.salvage([item.id for item in profile.armoury.items()])
        case "reforge":
            finish_run(profile, gold=10**4)
            finish_siege(profile, make_pieces(content))
            for _ in range(goal.count):
                item = profile.armoury.items()[0]
                assert profile.smithing.reforge(item.id, item.piece.affixes[0])
                profile.smithing.choose(item.id, False)
        case "sweep":
            clock.now += DAY
            assert profile.maps.sweep(profile.maps.statuses()[0].map)
        case "act":
            for key in goal.of or [None]:
                win_act(profile, goal, stage=key and key.split(".")[1])
        case "star":
            for name in content.map:
                if profile.maps.star_count() < goal.count:
                    config = make_config(content, mode="siege", map=name, difficulty="hard")
                    session = profile.runs.begin(Run(content, config))
                    stage_ending(session, 10, outcome="won").finish()
        case "mark":
            places = product(content.hero, profile.marks.stages())
            unmarked = [place for place in places if profile.marks.best(*place) is None]
            for hero, stage in unmarked[: goal.count]:
                win_act(profile, goal, hero=hero, stage=stage)
        case "clear" | "death" | "run_end":
            heroes = list(content.hero) if goal.way == "different" else [None] * goal.count
            for hero in heroes[: goal.count]:
                session = staged(profile, goal, hero)
                session.run.view.status.cleared_at = 1 if goal.on == "clear" else None
                for kind in goal.tagged if goal.on == "death" else ():
                    session.run.view.damage.last_hits.append(
                        DamageRecord(tick=0, source=f"{kind}.any", damage=1)
                    )
                session.observe([sim_events.RunEnded("won")])
                session.finish()
        case _:
            session = staged(profile, goal)
            events = fitting(session.run, goal)
            at_once = goal.way == "best" or goal.on in (
                "kill",
                "crit",
                "heal",
                "drinker",
                "reaction",
            )
            times = 1 if at_once else goal.count
            each = goal.way in ("different", "every")
            session.observe(list(events) if each else [next(events)] * times)
            session.finish()


@pytest.fixture(scope="module")
def complete(content, scratch):
    """A profile that has done everything, and the quests that it was dealt."""
    clock, dealt = FakeClock(), set()
    with Profile(content, scratch / "complete", clock) as profile:
        pursuits = profile.goals
        restore_buildings(profile)
        for name, achievement in content.achievement.items():
            done = {one.key for one in pursuits.achievements() if one.done}
            if achievement.goal.on not in OF_OTHERS and f"achievement.{name}" not in done:
                meet(profile, clock, achievement.goal)
        change_state(profile, gold=10**6)
        for name in content.hero:
            profile.collection.buy(f"hero.{name}")
        while way := next((one for one in pursuits.unlocks() if one.goal), None):
            meet(profile, clock, way.goal.model_copy(update={"count": way.need}))
            assert profile.collection.owns(way.key), way.key
        for name, monster in content.monster.items():
            if not profile.collection.owns(f"monster.{name}"):
                meet(profile, clock, monster.unlock.goal)
        for _ in range(10 * len(content.quest)):
            hand = pursuits.quests()
            assert len({one.key for one in hand}) == content.progress.welcome.quests
            if not (fresh := [one for one in hand if one.key not in dealt]):
                left = [
                    n for n, q in content.quest.items() if q.dealt and f"quest.{n}" not in dealt
                ]
                if not left and all(one.done for one in pursuits.achievements()):
                    break
            profile.take_notices()
            quest, before = (fresh or hand)[0], profile._context.state.quests[:]
            meet(profile, clock, quest.goal)
            assert before[hand.index(quest)] not in profile._context.state.quests, quest.key
            dealt.add(quest.key)
        yield SimpleNamespace(profile=profile, dealt=dealt)


@pytest.mark.slow
def test_every_achievement_can_be_earned(complete, content):
    done = {one.key for one in complete.profile.goals.achievements() if one.done}

    assert done == {f"achievement.{name}" for name in content.achievement}
    assert sum(not achievement.secret for achievement in content.achievement.values()) >= 40


@pytest.mark.slow
def test_every_quest_is_dealt_in_time_and_can_be_finished(complete, content):
    assert complete.dealt == {f"quest.{name}" for name, one in content.quest.items() if one.dealt}


@pytest.mark.slow
def test_a_ranked_run_is_the_same_on_a_new_profile_and_a_complete_one(complete, launch, content):
    profiles = launch(content), complete.profile
    configs = [profile.runs.config(ranked=True, seed=5) for profile in profiles]
    results = [play(Run(content, config), BOTS["skilled"](5), 10) for config in configs]

    assert configs[0] == configs[1] == make_config(content, ranked=True, seed=5)
    assert results[0] == results[1]
    new, whole = (profile.runs.config().locked for profile in profiles)
    assert new and whole == ()


def test_every_event_comes_within_a_year_and_its_quests_can_be_finished(launch, clock, content):
    profile, seen = launch(content), set()
    for _ in range(53):
        for event in profile.goals.events():
            for step in event.steps * (event.key not in seen):
                meet(profile, clock, step.goal)
            seen |= {e.key for e in profile.goals.events() if all(s.done for s in e.steps)}
        clock.now += 7 * DAY

    assert seen == {f"event.{name}" for name in content.event}


def test_everything_locked_has_a_way_to_open_it(launch, content):
    collection, sharing = launch(content).collection, content.progress.sharing
    secrets = {
        key for achievement in content.achievement.values() for key in achievement.reward.unlocks
    }
    shut = {key for key in unlock_rules(content) if not any(collection.unlock_options(key))}

    assert shut <= {*secrets, *sharing.draw, *sharing.hero, *content.progress.tournaments.prizes}


def test_secrets_are_hidden_until_met_and_the_full_set_leaves_them_out(launch, content):
    profile = launch(content)
    listed = {one.key: one for one in profile.goals.achievements()}
    assert not any(one.done or content.entry(key).secret for key, one in listed.items())
    assert listed["achievement.everything"].need == len(listed) - 1
    assert "title.slime_food" not in profile.collection.cosmetics("title")

    session = stage_ending(begin_run(profile))
    session.run.view.health.current = 0

    assert "achievement.slimed" in [notice.key for notice in session.finish().notices]
    assert "title.slime_food" in profile.collection.cosmetics("title")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("achievement", "nearly"),
    [
        ("early_bed", {"most": {"seconds": 661}}),
        ("hard_dawn", {"least": {"difficulty": 2}}),
        ("glass", {"having": ()}),
        ("mage", {"of": ("hero.archer",)}),
        ("boss", {"tagged": ("elite",)}),
        ("harvest", {"count": 5999}),
    ],
)
def test_a_goal_that_is_nearly_met_twice_is_not_met(launch, clock, content, achievement, nearly):
    profile = launch(content)
    for _ in range(2):
        meet(profile, clock, content.achievement[achievement].goal.model_copy(update=nearly))

    assert f"achievement.{achievement}" not in [
        a.key for a in profile.goals.achievements() if a.done
    ]
