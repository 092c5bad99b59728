"""Moving, dashing and parrying."""

from components.config import STICK, RunConfig
from components.events import Dashed, tell
from components.ground import Circle
from components.hero import Hero, Sheet
from components.store.crowd import Allies, Monsters, Shots
from components.world import only, ticks
from data.content import Content
from systems.rules import vitals
from systems.rules.combat import statuses, triggers
from systems.rules.combat.knockback import knock_back
from systems.rules.maths import length
from systems.rules.stats import stat
from systems.system import System


class ControlSystem(System):
    def run(self, tick: int) -> None:
        hero, allies, anchored = only(Hero), only(Allies), only(RunConfig).anchored
        x, y = (0, 0) if anchored else hero.input[:2]
        push = length(x, y)
        if push and tick >= hero.dash_until:
            hero.facing_x, hero.facing_y = x / push, y / push
        if hero.input.dash and tick >= hero.dash_ready:
            _dash(hero, tick, anchored)
        if tick < hero.dash_until:
            speed = stat("dash_distance") / only(Content).rules.hero.dash_seconds
        else:
            speed = 0 if only(Sheet).held else stat("move_speed") * min(1, push / STICK)
            speed *= 1 - hero.wading * only(Content).rules.hero.wading
        allies.vx[0], allies.vy[0] = hero.facing_x * speed, hero.facing_y * speed
        if hero.moving and not speed:
            triggers.happen("stop")
        hero.moving = speed > 0


def _dash(hero: Hero, tick: int, anchored: bool) -> None:
    rules = only(Content).rules.hero
    hero.dash_ready = tick + ticks(stat("dash_cooldown"))
    statuses.free_hero()
    if anchored:
        _parry(Circle(*vitals.place(), rules.parry_radius), rules.parry_knockback)
    else:
        hero.dash_until = tick + ticks(rules.dash_seconds)
    vitals.guard(rules.parry_guard if anchored else rules.dash_guard)
    triggers.happen("dash")
    tell(Dashed(parry=anchored))


def _parry(around: Circle, force: float) -> None:
    monsters, shots = only(Monsters), only(Shots)
    rows = around.covers(monsters.x, monsters.y, monsters.size).nonzero()[0]
    knock_back(rows, around.x, around.y, force)
    shots.end((around.covers(shots.x, shots.y, shots.size) & (shots.hostile > 0)).nonzero()[0])
