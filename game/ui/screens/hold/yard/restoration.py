"""The moment when a step is restored: gold flies in, hammers knock, and the dust clears."""

import math

from game.ui.common.rewards.text import reward_icon
from game.ui.common.rewards.widgets import draw_padlock
from game.ui.context import AppContext
from game.ui.i18n.hold_text import step_name
from game.ui.i18n.language import tr
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.icons import coin_sprite
from game.ui.kit.widgets import Ui
from game.ui.screens.hold.yard.building_text import prizes_of
from game.ui.screens.hold.yard.layout import PlacedBuilding
from game.ui.screens.hold.yard.picture import GOLDEN, YardPicture, draw_puff

KNOCKS = (0.45, 0.7, 0.95)
REVEALED, GLOW_ENDS, ENDS = 1.25, 3.2, 6.0
"""Seconds from the start. The `restore` sound keeps the same time."""
COINS, PUFFS, SPARKS, MOST_PRIZES = 14, 46, 44, 12


class Restoration:
    """It only draws: the step is already paid for and saved, and input goes on."""

    def __init__(
        self, app: AppContext, before: YardPicture, building: PlacedBuilding, wallet: Box
    ) -> None:
        self._app, self._before, self.building, self._wallet = app, before, building, wallet
        self._box = before.box_of(building.look.sprite, building.at)
        self._prizes = prizes_of(app, building.status.id, building.status.restored)[:MOST_PRIZES]
        self._unearned = [key for key in self._prizes if not app.profile.collection.owns(key)]
        self.age = 0.0
        app.audio.play_cue("restore")

    @property
    def is_revealed(self) -> bool:
        return self.age >= REVEALED

    def draw(self, ui: Ui) -> None:
        """Until the step is revealed, this includes the yard as it was."""
        box, since = self._box, self.age - REVEALED
        if self.is_revealed:
            self._draw_reveal(ui, since)
        else:
            jolt = sum(math.exp((at - self.age) * 16) for at in KNOCKS if at <= self.age)
            with ui.moved(0, round(2 * jolt * self._app.settings.shake)):
                self._before.draw(ui)
        for index in reversed(range(PUFFS)):
            across, up = index * GOLDEN % 1 - 0.5, index / PUFFS
            grown = theme.ease_out((self.age - KNOCKS[0] - up * 0.6) / 0.2)
            blown = theme.ease_out(since / 0.7)
            x = box.cx + across * box.w * (1 - 0.6 * up**2) * (0.9 + 0.9 * blown)
            y = box.bottom - 14 - up * (box.h - 20) - 16 * blown
            size = (54 + 14 * math.sin(self.age * 14 + index * 2.4)) * grown * (1 - blown)
            for layer, colour in enumerate((theme.STEEL, theme.MIST, theme.SILVER)):
                lift = layer * size / 10
                draw_puff(ui, x - lift / 2, y - lift, size * (1 - layer / 5), colour, 1 - blown / 2)
        self._draw_coins(ui)

    def draw_banner(self, ui: Ui) -> None:
        """Says what the step has opened."""
        content, (name, step, *_) = self._app.content, self.building.status
        since, box = (
            self.age - REVEALED,
            Box(240, 68, 800, 82 + 50 * bool(self._prizes) + 24 * bool(self._unearned)),
        )
        with ui.moved(alpha=theme.ease_out(min(since, ENDS - self.age) / 0.4)):
            for side in (-1, 1):
                ui.shape("fade_right", Box(box.cx, box.y, side * 640, box.h), theme.INK)
            title = step_name(content, name, step)
            ui.text(title, box.row(4, 44), theme.TITLE.sized(36), "centre")
            opens = content.building[name].steps[step - 1].description
            ui.text(opens, box.row(48, 26), theme.BODY.coloured(theme.CREAM), "centre")
            if self._unearned:
                note = tr("Some are still to be earned. Look inside to see how.")
                ui.text(note, box.row(126, 24), theme.SMALL.coloured(theme.SILVER), "centre")
            slots = box.row(80, 42).spread(len(self._prizes), 42, 8)
            for index, (slot, key) in enumerate(zip(slots, self._prizes, strict=True)):
                with ui.moved(alpha=theme.ease_out((since - 0.3 - index * 0.08) / 0.2)):
                    locked = key in self._unearned
                    ui.slot(slot, reward_icon(content, key), theme.STEEL if locked else theme.GOLD)
                    if locked:
                        draw_padlock(ui, slot.right - 6, slot.bottom - 10)

    def _draw_coins(self, ui: Ui) -> None:
        start, end = self._wallet, self._box
        for index in range(COINS):
            if 0 < (way := (self.age - index * 0.035) / 0.45) < 1:
                x = start.cx + (end.cx + (index * GOLDEN % 1 - 0.5) * 90 - start.cx) * way
                y = start.cy + (end.bottom - 40 - start.cy) * way - math.sin(way * math.pi) * 150
                ui.picture(coin_sprite(self._app.content), Box.around(x, y, 24, 24), frame=index)

    def _draw_reveal(self, ui: Ui, since: float) -> None:
        box, left = self._box, max(1 - since / (GLOW_ENDS - REVEALED), 0)
        ui.rays(Box.around(box.cx, box.cy, 900, 900), theme.GOLD, 0.5 * left**2, since * 0.3, True)
        ui.shape("glow", box.inset(-150), theme.ORANGE, 0.7 * left**2, light=True)
        if self._app.settings.flashes:
            glare = max(1 - since / 0.45, 0)
            ui.picture(self.building.look.sprite, box, theme.CREAM, glare, silhouette=True)
        for index in range(SPARKS):
            turn, speed = index / SPARKS * math.tau, 110 + index * GOLDEN % 1 * 170
            far = speed * theme.ease_out(since / 1.2)
            x, y = (
                box.cx + math.cos(turn) * far,
                box.cy + math.sin(turn) * far * 0.7 + 30 * since**2,
            )
            colour = theme.GOLD if index % 3 else theme.WHITE
            ui.shape("spark", Box.around(x, y, 10, 10), colour, left)
