"""Monsters use their skills in turn, and give warning first."""

from functools import cache

import esper
import numpy as np

from components.combat import ActionContext, Cast
from components.ecs.table import Ints
from components.ecs.tables import Monsters
from components.ecs.world import query, resource
from components.events import PhaseChanged, SkillWindup, emit
from components.legacy import LegacyRules
from components.monsters import Bestiary, Boss
from components.units import HALF_WIDTH, NEVER, ticks
from data.content import Content
from data.schema import shapes
from data.schema.creatures import MonsterDef, PhaseDef
from data.schema.fields import at
from systems import party
from systems.combat import casting, spells, statuses, targets
from systems.combat.actions import perform
from systems.monsters import monster_casts
from systems.stats import conditions
from systems.system import System

AT_A_TIME = 4
"""More than this wait their turn, which also keeps a host of shooters from firing as one."""
RETRY = 20
"""Ticks until a monster that could not cast tries again."""


class MonsterSkillSystem(System):
    period, offset = 4, 2

    def run(self, tick: int) -> None:
        monsters = resource(Monsters)
        for entity, boss in query(Boss):
            _update_boss(monsters, monsters.row_of[entity], boss)
        rows = ((monsters.cast_at > 0) & (monsters.cast_at <= tick)).nonzero()[0]
        rows = rows[monsters.x[rows] < HALF_WIDTH]
        if len(rows) > AT_A_TIME:
            # Elites and bosses go first, then whoever has waited longest.
            turn = monsters.cast_at[rows] - monsters.rank[rows] * tick
            rows = rows[[_pop_earliest(turn) for _ in range(AT_A_TIME)]]
        for row in rows.tolist():
            monsters.cast_at[row] = tick + RETRY
            if monsters.busy_until[row] <= tick and not statuses.is_disabled(row, tick):
                _try_next(monsters, row, tick)


def _pop_earliest(turn: Ints) -> int:
    first = int(turn.argmin())
    turn[first] = NEVER
    return first


def _try_next(monsters: Monsters, row: int, tick: int) -> None:
    phase = _phase(monsters, row, resource(Bestiary).kinds[monsters.kind[row]])
    if not phase.skills:
        return
    cast = monster_casts.cast_by(row, phase.skills[monsters.casts[row] % len(phase.skills)])
    skill = cast.spell.skill
    monsters.casts[row] += 1
    if monsters.target_distance[row] > spells.reach(cast.spell) or not _is_allowed(cast):
        return
    windup = max(skill.windup, phase.windup, resource(Content).rules.combat.blow_windup)
    lands = tick + ticks(windup)
    lands += ticks(max(0, at(skill.burst, 1) - 1) * skill.burst_gap)
    monsters.busy_until[row] = lands
    monsters.vx[row] = monsters.vy[row] = 0
    monsters.cast_at[row] = lands + ticks(at(skill.cooldown, 1) / phase.haste)
    if isinstance(skill.shape, shapes.Nova) and skill.shape.leap == "burrow":
        monsters.hidden_until[row] = lands
    casting.begin(cast, windup, needs_caster=True)
    emit(SkillWindup(cast.spell, cast.caster))


def _is_allowed(cast: Cast) -> bool:
    when = cast.spell.skill.when
    if not (when.about_hero or when.about_target):
        return True
    hero = party.nearest(cast.aim_x, cast.aim_y)
    # Distances are the monster's from the hero, while the rest is asked of the hero.
    victim = targets.of_hero(hero)._replace(x=np.array([cast.x]), y=np.array([cast.y]))
    return spells.is_allowed(cast.spell, hero) and conditions.of_targets(hero, when, victim).item()


def _phase(monsters: Monsters, row: int, kind: MonsterDef) -> PhaseDef:
    share = monsters.health.item(row) / monsters.max_health.item(row)
    reached = [index for index, phase in enumerate(kind.phases) if share <= phase.below]
    if not reached:
        return _single_phase(kind.skills)
    index = min(reached, key=lambda index: kind.phases[index].below)
    boss = esper.try_component(monsters.entity.item(row), Boss)
    if boss and boss.phase != index:
        boss.phase = index
        monsters.casts[row] = 0
        _begin_phase(monsters, row, boss, kind.phases[index])
        # It comes last, so that its title is shown over the news of what the phase did.
        emit(PhaseChanged(boss.id, index))
    return kind.phases[index]


def _update_boss(monsters: Monsters, row: int, boss: Boss) -> None:
    """A boss changes phase as soon as its health says so, and is guarded while its summons live."""
    if not resource(LegacyRules).phases_wait_for_cast:
        guarded = _phase(monsters, row, resource(Content).monster[boss.id]).guarded
        has_summons = guarded and monsters.entity[row] in monsters.summoner
        boss.guarded = max(guarded if has_summons else 0.0, boss.shrouded)


def _begin_phase(monsters: Monsters, row: int, boss: Boss, phase: PhaseDef) -> None:
    hero = party.nearest(*monsters.position(row))
    context = ActionContext(hero, f"monster.{boss.id}", monster=monsters.entity.item(row))
    perform(phase.do, context._replace(targets=targets.of_hero(hero)))


@cache
def _single_phase(skills: tuple[str, ...]) -> PhaseDef:
    return PhaseDef.model_construct(skills=skills)
