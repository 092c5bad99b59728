"""Turns each hero's input into movement, dashes and parries."""

from components.areas import Circle
from components.combat import Cast
from components.config import STICK, Input, RunConfig
from components.ecs.tables import Allies, Monsters, Shots
from components.ecs.world import resource
from components.events import Dashed, emit
from components.hero import Controls, Hero
from components.stats import StatSheet
from components.units import ticks
from data.content import Content
from data.schema.creatures import DashDef
from systems import party
from systems.combat import casting, hero_health, spells, statuses, triggers
from systems.combat.knockback import knock_back
from systems.maths import length
from systems.stats.stat_values import stat
from systems.system import System

_USUAL = DashDef()


class ControlSystem(System):
    def run(self, tick: int) -> None:
        for hero, controls in party.query(Controls):
            _move(hero, controls.input, tick)


def _move(hero: Hero, pressed: Input, tick: int) -> None:
    allies, rules = resource(Allies), resource(Content).rules.hero
    anchored = resource(RunConfig).anchored
    x, y = (0, 0) if anchored else (pressed.move_x, pressed.move_y)
    push = length(x, y)
    if push and tick >= hero.dash_until:
        hero.facing_x, hero.facing_y = x / push, y / push
    if tick == hero.dash_until:
        triggers.queue_event(hero, "dash_end")
    if pressed.dash and tick >= hero.dash_ready:
        _dash(hero, tick, anchored)
    if tick < hero.dash_until:
        speed = stat(hero, "dash_distance") / (_dash_of(hero).seconds or rules.dash_seconds)
    else:
        speed = (
            0 if hero.get(StatSheet).stunned else stat(hero, "move_speed") * min(1, push / STICK)
        )
        speed *= 1 - hero.slowed_by_crowd * rules.wading
    allies.vx[hero.seat], allies.vy[hero.seat] = hero.facing_x * speed, hero.facing_y * speed
    if hero.moving and not speed:
        triggers.queue_event(hero, "stop")
    hero.moving = speed > 0


def _dash_of(hero: Hero) -> DashDef:
    content, form = resource(Content), hero.get(StatSheet).form
    return (content.status[form].dash if form else None) or content.hero[hero.id].dash or _USUAL


def _dash(hero: Hero, tick: int, anchored: bool) -> None:
    rules, dash = resource(Content).rules.hero, _dash_of(hero)
    hero.dash_ready = tick + ticks(stat(hero, "dash_cooldown"))
    statuses.cleanse_crowd_control(hero)
    if anchored:
        _parry(Circle(*party.position(hero), rules.parry_radius), rules.parry_knockback)
        triggers.queue_event(hero, "dash_end")
    else:
        hero.dash_until = tick + ticks(dash.seconds or rules.dash_seconds)
    guard = rules.dash_guard if dash.guard is None else dash.guard
    hero_health.make_invulnerable(hero, rules.parry_guard if anchored else guard)
    if dash.skill:
        x, y = party.position(hero)
        ahead = stat(hero, "dash_distance")
        aim = x + hero.facing_x * ahead, y + hero.facing_y * ahead
        casting.begin(Cast(spells.spell(hero, dash.skill, 1, "effect"), hero.entity, x, y, *aim))
    triggers.queue_event(hero, "dash")
    emit(Dashed(anchored, hero.seat))


def _parry(around: Circle, force: float) -> None:
    monsters, shots = resource(Monsters), resource(Shots)
    rows = around.covers(monsters.x, monsters.y, monsters.size).nonzero()[0]
    knock_back(rows, around.x, around.y, force)
    shots.mark_dead(
        (around.covers(shots.x, shots.y, shots.size) & (shots.hostile > 0)).nonzero()[0]
    )
