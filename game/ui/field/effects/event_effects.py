"""Turns a run's events into effects."""

from collections.abc import Sequence

import numpy as np

from components import events as on
from components.areas import Circle
from components.units import HALF_WIDTH, ticks
from data.content import Content
from data.schema.fields import RANKS
from game.ui.field.effects.blasts import Blasts
from game.ui.field.effects.damage_numbers import DamageNumbers, FloatingNumber
from game.ui.field.effects.particles import EASE_IN, LINEAR, Particles
from game.ui.field.effects.screen_effects import ScreenEffects
from game.ui.field.effects.skill_effects import SkillEffects
from game.ui.field.entities.monster_sprites import MonsterSprites
from game.ui.field.graphics.areas import AreaStyle
from game.ui.field.graphics.colours import DAMAGE_COLOURS, WHITE, FloatRgb, additive, lighten, solid
from game.ui.field.graphics.layers import CHEST_HEIGHT, FEET_SHARE, RenderLayers
from game.ui.field.siege.effects import SiegeEffects
from game.ui.field.siege.tower_attacks import show_tower_attack
from game.view import View

BOSS = RANKS.index("boss")
BOSS_DEATH_SECONDS = 1.8
"""Seconds."""
COMBO_COOLDOWN_TICKS = ticks(6)
CASTS_PER_TICK, DEATHS_PER_TICK, PUFFS_PER_TICK, SPARKS_PER_HIT = 6, 60, 30, 10


class EventEffects:
    def __init__(self, content: Content, easel: RenderLayers, likenesses: MonsterSprites) -> None:
        self._content, self._easel, self._likenesses = content, easel, likenesses
        self._inks, self._mark = easel.inks, easel.mark
        self.jolts, self.numbers = ScreenEffects(), DamageNumbers()
        self._blasts, self._particles, self._corpses = Blasts(), Particles(), Particles()
        self._spells = SkillEffects(easel, self._particles, self._blasts)
        self._tidings = SiegeEffects(content, easel, self._particles, self._blasts, self.jolts)
        self._healed = 0.0
        self._celebrated: dict[int, int] = {}

    def see(self, events: Sequence[on.Event], view: View) -> None:
        releases, risen = 0, []
        for event in events:
            match event:
                case on.SkillCast():
                    releases += 1
                    if releases <= CASTS_PER_TICK or event.spell.hostile:
                        self._release(event)
                case on.MonstersDamaged():
                    self._strike(event)
                case on.MonstersKilled():
                    self._slay(event, view)
                case on.BossArrived() | on.PhaseChanged():
                    self._roar(view, arrives=isinstance(event, on.BossArrived))
                case on.MonstersSpawned(group):
                    risen.append((group.x, group.y))
                case on.LandmarkAppeared(name, x, y) | on.LandmarkOpened(name, x, y):
                    self._fanfare(x, y, self._inks[self._content.landmark[name].colour], 30)
                case on.TowerChanged() if view.siege:
                    self._tidings.built(event, view.siege.map)
                case on.StructureDamaged():
                    self._tidings.battered(event)
                case on.GearFound():
                    self._tidings.found(event)
                case _:
                    self._befall_hero(event, view, view.position.x, view.position.y + CHEST_HEIGHT)
        if risen:
            xs, ys = map(np.concatenate, zip(*risen, strict=True))
            near = (xs < HALF_WIDTH).nonzero()[0][:PUFFS_PER_TICK]
            self._dust(xs[near], ys[near], self._inks.night)
        if view.hero.dash_until > view.clock.tick and view.clock.tick % 3 == 0:
            self._ghost(view)

    def update(self, seconds: float) -> None:
        for part in (self.jolts, self.numbers, self._blasts, self._particles, self._corpses):
            part.update(seconds)

    def draw(self) -> None:
        easel = self._easel
        self._corpses.draw(easel.bodies)
        self._blasts.draw(easel)
        self._particles.draw(easel.air, easel.options.effect_opacity)
        if easel.options.damage_numbers:
            self.numbers.draw(easel)

    def _befall_hero(self, event: on.Event, view: View, x: float, y: float) -> None:
        inks, mark, particles = self._inks, self._mark, self._particles
        match event:
            case on.HeroHurt(_, damage, absorbed, shield_broke):
                hue = inks.shield if absorbed >= damage else self._easel.danger
                self.numbers.add(FloatingNumber(x, y + 16, damage, hue=hue, sign="-"))
                particles.spray(mark["pixel"], x, y, solid(hue), 8, 20, size=2)
                if absorbed < damage:
                    self.jolts.shake(min(4, 1.5 + 15 * damage / view.health.maximum))
                    self.jolts.flash(hue, 0.5, edges_only=True)
                if shield_broke:
                    particles.spray(mark["glint"], x, y, solid(inks.shield), 14, 34, hop=8)
            case on.HitAvoided(how):
                stamp, hue = ("guard", inks.gold) if how == "block" else ("swerve", inks.cream)
                particles.emit(mark[stamp], x, y + 18, solid(hue), 0.55, travel=(0, 10))
                self._blasts.add(Circle(x, y, 18), AreaStyle.RING, hue, seconds=0.25)
            case on.Healed(amount):
                # Regeneration comes in crumbs, and shows once it has added up.
                self._healed += amount
                if self._healed >= view.health.maximum * 0.03:
                    self.numbers.add(
                        FloatingNumber(x, y + 24, self._healed, hue=inks.healing, sign="+")
                    )
                    particles.spray(mark["cross"], x, y, solid(inks.healing), 2, 14, 0.5)
                    self._healed = 0
            case on.Dashed(parry=True):
                radius = self._content.rules.hero.parry_radius
                self._blasts.add(Circle(x, y - CHEST_HEIGHT, radius), AreaStyle.PLAIN, inks.gold)
            case on.Dashed():
                particles.spray(mark["puff"], x, y - 7, solid(inks.steel, 0.6), 5, 12)
            case on.PickupCollected(pickup):
                hue = lighten(inks[self._content.pickup[pickup].colour])
                particles.spray(mark["glint"], x, y, solid(hue), 2, 16, 0.3)
            case on.LevelledUp() | on.SetCompleted():
                self._fanfare(x, y - CHEST_HEIGHT, inks.gold, 70)
            case on.CardGained() | on.BuffBought():
                self._fanfare(x, y - CHEST_HEIGHT, inks.cream, 34)
            case on.ComboReached(_, tier):
                self._combo(tier, view.clock.tick, x, y)
            case on.Revived(radius):
                self._fanfare(x, y - CHEST_HEIGHT, inks.gold, radius)
                self.jolts.flash(inks.cream, 0.7)
                self.jolts.shake(4)

    def _release(self, release: on.SkillCast) -> None:
        if release.spell.role == "tower" and release.moment == "cast":
            if rest := show_tower_attack(self._easel, self._particles, release):
                self._spells.show(rest)
            return
        self._spells.show(release)
        if release.spell.role == "ultimate" and release.moment == "cast":
            self.jolts.shake(3)
        elif release.spell.hostile and isinstance(release.area, Circle):
            self.jolts.shake(min(2.5, release.area.radius / 25))

    def _strike(self, struck: on.MonstersDamaged) -> None:
        if self._easel.options.damage_numbers:
            self.numbers.strike(struck)
        if struck.source.role == "status":
            return
        some = slice(2 if self._particles.crowded else SPARKS_PER_HIT)
        x, y = struck.x[some], struck.y[some] + CHEST_HEIGHT
        tint = solid(lighten(self._inks[DAMAGE_COLOURS[struck.source.type]]))
        self._particles.emit(
            self._mark["star"], x, y, tint, 0.12, size=(1.4, 1.4), end_size=(0.5, 0.5)
        )
        if struck.crit.any():
            self.jolts.shake(0.9)
            if struck.rank[struck.crit].any():
                self.jolts.stop()

    def _slay(self, slain: on.MonstersKilled, view: View) -> None:
        likenesses, some = self._likenesses, slice(DEATHS_PER_TICK)
        kind, x, y = slain.kind[some], slain.x[some], slain.y[some]
        body, _, blank, _ = likenesses.poses(kind, 0)
        height, facing = likenesses.height[kind], np.where(x < view.position.x, -1, 1)
        middle = y + height * (0.5 - FEET_SHARE)
        coats = [(body, 0.6), (blank, 1.0)] if self._easel.options.flashes else [(body, 0.6)]
        boss = slain.rank[some] >= BOSS
        life, pace = np.where(boss, BOSS_DEATH_SECONDS, 0.26), EASE_IN if boss.any() else LINEAR
        for stamp, fade in coats:
            self._corpses.emit(
                stamp, x, middle, solid(WHITE, 1 if fade < 1 else 0.7), life, fade=fade,
                travel=(facing * 4, -height * 0.42), pace=pace,
                size=(facing, 1), end_size=(facing * 1.5, 0.15),
            )  # fmt: skip
        each = 5 if len(x) < 8 else 2
        tint = solid(likenesses.hue.take(kind.repeat(each), axis=1))
        x, middle = x.repeat(each), middle.repeat(each)
        self._particles.spray(self._mark["pixel"], x, middle, tint, len(x), 17, 0.5, size=3, hop=10)
        for row in slain.rank.nonzero()[0].tolist():
            self._fall(slain.x[row], slain.y[row], boss=slain.rank[row] >= BOSS)

    def _fall(self, x: float, y: float, boss: bool) -> None:
        """An elite, a rare or a boss dies."""
        inks = self._inks
        self.jolts.stop()
        self.jolts.shake(6 if boss else 2.5)
        self._blasts.add(
            Circle(x, y + CHEST_HEIGHT, 56 if boss else 24), AreaStyle.BURST, inks.night
        )
        self._fanfare(x, y, inks.elite, 150 if boss else 44)
        if boss:
            self.jolts.flash(inks.cream, 0.7)
            for index, (dx, dy) in enumerate(
                self._particles.dice.uniform(-34, 34, (12, 2)).tolist()
            ):
                area = Circle(x + dx, y + dy + 15, 24)
                self._blasts.add(
                    area, AreaStyle.BURST, inks.fire, delay=BOSS_DEATH_SECONDS * index / 14
                )

    def _roar(self, view: View, arrives: bool) -> None:
        self.jolts.shake(5)
        if arrives:
            self.jolts.darken()
            self.jolts.flash(self._inks.night, 0.8, edges_only=True)
        for entity, _ in view.bosses():
            if (row := view.monsters.live_row(entity)) is not None:
                area = Circle(min(320, view.monsters.x[row]), view.monsters.y[row], 170)
                for delay in (0, 0.25, 0.5):
                    self._blasts.add(
                        area, AreaStyle.RING, self._inks.night, seconds=0.8, delay=delay
                    )

    def _combo(self, tier: int, tick: int, x: float, y: float) -> None:
        # Wounds halve a combo, so in a crush the same tier comes again and again.
        if tick < self._celebrated.get(tier, -COMBO_COOLDOWN_TICKS) + COMBO_COOLDOWN_TICKS:
            return
        self._celebrated[tier], gold = tick, self._inks.gold
        self._particles.spray(self._mark["star"], x, y, solid(gold), 5 * tier, 20 + 12 * tier, 0.5)
        if tier >= 2:
            self._blasts.add(Circle(x, y, 18 * tier), AreaStyle.RING, gold, opacity=0.7)
        if tier >= 3:
            self.jolts.shake(tier)
        if tier >= 4:
            self.jolts.flash(gold, 0.6, edges_only=True)
            self._blasts.add(Circle(x, y, 480), AreaStyle.RING, gold, seconds=1.1)
            across, up, delay = self._particles.dice.random((3, 70))
            self._particles.emit(
                self._mark["star"], across * 640 - 320, up * 300 - 160, solid(gold), 0.6,
                delay=delay * 0.6, travel=(0, 24), end_size=(0.4, 0.4),
            )  # fmt: skip

    def _fanfare(self, x: float, y: float, hue: FloatRgb, radius: float) -> None:
        mark, particles = self._mark, self._particles
        self._blasts.add(Circle(x, y, radius), AreaStyle.RING, hue, seconds=0.55)
        particles.emit(
            mark["shaft"], x, y + 60, additive(hue), 0.6, size=(3.5, 2), end_size=(0.5, 2)
        )
        particles.spray(
            mark["star"], x, y + CHEST_HEIGHT, solid(hue), int(radius / 5), radius, 0.7, hop=14
        )

    def _dust(self, x: np.ndarray, y: np.ndarray, hue: FloatRgb) -> None:
        puff, tint = self._mark["puff"], solid(hue, 0.7)
        self._particles.emit(
            puff, x, y + 2, tint, 0.35, travel=(0, 9), size=(2.4, 2), end_size=(1, 1), fade=1
        )

    def _ghost(self, view: View) -> None:
        figure = self._easel.stamps.hero(view.hero.id)
        x, y = view.position.x, view.position.y + figure.height * (0.5 - FEET_SHARE)
        size = (-1 if view.hero.facing_x < 0 else 1), 1
        tint = solid(self._inks.gold, 0.7)
        self._particles.emit(figure.pose(0).blank, x, y, tint, 0.24, size=size, fade=1)
