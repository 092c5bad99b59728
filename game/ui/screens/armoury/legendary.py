"""Shows a named legendary that has just reached the armoury."""

from components.checkpoint import Piece
from game.ui.context import AppContext
from game.ui.i18n.language import tr
from game.ui.kit import theme
from game.ui.kit.box import BLEED, Box
from game.ui.kit.icons import icon_of
from game.ui.kit.widgets import Ui
from game.ui.screen import Screen
from game.ui.screens.armoury.item_details import draw_item_details

RISE_SECONDS = 0.9


class LegendaryScreen(Screen):
    """Its silhouette rises, and is revealed in a flash."""

    delays_input, dim_alpha = True, 0.95

    def __init__(self, app: AppContext, piece: Piece) -> None:
        super().__init__(app)
        self._piece, self._revealed = piece, False
        codex = app.profile.collection.codex()["gear"]
        self._tally = tr(
            "Legendaries found: {count} of {all}", count=sum(e.met for e in codex), all=len(codex)
        )

    def update(self, seconds: float) -> None:
        if not self._revealed and self.age >= RISE_SECONDS:
            self._revealed = True
            self.app.audio.play_cue("unlock")

    def draw(self, ui: Ui) -> None:
        risen, since = theme.ease_out(self.age / RISE_SECONDS), self.age - RISE_SECONDS
        shown, gear = theme.ease_out(since / 0.4), self.content.gear[self._piece.gear]
        icon = Box.around(640 - 250 * shown, 370 + 120 * (1 - risen), 252, 252)
        ui.shape("glow", icon.inset(-260), theme.ORANGE, 0.7 * risen, light=True)
        ui.rays(icon.inset(-220), theme.GOLD, 0.8 * risen, ui.time * 0.2, fade_out=True)
        hidden = since < 0
        ui.picture(icon_of(gear), icon, theme.INK if hidden else theme.WHITE, silhouette=hidden)
        with ui.moved(alpha=shown):
            ui.heading(tr("A legendary!"), self._tally, y=52)
            draw_item_details(ui, self.app, Box(700, 150, 440, 450), self._piece, None, theme.LIME)
        if not hidden:
            ui.rect(BLEED, theme.WHITE, 0.6 * (1 - shown) * self.app.settings.flashes)
        ui.button(Box(500, 652, 280, 48), tr("Continue"), self.app.router.pop, "back", main=True)
