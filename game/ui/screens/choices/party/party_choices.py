"""Every seat's draft, shop or offer at once. It closes when the last player is done."""

from functools import partial

from components.checkpoint import MOST_HEROES
from components.choices import Answer, DraftChoice, OfferChoice, ShopChoice
from game.seats import Seat
from game.ui.common.card_icons import draw_card_icon, held_passives, held_skills
from game.ui.common.rewards.cosmetics import hero_sprite
from game.ui.common.seat_widgets import draw_seat_frame, seat_columns
from game.ui.common.split_screen import SplitScreen
from game.ui.context import AppContext
from game.ui.i18n.formatting import format_amount
from game.ui.i18n.language import tr
from game.ui.input.lineup import PlayerDevice
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.icons import coin_sprite
from game.ui.kit.widgets import Ui
from game.ui.routes.run import PartyHost
from game.ui.screens.choices.party.draft_panel import DraftPanel
from game.ui.screens.choices.party.offer_panel import OfferPanel
from game.ui.screens.choices.party.panel import ChoicePanel
from game.ui.screens.choices.party.shop_panel import ShopPanel
from game.view import View

SEATS, TOP_LINE = Box(8, 50, 1264, 664), Box(20, 8, 1240, 34)
HELD_SIDE, HELD_STEP = 24, 27
_PANELS: dict[type, type[ChoicePanel]] = {
    DraftChoice: DraftPanel,
    ShopChoice: ShopPanel,
    OfferChoice: OfferPanel,
}


class PartyChoicesScreen(SplitScreen):
    def __init__(self, app: AppContext, battle: PartyHost) -> None:
        super().__init__(app)
        self._battle, self._lineup = battle, app.lineup
        self.panels: dict[int, ChoicePanel] = {}
        """By seat, for each person who is still choosing."""
        self._waiting: set[int] = set()
        """The seats whose panels open in the next frames."""
        self._open_panels(most=0)  # This frame has dealt the hands.
        shopping = any(isinstance(seat.run.choice, ShopChoice) for seat in battle.seats)
        app.audio.play_cue("shop" if shopping else "draft")

    def update(self, seconds: float) -> None:
        if self._lineup.is_complete:
            self._carry_on(most=1)
        else:
            self._battle.pause()

    def resume(self) -> None:
        self.panels.clear()
        self._open_panels()

    def command_by(self, device: PlayerDevice, name: str) -> bool:
        if name == "pause":
            self._battle.pause()
            return True
        seat = self._lineup.seat_of(device)
        return name == "back" and seat in self.panels and self.panels[seat].back()

    def draw_parts(self, ui: Ui) -> None:
        progression, seats = self._battle.run.view.progression, self._battle.seats
        level = tr("Level {level}", level=progression.level)
        ui.text(level, TOP_LINE, theme.TITLE.sized(32), "centre")
        gold = theme.HUD_LARGE.coloured(theme.GOLD)
        used = ui.text(format_amount(int(progression.gold)), TOP_LINE, gold, "right")
        ui.picture(coin_sprite(self.content), TOP_LINE.column(-round(used) - 40, 34))
        for seat, box in zip(seats, seat_columns(SEATS, len(seats)), strict=True):
            self._draw_seat(ui, box, seat)

    def _draw_seat(self, ui: Ui, box: Box, seat: Seat) -> None:
        view, panel = seat.run.view, self.panels.get(seat.number)
        device = self._lineup.players[seat.number].device
        name = self.content.hero[view.hero.id].name
        area = draw_seat_frame(ui, box, seat.number, name, panel.title if panel else "")
        body = area.row(0, area.h - HELD_STEP - 4)
        if panel and device:
            with self.drawing_for(ui, device):
                panel.draw(ui, body)
        elif seat.number not in self._waiting:
            ui.picture(
                hero_sprite(self.app, view.hero.id), Box.around(body.cx, body.y + 190, 130, 130)
            )
            ui.text(tr("Ready!"), body.row(270, 36), theme.NAME.coloured(theme.LIME), "centre")
            if view.build.picks:
                picked = self.content.cards[view.build.picks[-1]].name
                text = tr("Last pick: {name}", name=picked)
                ui.text(text, body.row(312, 48), theme.BODY.sized(17), "centre", wrap=True)
        self._draw_held(ui, area.row(area.h - HELD_SIDE, HELD_SIDE), view)

    def _draw_held(self, ui: Ui, row: Box, view: View) -> None:
        """The hero's skills, and as many of their latest perks as fit."""
        skills, room = held_skills(view.build.levels), int(row.w // HELD_STEP)
        perks = held_passives(view.build.levels)[::-1][: max(0, room - len(skills))]
        for index, (key, level) in enumerate([*skills, *perks][:room]):
            cell, name = row.column(index * HELD_STEP, HELD_SIDE), f"seat {view.hero.seat}"
            draw_card_icon(ui, self.content, cell, key, level, view, mouse_only=True, name=name)

    def _give(self, seat: Seat, answer: Answer) -> None:
        seat.give(answer)
        if answer.verb in ("pick", "accept", "leave"):
            del self.panels[seat.number]
        self._carry_on()

    def _carry_on(self, most: int = MOST_HEROES) -> None:
        self._battle.take_answers()
        self._open_panels(most)
        if not self.panels:
            self.app.router.pop()

    def _open_panels(self, most: int = MOST_HEROES) -> None:
        """A panel takes a frame's time to lay out, so a frame opens only one."""
        for seat, player in zip(self._battle.seats, self._lineup.players, strict=True):
            kind = _PANELS.get(type(seat.run.choice))
            if not (kind and player.device):
                self.panels.pop(seat.number, None)
                self._waiting.discard(seat.number)
            elif type(self.panels.get(seat.number)) is not kind:
                if seat.number not in self._waiting:
                    self._waiting.add(seat.number)
                    self.delay_input(player.device)
                if (most := most - 1) >= 0:
                    self._waiting.remove(seat.number)
                    self.panels[seat.number] = kind(self.app, seat.run, partial(self._give, seat))
                    self.focus_of(player.device).name = None
