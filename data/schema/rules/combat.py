"""Tuning values for the hero and for combat."""

from typing import Annotated

from pydantic import Field

from data.schema.fields import (
    Count,
    Distance,
    Factor,
    Fraction,
    Growth,
    Many,
    Model,
    Period,
    Positive,
    Seconds,
    Some,
    Speed,
)

VisibleX = Annotated[float, Field(ge=-320, le=320)]


class HeroRules(Model):
    """Where the hero can move, their dash, and how long they are invulnerable."""

    start_x: VisibleX
    """Where the hero starts."""
    anchor_x: VisibleX
    """Where an anchored hero stands."""
    left: VisibleX
    """The left edge of the hero's ground."""
    right: VisibleX
    """Its right edge, in a run with no stage and no map."""
    top: Annotated[float, Field(ge=0, le=150)]
    """The far edge of the hero's ground. Past it they would stand behind the top of the HUD."""
    wading: Fraction
    """The share of their speed that the hero loses while pushing through a monster."""
    size: Annotated[float, Field(ge=1, le=40)]
    """The radius of the hero's body."""
    dash_seconds: Period
    """How long a dash takes."""
    dash_guard: Seconds
    """How long a dash leaves the hero invulnerable."""
    parry_guard: Seconds
    """The same for a parry."""
    parry_radius: Distance
    """A parry breaks shots and throws monsters back this far around."""
    parry_knockback: Speed
    """How hard it throws them."""
    grace: Seconds
    """How long a hit, or a closing menu, leaves the hero invulnerable."""
    resume_guard: Seconds
    """The same for a run that is continued."""
    nearby: Distance
    """The distance within which `nearby` and `nearby_at_least` count monsters."""
    lock_radius: Distance
    """How near a monster a click must be to lock it."""
    most_blocks: Count
    """The most blocks held at once."""
    overshield: Factor
    """Shield may pass its maximum by this share of maximum health."""
    steal_rate: Fraction
    """Life steal returns at most this share of maximum health a second."""


class CombatRules(Model):
    """Damage, melee attacks, crowd control, and the limits of combat."""

    par_attack: Positive
    """The attack at which a skill deals its base damage."""
    par_defence: Positive
    """The defence that halves damage."""
    usual_range: Distance
    """The range of a skill that states none, and whose shape gives none."""
    echo_delay: Period
    """Seconds between a cast and its echo."""
    homing_turn: Fraction = 0.45
    """The share of the way to its target that a homing shot turns, fifteen times a second."""
    jostle: Speed
    """How hard each neighbour pushes a monster aside."""
    blow_windup: Period
    """The windup of a monster's melee attack, and the shortest of its skills."""
    blow_rest: Seconds
    """Seconds between a melee attack and the next windup."""
    blow_reach: Distance
    """How far past its body a monster starts a melee attack."""
    blow_slack: Distance
    """How much farther that attack still hits."""
    bolt_radius: Distance
    """A monster's chain has only the hero to hit, so it falls on a spot of this radius."""
    flee_haste: Growth
    """Multiplies the speed of a monster that flees."""
    summon_leash: Distance
    """Summons go no farther ahead of the hero than this."""
    control_decay: Fraction
    """Each repeat of a status that `holds` the hero or a boss lasts this share of the last."""
    control_repeats: Some
    """After this many repeats, such statuses fail."""
    control_memory: Seconds
    """Seconds free of such statuses after which the count of repeats resets."""
    mend_limit: Factor
    """All the healing that one monster can get, as a share of its maximum health."""
    trigger_depth: Annotated[int, Field(ge=1, le=8)]
    """How many triggers may set each other off in a row. Kills do not count."""
    casts_per_tick: Annotated[int, Field(ge=1, le=1000)]
    """Casts past this wait a tick."""
    most_waiting: Many
    """Triggered casts past this many waiting are lost."""
    most_shots: Many
    """The most shots in flight."""
    most_fields: Annotated[int, Field(ge=1, le=500)]
    """The most `field` skills on the ground for one side. The oldest is removed first."""
    most_warnings: Annotated[int, Field(ge=1, le=2000)]
    """The most casts in their windup at once. A further one is lost."""
    most_allies: Some
    """The most summons on the hero's side."""
