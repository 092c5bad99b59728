"""A picture of a highlight, with the challenge code that starts the same run."""

import zlib
from pathlib import Path

import arcade
from PIL import Image

from game.profile import RewardNotice
from game.ui.common.card_icons import held_passives, held_skills
from game.ui.common.rewards.cosmetics import frame_colours, hero_sprite
from game.ui.common.rewards.highlights import HIGHLIGHT_STYLES, highlight_headline
from game.ui.common.rewards.text import plain_description, reward_lines
from game.ui.context import AppContext
from game.ui.i18n.content_text import entry_of
from game.ui.i18n.formatting import format_amount, format_ticks
from game.ui.i18n.language import tr
from game.ui.kit import icons, theme
from game.ui.kit.box import PAGE, Box, PageFit
from game.ui.kit.icons import icon_of
from game.ui.kit.renderer import UiRenderer
from game.ui.kit.widgets import Ui
from game.ui.offscreen import render_image
from game.ui.routes.dialogs import ShareCardRoute
from game.ui.screen import Screen

CARD = Box(160, 36, 960, 504)
SCALE = 1.25
"""Makes the saved picture 1200 × 630."""
MAX_CARDS = 12


class ShareCardScreen(Screen):
    dim_alpha = 0.92

    def __init__(self, app: AppContext, route: ShareCardRoute) -> None:
        super().__init__(app)
        self.highlight, self._on_paid = route.highlight, route.on_paid
        self._unasked = route.unasked
        self.path: Path | None = None
        self.earned_notices: list[RewardNotice] = []
        """What sharing it has paid."""

    def draw(self, ui: Ui) -> None:
        self._draw_card(ui, CARD)
        text = tr("Saves this picture, and copies the challenge code for a friend.")
        if self.path:
            text = tr("The code is copied, and the picture is at {path}", path=self.path)
        style = theme.BODY.sized(17).coloured(theme.LIME if self.path else theme.SILVER)
        ui.text(text, Box(40, 550, 1200, 48), style, "centre", wrap=True)
        rewards = "  ·  ".join(
            part for item in self.earned_notices for part in reward_lines(self.content, item.reward)
        )
        ui.text(rewards, Box(40, 602, 1200, 36), theme.HEADING.coloured(theme.PINK), "centre")
        if self._unasked:
            ui.button(Box(960, 654, 300, 46), tr("Continue"), self.app.router.pop, main=True)
        share = Box.around(640, 677, 340, 46)
        ui.button(share, tr("Save and copy"), self._share, main=not self._unasked)
        self.draw_back_button(ui)

    def picture(self) -> Image.Image:
        """Uses its own `Ui`, since the window's is scaled to the window."""
        ui = Ui(self.app.art.image)
        ui.begin(SCALE, 1, self.app.font_families)
        self._draw_card(ui, CARD._replace(x=0, y=0))

        def draw(renderer: UiRenderer, fit: PageFit) -> None:
            renderer.clear(fit)
            renderer.draw(ui, fit)

        page = render_image((round(PAGE.w * SCALE), round(PAGE.h * SCALE)), draw)
        return page.crop((0, 0, round(CARD.w * SCALE), round(CARD.h * SCALE)))

    def _share(self) -> None:
        app, highlight = self.app, self.highlight
        name = f"cards/{highlight.kind}-{zlib.crc32(repr(highlight).encode()):08x}.png"
        self.path = app.save_file(name, lambda path: self.picture().save(path))
        if self.path:
            arcade.get_window().set_clipboard_text(highlight.code)
            earned = app.profile.sharing.share(highlight)
            self.earned_notices += earned
            if self._on_paid:
                self._on_paid(earned)
            app.audio.play_reward("share")

    def _draw_card(self, ui: Ui, box: Box) -> None:
        app, highlight = self.app, self.highlight
        (kind, colour), (icon, title) = (
            HIGHLIGHT_STYLES[highlight.kind],
            highlight_headline(app, highlight),
        )
        ui.rect(box, theme.NIGHT)
        self._draw_hero(ui, box.inset(10).column(0, 340), colour)
        area = box.inset(34, 0).column(344)
        ui.picture(icons.LANTERN, Box(area.x, area.y + 28, 44, 44))
        ui.text("LANTERNHOLD", area.column(52, 300).row(30, 40), theme.TITLE.sized(30))
        ui.shape("fade_right", area.row(80, 2), theme.BRONZE)
        ui.slot(Box(area.x, area.y + 102, 92, 92), icon, colour)
        ui.text(
            tr(kind).upper(), area.column(110).row(102, 26), theme.LABEL.sized(19).coloured(colour)
        )
        ui.text(title, area.column(110).row(130, 64), theme.TITLE.sized(46).coloured(theme.WHITE))
        text = "" if highlight.kind == "record" else plain_description(self.content, highlight.key)
        if highlight.record:
            result = highlight.record.result
            keys = f"mode.{result.mode}", f"difficulty.{result.difficulty}"
            text = text or "  ·  ".join(entry_of(self.content, key).name for key in keys)
            self._draw_run_numbers(ui, area.row(266, 110))
        lines = area.row(204, 54 if highlight.record else 160)
        ui.text(text, lines, theme.BODY.sized(19 if highlight.record else 24), wrap=True)
        plate = area.row(394, 82)
        ui.panel(plate, theme.SLATE, theme.INK)
        ui.text(tr("Can you do better? Enter this code"), plate.row(6, 22), theme.LABEL, "centre")
        style = theme.TextStyle("bold", 22, theme.GOLD)
        ui.text(
            highlight.code.replace("-", " "),
            plate.inset(10, 0).row(28, 50),
            style,
            "centre",
            wrap=True,
        )
        ui.ornate_frame(box, frame_colours(app, app.profile.collection.worn("frame")))

    def _draw_hero(self, ui: Ui, box: Box, colour: theme.Colour) -> None:
        app, highlight, content = self.app, self.highlight, self.content
        hero = highlight.record.result.hero if highlight.record else content.rules.defaults.hero
        hero = highlight.key.partition(".")[2] if highlight.kind == "hero" else hero
        ui.rect(box, theme.mix(colour, theme.INK, 0.85))
        ui.shape("glow", box, colour, 0.7, light=True)
        ui.rays(box, colour, 0.4, ui.time * 0.1)
        ui.shape("glow", Box.around(box.cx, box.y + 330, 300, 60), theme.INK)
        ui.picture(hero_sprite(app, hero), Box.around(box.cx, box.y + 200, 270, 270))
        name = entry_of(content, f"hero.{hero}").name
        ui.text(name, box.inset(16, 0).row(366, 44), theme.NAME.sized(34), "centre")
        if key := app.profile.collection.worn("title"):
            title = content.entry(key)
            style = theme.HEADING.coloured(app.art.colour(title.colour))
            ui.text(title.name, box.inset(16, 0).row(412, 32), style, "centre")

    def _draw_run_numbers(self, ui: Ui, area: Box) -> None:
        assert self.highlight.record
        result = self.highlight.record.result
        numbers = {
            tr("Wave"): str(result.wave),
            tr("Time"): format_ticks(result.ticks),
            tr("Level"): str(result.level),
            tr("Kills"): format_amount(result.kills),
        }
        for index, (name, value) in enumerate(numbers.items()):
            cell = area.column(index * 138, 132)
            ui.text(name, cell.row(0, 20), theme.LABEL)
            ui.text(value, cell.row(22, 30), theme.HUD_LARGE)
        held = held_skills(result.build) + held_passives(result.build)
        for index, (key, _) in enumerate(held[:MAX_CARDS]):
            ui.slot(
                Box(area.x + index * 46, area.y + 68, 40, 40), icon_of(entry_of(self.content, key))
            )
