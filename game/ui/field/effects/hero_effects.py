"""The effects of what happens to the hero: damage, healing, dashes, rewards and combos."""

from components import events as ev
from components.areas import Circle
from components.units import ticks
from data.content import Content
from game.ui.field.effects.blasts import Blasts
from game.ui.field.effects.damage_numbers import DamageNumbers, FloatingNumber
from game.ui.field.effects.particles import Particles
from game.ui.field.effects.screen_effects import ScreenEffects
from game.ui.field.graphics.areas import AreaStyle
from game.ui.field.graphics.colours import FloatRgb, additive, lighten, solid
from game.ui.field.graphics.layers import CHEST_HEIGHT, FEET_SHARE, RenderLayers
from game.view import View

COMBO_COOLDOWN_TICKS = ticks(6)


class HeroEffects:
    def __init__(
        self,
        content: Content,
        layers: RenderLayers,
        particles: Particles,
        blasts: Blasts,
        screen_effects: ScreenEffects,
        numbers: DamageNumbers,
    ) -> None:
        self._content, self._layers = content, layers
        self._palette, self._builtin = layers.palette, layers.builtin
        self._particles, self._blasts = particles, blasts
        self._screen_effects, self._numbers = screen_effects, numbers
        self._unshown_healing = 0.0
        self._combo_shown_at: dict[int, int] = {}

    def on_event(self, event: ev.Event, view: View) -> None:
        x, y = view.position.x, view.position.y + CHEST_HEIGHT
        palette, builtin, particles = self._palette, self._builtin, self._particles
        match event:
            case ev.HeroHurt(_, damage, absorbed, shield_broke):
                colour = palette.shield if absorbed >= damage else self._layers.danger
                self._numbers.add(FloatingNumber(x, y + 16, damage, colour=colour, sign="-"))
                particles.spray(builtin["pixel"], x, y, solid(colour), 8, 20, size=2)
                if absorbed < damage:
                    self._screen_effects.shake(min(4, 1.5 + 15 * damage / view.health.maximum))
                    self._screen_effects.flash(colour, 0.5, edges_only=True)
                if shield_broke:
                    particles.spray(builtin["glint"], x, y, solid(palette.shield), 14, 34, hop=8)
            case ev.HitAvoided(how):
                icon = builtin["guard" if how == "block" else "swerve"]
                colour = palette.gold if how == "block" else palette.cream
                particles.emit(icon, x, y + 18, solid(colour), 0.55, travel=(0, 10))
                self._blasts.add(Circle(x, y, 18), AreaStyle.RING, colour, seconds=0.25)
            case ev.Healed(amount):
                # Regeneration comes in tiny amounts, so it is shown once it has added up.
                self._unshown_healing += amount
                if self._unshown_healing >= view.health.maximum * 0.03:
                    self._numbers.add(
                        FloatingNumber(
                            x, y + 24, self._unshown_healing, colour=palette.healing, sign="+"
                        )
                    )
                    particles.spray(builtin["cross"], x, y, solid(palette.healing), 2, 14, 0.5)
                    self._unshown_healing = 0
            case ev.Dashed(parry=True):
                radius = self._content.rules.hero.parry_radius
                self._blasts.add(Circle(x, y - CHEST_HEIGHT, radius), AreaStyle.PLAIN, palette.gold)
            case ev.Dashed():
                particles.spray(builtin["puff"], x, y - 7, solid(palette.steel, 0.6), 5, 12)
            case ev.PickupCollected(pickup):
                colour = lighten(palette[self._content.pickup[pickup].colour])
                particles.spray(builtin["glint"], x, y, solid(colour), 2, 16, 0.3)
            case ev.LevelledUp() | ev.SetCompleted() | ev.RelicBought():
                self.celebrate(x, y - CHEST_HEIGHT, palette.gold, 70)
            case ev.CardGained() | ev.BuffBought():
                self.celebrate(x, y - CHEST_HEIGHT, palette.cream, 34)
            case ev.ComboReached(_, tier):
                self._on_combo(tier, view.clock.tick, x, y)
            case ev.StatusGained(status) if self._content.status[status].sprite:
                particles.spray(builtin["puff"], x, y, solid(palette.cream, 0.8), 12, 20, size=2)
            case ev.Revived(radius):
                self.celebrate(x, y - CHEST_HEIGHT, palette.gold, max(radius, 60))
                self._screen_effects.flash(palette.cream, 0.7)
                self._screen_effects.shake(4)

    def emit_afterimage(self, view: View) -> None:
        animation = self._layers.atlas.animation(self._layers.atlas.hero_sprite(view))
        x, y = view.position.x, view.position.y + animation.height * (0.5 - FEET_SHARE)
        size = (-1 if view.hero.facing_x < 0 else 1), 1
        tint = solid(self._palette.gold, 0.7)
        self._particles.emit(animation.pose(0).silhouette, x, y, tint, 0.24, size=size, fade=1)

    def _on_combo(self, tier: int, tick: int, x: float, y: float) -> None:
        # Being hit halves a combo, so in a crowd the same tier is reached again and again.
        if tick < self._combo_shown_at.get(tier, -COMBO_COOLDOWN_TICKS) + COMBO_COOLDOWN_TICKS:
            return
        self._combo_shown_at[tier], gold = tick, self._palette.gold
        self._particles.spray(
            self._builtin["star"], x, y, solid(gold), 5 * tier, 20 + 12 * tier, 0.5
        )
        if tier >= 2:
            self._blasts.add(Circle(x, y, 18 * tier), AreaStyle.RING, gold, opacity=0.7)
        if tier >= 3:
            self._screen_effects.shake(tier)
        if tier >= 4:
            self._screen_effects.flash(gold, 0.6, edges_only=True)
            self._blasts.add(Circle(x, y, 480), AreaStyle.RING, gold, seconds=1.1)
            across, up, delay = self._particles.rng.random((3, 70))
            self._particles.emit(
                self._builtin["star"], across * 640 - 320, up * 300 - 160, solid(gold), 0.6,
                delay=delay * 0.6, travel=(0, 24), end_size=(0.4, 0.4),
            )  # fmt: skip

    def celebrate(self, x: float, y: float, colour: FloatRgb, radius: float) -> None:
        """Marks a reward with a ring, a shaft of light and a burst of stars."""
        shaft, star, particles = self._builtin["shaft"], self._builtin["star"], self._particles
        self._blasts.add(Circle(x, y, radius), AreaStyle.RING, colour, seconds=0.55)
        particles.emit(shaft, x, y + 60, additive(colour), 0.6, size=(3.5, 2), end_size=(0.5, 2))
        count = int(radius / 5)
        particles.spray(star, x, y + CHEST_HEIGHT, solid(colour), count, radius, 0.7, hop=14)
