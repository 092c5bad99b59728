"""Moving, dashing and parrying."""

from components.areas import Circle
from components.config import STICK, RunConfig
from components.ecs.tables import Allies, Monsters, Shots
from components.ecs.world import resource
from components.events import Dashed, emit
from components.hero import Hero
from components.stats import StatSheet
from components.units import ticks
from data.content import Content
from systems.combat import hero_health, statuses, triggers
from systems.combat.knockback import knock_back
from systems.maths import length
from systems.stats.stat_values import stat
from systems.system import System


class ControlSystem(System):
    def run(self, tick: int) -> None:
        hero, allies, anchored = resource(Hero), resource(Allies), resource(RunConfig).anchored
        x, y = (0, 0) if anchored else hero.input[:2]
        push = length(x, y)
        if push and tick >= hero.dash_until:
            hero.facing_x, hero.facing_y = x / push, y / push
        if hero.input.dash and tick >= hero.dash_ready:
            _dash(hero, tick, anchored)
        if tick < hero.dash_until:
            speed = stat("dash_distance") / resource(Content).rules.hero.dash_seconds
        else:
            speed = 0 if resource(StatSheet).stunned else stat("move_speed") * min(1, push / STICK)
            speed *= 1 - hero.slowed_by_crowd * resource(Content).rules.hero.wading
        allies.vx[0], allies.vy[0] = hero.facing_x * speed, hero.facing_y * speed
        if hero.moving and not speed:
            triggers.queue_event("stop")
        hero.moving = speed > 0


def _dash(hero: Hero, tick: int, anchored: bool) -> None:
    rules = resource(Content).rules.hero
    hero.dash_ready = tick + ticks(stat("dash_cooldown"))
    statuses.cleanse_crowd_control()
    if anchored:
        _parry(Circle(*hero_health.place(), rules.parry_radius), rules.parry_knockback)
    else:
        hero.dash_until = tick + ticks(rules.dash_seconds)
    hero_health.make_invulnerable(rules.parry_guard if anchored else rules.dash_guard)
    triggers.queue_event("dash")
    emit(Dashed(parry=anchored))


def _parry(around: Circle, force: float) -> None:
    monsters, shots = resource(Monsters), resource(Shots)
    rows = around.covers(monsters.x, monsters.y, monsters.size).nonzero()[0]
    knock_back(rows, around.x, around.y, force)
    shots.mark_dead(
        (around.covers(shots.x, shots.y, shots.size) & (shots.hostile > 0)).nonzero()[0]
    )
