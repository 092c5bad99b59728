"""One player's choice of a hero and a weapon, for a party or a room."""

from collections.abc import Collection
from functools import partial

from data.schema.fields import Circumstance, in_order
from game.ui.common.hero_rule import notes_text
from game.ui.common.rewards.cosmetics import hero_sprite
from game.ui.common.seat_widgets import draw_keys
from game.ui.context import AppContext
from game.ui.i18n.content_text import description_text
from game.ui.i18n.language import tr
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.focus import Callback, FocusTarget
from game.ui.kit.tabs import adjacent_option
from game.ui.kit.widgets import Ui

PORTRAIT_HEIGHT, WEAPON_HEIGHT, KEYS_HEIGHT = 142, 34, 30


class HeroPick:
    """Everyone chooses among the heroes that this machine's profile owns."""

    def __init__(self, app: AppContext, preferred: str, taken: Collection[str]) -> None:
        self._app, self.ready = app, False
        owns = app.profile.collection.owns
        self._owned = [name for name in in_order(app.content.hero) if owns(f"hero.{name}")]
        choices = sorted(self._owned, key=lambda name: (name in taken, name != preferred))
        self.hero = choices[0]
        self._weapons: dict[str, str] = {}

    def weapon(self, all_open: bool) -> str | None:
        chosen = self._weapons.get(self.hero)
        usual = self._app.profile.collection.weapon(self.hero, all_open=all_open)
        return chosen if chosen in self._open_weapons(all_open) else usual

    def draw(
        self,
        ui: Ui,
        box: Box,
        seat: int,
        notes: list[Circumstance],
        all_open: bool,
        ready: Callback | None,
    ) -> None:
        """`ready` is what a press on the hero does. A bot has none, and no keys to show."""
        content, hero = self._app.content, self._app.content.hero[self.hero]
        self._draw_portrait(ui, box.row(0, PORTRAIT_HEIGHT), seat, ready)
        bottom = box.h - WEAPON_HEIGHT - KEYS_HEIGHT
        words = (*description_text(content, hero), ("\n", None), *notes_text(hero, notes))
        text = box.inset(6, 0).row(PORTRAIT_HEIGHT + 8, bottom - PORTRAIT_HEIGHT - 12)
        ui.text(words, text, theme.BODY.sized(17), wrap=True)
        if weapon := self.weapon(all_open):
            row, name = box.row(bottom, WEAPON_HEIGHT), content.skill[weapon].name
            turn = partial(self._turn_weapon, all_open)
            ui.stepper(row, tr("Weapon"), name, turn, split=0.27, name=f"weapon {seat}")
        if ready:
            draw_keys(ui, box.row(box.h - KEYS_HEIGHT + 6, KEYS_HEIGHT), ("dash", "ultimate"))

    def _draw_portrait(self, ui: Ui, box: Box, seat: int, ready: Callback | None) -> None:
        name, colour = f"hero {seat}", theme.SEATS[seat]
        focused = ui.focus.add(FocusTarget(name, box, ready, self._turn_hero))
        ui.panel(box, theme.WHITE if focused else theme.PANEL, theme.mix(colour, theme.INK, 0.86))
        art = Box.around(box.cx, box.y + 56, 130, 104)
        ui.shape("glow", art.inset(-40, 0), colour, 0.55, light=True)
        ui.picture(hero_sprite(self._app, self.hero), art, frame=int(ui.time * 3) % 2)
        title = self._app.content.hero[self.hero].name
        ui.text(title, box.row(box.h - 38, 34), theme.NAME.sized(26), "centre")
        if len(self._owned) > 1 and not self.ready:
            for step, x in ((-1, box.x + 30), (1, box.right - 30)):
                ui.shape("arrow", Box(x - step * 7, art.cy - 12, step * 14, 24), colour)
                turn, side = partial(self._turn_hero, step), Box.around(x, box.cy, 60, box.h)
                ui.focus.add(FocusTarget(name, side, turn, mouse_only=True))

    def _turn_hero(self, step: int) -> None:
        if not self.ready:
            self.hero = adjacent_option(self._owned, self.hero, step)

    def _turn_weapon(self, all_open: bool, step: int) -> None:
        if (held := self.weapon(all_open)) and not self.ready:
            self._weapons[self.hero] = adjacent_option(self._open_weapons(all_open), held, step)

    def _open_weapons(self, all_open: bool) -> list[str]:
        owns, attacks = self._app.profile.collection.owns, self._app.content.hero[self.hero].attacks
        return [name for name in attacks if all_open or owns(f"skill.{name}")]
