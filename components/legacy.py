"""Every way in which today's code plays an earlier release's run differently. A fix that would
change how a released replay plays gets a switch here."""

from dataclasses import dataclass, fields


@dataclass(frozen=True)
class LegacyRules:
    """Each switch is on for rules 1, and off since."""

    statuses_belong_to_hero: bool
    """Burning that a tower or a monster caused counts as the hero's."""
    free_dismantling: bool
    """Nothing bought in this pause can be undone, and a refund ignores the tower's damage."""
    only_cards_fire_pick: bool
    """The `pick` triggers of heroes, modes, mutators, sets, statuses and gear never fire."""
    summons_skip_on_death: bool
    """A hero's summon does not cast its `on_death` skill."""
    summons_ignore_power: bool
    """A cast's `spend` and `power` do not multiply the damage of what it summons."""
    unlimited_drops: bool
    """Triggers may drop any number of pickups."""
    landmarks_overlap: bool
    """A landmark may stand on another."""
    landmarks_out_of_reach: bool
    """A landmark may stand to the left of the heroes' ground."""
    boss_attacks_stay: bool
    """A boss's fields, warnings, shots and summons outlast it."""
    prizes_deal_any_upgrade: bool
    """A draft's `least_rarity` does not hold for upgrades."""
    empty_xp_pickups: bool
    """A monster that is worth no XP drops a pickup all the same."""
    phases_wait_for_cast: bool
    """A boss changes phase only as it tries its next skill."""
    modes_lend_no_tags: bool
    """In a Siege, heroes do not have the mode's tags."""

    @classmethod
    def of(cls, rules_version: int) -> "LegacyRules":
        return cls(*(rules_version == 1 for _ in fields(cls)))
