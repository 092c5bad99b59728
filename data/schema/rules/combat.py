"""The numbers of the hero and of combat."""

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

FieldX = Annotated[float, Field(ge=-320, le=320)]


class HeroRules(Model):
    """The hero's ground, dash and guard."""

    start_x: FieldX
    """Where the hero starts."""
    anchor_x: FieldX
    """Where an anchored hero stands."""
    left: FieldX
    """The left edge of the hero's ground."""
    right: FieldX
    """The right edge of the lit ground."""
    top: Annotated[float, Field(ge=0, le=150)]
    """The far edge of the hero's ground. Past it they would stand behind the top of the HUD."""
    wading: Fraction
    """The share of their speed that the hero loses while pushing through a monster."""
    size: Annotated[float, Field(ge=1, le=40)]
    """The radius that blows and shots must reach."""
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
    """What conditions call near."""
    lock_radius: Distance
    """How near a monster a click must be to lock it."""
    most_blocks: Count
    """The most blocks held at once."""
    overshield: Factor
    """Shield may pass its maximum by this share of maximum health."""
    steal_rate: Fraction
    """Life steal returns at most this share of maximum health a second."""


class CombatRules(Model):
    """Damage, blows and control."""

    par_attack: Positive
    """The attack at which a skill deals its base damage."""
    par_defence: Positive
    """The defence that halves damage."""
    usual_range: Distance
    """The range of a skill that states none, and whose shape gives none."""
    echo_delay: Period
    """Seconds between a cast and its echo."""
    jostle: Speed
    """How hard each neighbour pushes a monster aside."""
    blow_windup: Period
    """The warning that a monster's blow gives, and the least that its skills do."""
    blow_rest: Seconds
    """Seconds between a blow and the next windup."""
    blow_reach: Distance
    """How far past its body a monster starts a blow."""
    blow_slack: Distance
    """How much farther the blow lands."""
    bolt_radius: Distance
    """A monster's chain has only the hero to hit, so it falls on a spot of this radius."""
    flee_haste: Growth
    """Multiplies the speed of a monster that flees."""
    summon_leash: Distance
    """Summons go no farther ahead of the hero than this."""
    control_decay: Fraction
    """Each repeated hold on the hero or a boss lasts this share of the one before."""
    control_repeats: Some
    """After this many, holds fail."""
    control_memory: Seconds
    """Seconds free of holds after which they count afresh."""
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
    """The most fields of one side. The oldest gives way."""
    most_warnings: Annotated[int, Field(ge=1, le=2000)]
    """The most casts on their way. A further one is lost."""
    most_allies: Some
    """The most summons on the hero's side."""
