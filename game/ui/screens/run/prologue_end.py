"""The scene that ends the prologue."""

import math

from game.run import Run
from game.ui.audio import Cue
from game.ui.common.card_icons import held_passives, held_skills
from game.ui.context import AppContext
from game.ui.i18n.language import tr
from game.ui.kit import icons, theme
from game.ui.kit.box import BLEED, Box
from game.ui.kit.icons import icon_of
from game.ui.kit.rarity import rarity_colours
from game.ui.kit.widgets import Ui
from game.ui.screen import Screen
from game.ui.screens.run.prologue import draw_caption
from game.ui.screens.run.story_villain import draw_thief, thief_of

LANTERN_BOX, OIL_DROPS = Box.around(300, 350, 170, 170), 26
THIEF_MOUTH = (860, 400)
THEFT_STARTS, THEFT_ENDS, LIGHT_DIES, LIGHT_RETURNS = 1.4, 4.4, 5.2, 6.2
"""Seconds into the closing scene."""


class PrologueEndScreen(Screen):
    """The thief drinks the lantern dry, and every card goes with the oil."""

    delays_input = True
    dim_alpha = 0
    fades_in = False

    def __init__(self, app: AppContext, run: Run) -> None:
        super().__init__(app)
        self.shown_run, levels = run, run.view.build.levels
        self._hero, self._level = run.config.hero, run.view.progression.level
        self._cards = [key for key, _ in held_skills(levels) + held_passives(levels)][:24]
        self._cues: list[tuple[float, Cue]] = [(0, "chest_glow")]
        self._cues += [(self._taken_at(i), "banish") for i in range(0, len(self._cards), 2)]
        self._cues += [(LIGHT_DIES, "deal_legendary"), (LIGHT_RETURNS, "unlock")]
        app.audio.play_music(None)

    def update(self, seconds: float) -> None:
        self.app.field.update(seconds * 0.3)
        while self._cues and self._cues[0][0] <= self.age:
            self.app.audio.play_cue(self._cues.pop(0)[1])

    def draw(self, ui: Ui) -> None:
        if self.age < LIGHT_DIES:
            draw_thief(ui, self.app, 1, theme.ease_out(self.age / THEFT_STARTS))
            self._draw_theft(ui)
        ui.rect(
            BLEED, theme.INK, min(max((self.age - THEFT_ENDS) / (LIGHT_DIES - THEFT_ENDS), 0), 1)
        )
        if self.age < LIGHT_RETURNS:
            ui.focus.name = ui.focus.name or ""  # Unfocused, or a late dash would press Skip.
            ui.button(Box(1110, 660, 160, 38), tr("Skip"), self.app.to_title, "back")
            return
        progress = theme.ease_out((self.age - LIGHT_RETURNS) / 1.6)
        flicker = 0.75 + 0.06 * math.sin(ui.time * 7) + 0.05 * math.sin(ui.time * 11.3)
        with ui.moved(alpha=progress):
            ui.rays(
                Box.around(640, 240, 900, 900), theme.ORANGE, 0.4, ui.time * 0.08, fade_out=True
            )
            ui.shape(
                "glow",
                Box.around(640, 240, 700 * progress, 600 * progress),
                theme.ORANGE,
                flicker,
                light=True,
            )
            ui.picture(icons.LANTERN, Box.around(700, 230, 150, 150))
            ui.picture(self.app.art.hero_sprite_id(self._hero), Box.around(570, 250, 150, 150))
            ui.heading(tr("One ember is left"), y=410)
            text = tr("Feed it oil until dawn. Pick cards, grow strong, and take it all back.")
            ui.text(text, Box.around(640, 484, 1000, 70), theme.BODY.sized(23), "centre", wrap=True)
            ui.button(Box.around(640, 580, 300, 54), tr("Continue"), self.app.to_title, main=True)

    def command(self, name: str) -> bool:
        if name in ("back", "pause"):
            self.app.to_title()
        return name in ("back", "pause")

    def _taken_at(self, index: int) -> float:
        return THEFT_STARTS + (THEFT_ENDS - THEFT_STARTS - 0.6) * index / max(len(self._cards), 1)

    def _draw_lantern(self, ui: Ui, oil: float) -> None:
        """Draws the lantern with this much oil, and the stream of it that the thief drinks."""
        box = LANTERN_BOX
        ui.shape("glow", box.inset(-60 - 340 * oil), theme.ORANGE, 0.9 * oil, light=True)
        ui.picture(icons.LANTERN, box, theme.mix(theme.SLATE, theme.WHITE, oil))
        gauge = Box.around(box.cx, 464, 150, 26)
        ui.bar(gauge, oil, theme.mix(theme.DANGER, theme.ORANGE, oil))
        ui.text(tr("OIL") if oil else tr("BLACKOUT"), gauge.inset(8, 0), theme.HUD)
        for index in range(OIL_DROPS if 0 < oil < 1 else 0):
            way = (index / OIL_DROPS + self.age * 0.9) % 1
            x = box.cx + (THIEF_MOUTH[0] - box.cx) * way
            sway = math.sin(way * math.pi) * (70 + 22 * math.sin(index * 2.4))
            y = box.cy + (THIEF_MOUTH[1] - box.cy) * way - sway
            ui.shape("glow", Box.around(x, y, 90, 90), theme.ORANGE, 0.6, light=True)
            ui.gem(x, y, 10 + index % 3 * 4, theme.ORANGE, theme.GOLD)

    def _draw_theft(self, ui: Ui) -> None:
        content, shown = self.content, theme.ease_out(self.age / 0.5)
        lost = min(max((self.age - THEFT_STARTS) / (THEFT_ENDS - THEFT_STARTS - 0.4), 0), 1)
        with ui.moved(alpha=shown):
            self._draw_lantern(ui, 1 - lost)
            caption = tr("{name} drinks it dry.", name=thief_of(content).name)
            draw_caption(ui, caption, 84, 1, theme.DANGER)
            tint = theme.mix(theme.WHITE, theme.STEEL, lost)
            ui.picture(
                self.app.art.hero_sprite_id(self._hero), Box.around(150, 380, 110, 110), tint
            )
            level = tr("LV {level}", level=round(self._level - (self._level - 1) * lost))
            style = theme.HUD_LARGE.sized(32).coloured(theme.mix(theme.GOLD, theme.DANGER, lost))
            ui.text(level, Box.around(150, 464, 200, 40), style, "centre")
            for index, key in enumerate(self._cards):
                turn = index / len(self._cards) * math.tau + self.age * 0.4
                flown = min(max((self.age - self._taken_at(index)) / 0.6, 0), 1) ** 2
                x, y = 250 + math.cos(turn) * 215 * shown, 380 + math.sin(turn) * 215 * shown
                x, y, side = x + (THIEF_MOUTH[0] - x) * flown, y + (THIEF_MOUTH[1] - y) * flown, 50
                card = content.cards[key]
                with ui.moved(x, y, 1 - flown**4):
                    ui.slot(Box.around(0, 0, side, side), icon_of(card), rarity_colours(card).main)
