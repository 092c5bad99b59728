"""Turns each hero's input into movement, dashes and parries."""

from components.areas import Circle
from components.combat import Cast, Spell
from components.config import STICK, Input, RunConfig
from components.ecs.tables import Allies, Monsters, Shots
from components.ecs.world import resource
from components.events import Dashed, emit
from components.hero import Controls, Hero
from components.run import Clock
from components.stats import StatSheet
from components.units import ticks
from data.content import Content
from data.schema.cards import WeaponDash
from systems import party
from systems.combat import casting, hero_health, spells, statuses, triggers
from systems.combat.knockback import knock_back
from systems.hero import dashes, echoes
from systems.maths import length
from systems.stats.stat_values import stat
from systems.system import System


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
        _end_dash(hero)
    if pressed.dash and _is_dash_ready(hero, tick):
        _dash(hero, tick, anchored)
    if tick < hero.dash_until:
        speed = dashes.distance(hero) / dashes.seconds(hero)
    elif hero.get(StatSheet).stunned:
        speed = 0.0
    else:
        speed = stat(hero, "move_speed") * min(1, push / STICK)
        speed *= 1 - hero.slowed_by_crowd * rules.wading
    allies.vx[hero.seat], allies.vy[hero.seat] = hero.facing_x * speed, hero.facing_y * speed
    if hero.moving and not speed:
        triggers.queue_event(hero, "stop")
    hero.moving = speed > 0


def _is_dash_ready(hero: Hero, tick: int) -> bool:
    """A weapon's dash can be renewed so soon that it must wait for the last to end."""
    return tick >= hero.dash_ready and not (tick < hero.dash_until and dashes.weapon(hero))


def _dash(hero: Hero, tick: int, anchored: bool) -> None:
    rules, dash = resource(Content).rules.hero, dashes.kind(hero)
    hero.dash_ready = tick + ticks(dashes.cooldown(hero))
    statuses.cleanse_crowd_control(hero)
    if anchored:
        _parry(Circle(*party.position(hero), rules.parry_radius), rules.parry_knockback)
        _end_dash(hero)
    else:
        hero.dash_until = tick + ticks(dashes.seconds(hero))
    guard = rules.dash_guard if dash.guard is None else dash.guard
    if isinstance(dash, WeaponDash):
        _strike(hero, "start")
    else:
        guard = rules.parry_guard if anchored else guard
        if dash.skill:
            casting.begin(_along_dash(hero, spells.spell(hero, dash.skill, 1, "effect")))
    hero_health.make_invulnerable(hero, guard)
    triggers.queue_event(hero, "dash")
    emit(Dashed(anchored, hero.seat))


def _end_dash(hero: Hero) -> None:
    _strike(hero, "end")
    triggers.queue_event(hero, "dash_end")


def _strike(hero: Hero, moment: str) -> None:
    """Casts a weapon that is the hero's dash, if this is its moment."""
    if not (slot := dashes.weapon(hero)) or not (dash := slot.spell.skill.dash):
        return
    if moment == "start":
        slot.cast_at, slot.ready_at = resource(Clock).tick, hero.dash_ready
    if moment == dash.strikes:
        cast = _along_dash(hero, spells.in_its_place(slot.spell, hero))
        monsters = resource(Monsters)
        # An anchored hero cannot turn, so they strike at their target.
        if resource(RunConfig).anchored and (row := monsters.live_row(hero.target)) is not None:
            cast = cast._replace(aim_x=monsters.x.item(row), aim_y=monsters.y.item(row))
        echoes.cast_with_echo(hero, cast)


def _along_dash(hero: Hero, spell: Spell) -> Cast:
    (x, y), ahead = party.position(hero), dashes.distance(hero)
    return Cast(spell, hero.entity, x, y, x + hero.facing_x * ahead, y + hero.facing_y * ahead)


def _parry(around: Circle, force: float) -> None:
    monsters, shots = resource(Monsters), resource(Shots)
    rows = around.covers(monsters.x, monsters.y, monsters.size).nonzero()[0]
    knock_back(rows, around.x, around.y, force)
    parried = around.covers(shots.x, shots.y, shots.size) & (shots.hostile > 0)
    shots.mark_dead(parried.nonzero()[0])
