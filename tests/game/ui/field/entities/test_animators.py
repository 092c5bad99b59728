import numpy as np
import pytest

from components.checkpoint import Start
from components.events import MonstersKilled
from data.sprite_clips import Clip
from game.testing import Arena
from game.ui.art import Art
from game.ui.field.effects.particles import Particles
from game.ui.field.entities.ally_animator import AllyAnimator
from game.ui.field.entities.falls import play_falls
from game.ui.field.entities.monster_sprites import MonsterSprites
from game.ui.field.entities.monsters import BODY, MonsterRenderer
from game.ui.field.frame_context import FrameContext
from game.ui.field.graphics.layers import RenderLayers
from game.ui.field.graphics.timelines import Timeline

SNAPCAP, BELL, CANDLE = "cookbook:snapcap", "cookbook:bell", "cookbook:candle"


class Watcher:
    """Plays an arena, and names the clips whose frames are chosen."""

    def __init__(self, content, layers, arena):
        self.content, self.atlas, self.arena = content, layers.atlas, arena
        self.sprites, self.allies = MonsterSprites(content, layers), AllyAnimator(layers.atlas)
        self._monsters, self._layers = MonsterRenderer(content, layers, self.sprites), layers

    def frame(self):
        view = self.arena.view
        return FrameContext(view, 1, view.clock.tick / 60, view.clock.tick, view.telegraphs())

    def clip(self, sprite, body, scale=1):
        for name in ("walk", *self.atlas.timelines(sprite)):
            if body in [pose.body for pose in self.atlas.animation(sprite, scale, name).poses]:
                return name
        return None

    def monster(self, entity):
        monsters = self.arena.view.monsters
        poses = self._monsters.draw(self.frame(), lambda x, _: np.ones((3, len(x)))).poses
        self._layers.upload()
        kind = self.arena.view.bestiary.kinds[monsters.kind[monsters.row(entity)]]
        scale = self.content.rules.loot.ranks[kind.rank].scale
        return self.clip(kind.sprite, poses[BODY, monsters.row(entity)], scale)

    def hero(self):
        return self.clip(CANDLE, self.allies.hero(self.frame(), CANDLE).body)

    def story(self, seconds, look):
        """What `look` gives at each tick, without repeats."""
        seen = []
        for _ in range(round(seconds * 60)):
            self.arena.play(1 / 60)
            if [name := look()] != seen[-1:]:
                seen.append(name)
        return seen


@pytest.fixture(scope="module")
def layers(base_content, cookbook):
    return RenderLayers(Art(cookbook))


@pytest.fixture
def watcher(cookbook, layers):
    arena = Arena(cookbook)
    yield Watcher(cookbook, layers, arena)
    arena.close()


def test_each_frame_lasts_as_long_as_it_says():
    once = Timeline.of(Clip("abc", (0.05, 0.001, 2 / 60), loops=False))

    assert [once.frame(age) for age in range(7)] == [0, 0, 0, 2, 2, 2, 2]
    assert once._replace(loops=True).frame(5) == 0
    assert Timeline.of(Clip("a", (0.001,))).frames == [0]


def test_a_monster_walks_winds_up_and_attacks_beside_one_with_plain_frames(watcher):
    slime, snapcap = watcher.arena.spawn("slime", x=300), watcher.arena.spawn(SNAPCAP, x=30)

    story = watcher.story(1.5, lambda: (watcher.monster(snapcap), watcher.monster(slime)))

    assert story[:4] == [(name, "walk") for name in ("walk", "windup", "attack", "walk")]


def test_a_monster_flinches_unless_it_is_held(watcher):
    snapcap = watcher.arena.spawn(SNAPCAP, x=200, health=1000)
    watcher.arena.play(0.1)
    watcher.arena.hit(snapcap, damage=1)
    assert watcher.story(0.3, lambda: watcher.monster(snapcap)) == ["flinch", "walk"]

    watcher.arena.afflict(snapcap, "frozen")
    watcher.arena.hit(snapcap, damage=1)
    assert watcher.story(0.2, lambda: watcher.monster(snapcap)) == ["walk"]


def test_an_elite_under_fire_seldom_flinches(watcher):
    elite = watcher.arena.spawn(SNAPCAP, x=300, health=1e6, rank=1)

    def hit_and_look():
        watcher.arena.hit(elite, damage=1)
        return watcher.monster(elite)

    assert watcher.story(2, hit_and_look).count("flinch") == 2


def test_a_monster_casts_a_skill_in_its_pose(watcher):
    bell = watcher.arena.spawn(BELL, x=50, speed=0, cast_at=10)

    assert watcher.story(2, lambda: watcher.monster(bell)) == ["walk", "toll", "walk"]


def test_a_fall_shows_one_frame_at_a_time(watcher):
    arena, corpses, drawn = watcher.arena, Particles(), []
    arena.hit(arena.spawn(SNAPCAP, x=99, health=1), arena.spawn("slime", x=99, health=1), damage=9)
    arena.play(1 / 60)
    [kills] = arena.told(MonstersKilled)
    watcher.sprites.poses(kills.kind, 0)

    falling = play_falls(corpses, watcher.sprites, kills.kind, kills.x, kills.y, np.ones(2))
    layer = type("Layer", (), {"add": lambda ids, x, y, tint, *_: drawn.append(ids[tint[3] > 0])})
    for seconds in (0, 0.1, 0.1, 0.4, 0.3):
        corpses.update(seconds)
        corpses.draw(layer)

    first, last = ([pose.body] for pose in watcher.atlas.animation(SNAPCAP, clip="fall").poses)
    assert falling.tolist() == [True, False]
    assert [ids.tolist() for ids in drawn if len(ids)] == [first, first, last, last]


def test_a_hero_stands_walks_flinches_and_falls(watcher):
    assert watcher.story(0.1, watcher.hero) == ["stand"]
    watcher.arena.press(move_x=16)
    assert watcher.story(0.1, watcher.hero) == ["walk"]
    watcher.arena.hurt(1)
    assert watcher.story(0.4, watcher.hero) == ["flinch", "walk"]

    fallen = [watcher.allies.fallen_hero(watcher.frame()._replace(now=s), CANDLE) for s in (0, 9)]
    assert fallen == list(watcher.atlas.animation(CANDLE, clip="fall").poses[::3])
    assert watcher.allies.fallen_hero(watcher.frame(), "shot_arrow") is None


@pytest.mark.parametrize(("skill", "clip"), [("frost_nova", "frost_nova"), ("fireball", "attack")])
def test_a_hero_casts_in_the_skills_pose_or_else_attacks(watcher, skill, clip):
    watcher.arena.spawn("slime", x=40, speed=0, health=1e6)
    watcher.arena.grant(f"skill.{skill}")

    assert watcher.story(1, watcher.hero)[-2:] == [clip, "stand"]


def test_a_summon_attacks_and_falls_when_it_leaves(watcher):
    arena = watcher.arena
    arena.spawn("slime", x=40, speed=0, attack=0, health=1e6)
    arena.cast("summon_skeleton")
    arena.play(0.1)
    entity, minion = arena.view.minions()[0]

    def look():
        if arena.view.allies.live_row(entity) is not None:
            pose = watcher.allies.summon(watcher.frame(), entity, minion, CANDLE)
        else:
            pose = next((pose for _, pose in watcher.allies.fallen_summons(watcher.frame())), None)
        return pose and watcher.clip(CANDLE, pose.body)

    assert "attack" in watcher.story(2, look)
    minion.until = 0
    assert watcher.story(1.5, look)[-2:] == ["fall", None]


@pytest.fixture
def warrior(cookbook, layers):
    """He has only his sword, and a monster that never strikes back."""
    arena = Arena(cookbook, plain=False, hero="warrior", start=Start(build=()))
    arena.spawn("golem", 34, 0, health=1e6, speed=0, attack=0)
    watcher = Watcher(cookbook, layers, arena)
    yield (
        watcher,
        lambda: watcher.clip("warrior", watcher.allies.hero(watcher.frame(), "warrior")[0]),
    )
    arena.close()


def test_a_hero_winds_up_as_the_cooldown_of_their_attack_ends(warrior):
    watcher, pose = warrior

    story = watcher.story(1.1, pose)

    assert "attack" in story[: story.index("windup")]
    assert story[story.index("windup") - 1 :][:3] == ["stand", "windup", "attack"]


def test_a_drafted_skill_does_not_break_a_heros_stride(watcher):
    watcher.arena.grant("skill.lightning")
    target = watcher.arena.spawn("slime", 90, 0, health=1000, speed=0)
    watcher.arena.press(move_y=16)

    assert watcher.story(0.4, watcher.hero) == ["walk"]
    assert watcher.arena.health(target) < 1000


def test_a_summon_winds_up_between_its_attacks(watcher):
    watcher.arena.spawn("slime", 90, 0, health=1e6, speed=0)
    watcher.arena.cast("turret")
    watcher.arena.play(1 / 60)
    [(entity, minion)] = watcher.arena.view.minions()

    def pose():
        return watcher.clip(
            "turret", watcher.allies.summon(watcher.frame(), entity, minion, "turret")[0]
        )

    story = watcher.story(1.2, pose)

    assert story[story.index("attack") :][:4] == ["attack", "walk", "windup", "attack"]


def test_a_still_hero_holds_the_pose_of_their_status(watcher):
    def clip():
        return watcher.allies.hero(watcher.frame(), "archer").body

    standing = clip()
    watcher.arena.grant("status.full_draw")

    assert standing != clip()
    assert clip() in [pose.body for pose in watcher.atlas.animation("archer", 1, "full_draw").poses]
