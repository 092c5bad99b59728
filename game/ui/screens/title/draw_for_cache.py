"""Draws the title for the next launch to show while it loads."""

from PIL import Image

from game.ui.context import AppContext
from game.ui.kit.box import PAGE
from game.ui.kit.focus import Focus
from game.ui.kit.widgets import Ui
from game.ui.screens.title.scene import DIM_ALPHA, draw_scene
from game.ui.screens.title.title_menu import TitleMenu
from game.ui.title_cache import CachedButton, CachedTitle


def cached_title(app: AppContext, backdrop: Image.Image, scale: float) -> CachedTitle:
    """It has the scene and the menu. The widgets round them go by the clock, so they wait for the
    game. `backdrop` is the field with no run, and `scale` the window's pixels to a unit."""
    ui, menu = Ui(app.art.image), TitleMenu(app, app.profile.runs.saved(), None)
    ui.prompt = app.ui.prompt

    def draw(focused: str | None) -> Focus:
        ui.begin(scale, app.settings.text_size, app.font_families)
        ui.focus = Focus()
        ui.focus.name = focused
        ui.pixel_art("backdrop", lambda: backdrop, PAGE)
        ui.dim(DIM_ALPHA)
        draw_scene(ui, app)
        menu.draw(ui)
        return ui.focus

    buttons = []
    for target in draw(None).targets:
        draw(target.name)
        buttons.append(CachedButton(target.name, target.box, ui.quads()))
    return CachedTitle(ui.atlas.pending_uploads, buttons, app.bindings.steering_keys())
