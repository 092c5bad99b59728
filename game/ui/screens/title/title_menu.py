"""The title's buttons. What a player has no use for yet waits under More."""

from functools import partial
from typing import NamedTuple

from game.profile import RunRecord
from game.ui.common.rooms.entering import enter_room, seat_to_rejoin
from game.ui.common.run_options import daily_mode, siege_modes
from game.ui.common.starting_runs import continue_run, saved_run_text
from game.ui.context import AppContext
from game.ui.i18n.language import tr
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.focus import Callback, FocusTarget
from game.ui.kit.widgets import Ui
from game.ui.routes import Route
from game.ui.routes.menus import HoldRoute, PacksRoute, SettingsRoute
from game.ui.routes.new_run import (
    ChallengeCodeRoute,
    CustomRunRoute,
    DailyRoute,
    HeroesRoute,
    MapsRoute,
)
from game.ui.screens.title.server_status import ServerStatus

COLUMN = Box(460, 310, 360, 0)
ROW, GAP = 46, 12


class OtherMode(NamedTuple):
    label: str
    route: Route
    arrives: int
    """It leaves More after this many runs."""
    news: str = ""


class TitleMenu:
    """It reads the profile once, so make a new one when that may have changed."""

    def __init__(
        self, app: AppContext, saved: RunRecord | None, server: ServerStatus | None
    ) -> None:
        """With no `server`, it is only drawn."""
        self._app, self._saved, self._server = app, saved, server
        self._runs, self.shows_more = len(app.profile.history), False
        self._hold_news, self._seat = _hold_news(app), seat_to_rejoin(app)
        self._play_news = tr("New hero") if _can_buy_a_hero(app) else ""
        quests = app.profile.goals.quests() if self._runs else ()
        self._quests_need = {key for q in quests for key in app.content.entry(q.key).goal.having}
        self._can_sweep = any(status.ticks is not None for status in app.profile.maps.statuses())

    def draw(self, ui: Ui) -> None:
        if self.shows_more:
            self._draw_more(ui)
        else:
            self._draw_main(ui)

    def _other_modes(self) -> list[OtherMode]:
        """A mode comes early if a quest asks for it, or a sweep is waiting."""
        content, modes = self._app.content, []
        rules = content.progress.title
        for mode in siege_modes(content)[:1]:
            is_full = self._can_sweep and self._app.profile.maps.stamina().next_at is None
            arrives = 0 if is_full or f"mode.{mode}" in self._quests_need else rules.siege
            news = tr("Stamina is full") if is_full else ""
            modes.append(OtherMode(content.mode[mode].name, MapsRoute(), arrives, news))
        if daily := daily_mode(content):
            arrives = 0 if f"mode.{daily}" in self._quests_need else rules.daily
            modes.append(OtherMode(tr("The Daily"), DailyRoute(), arrives))
        return modes

    def _draw_main(self, ui: Ui) -> None:
        app, row = self._app, COLUMN.row(0, 64)
        if self._seat:
            ui.button(row, tr("Rejoin your room"), partial(enter_room, app, self._seat), main=True)
            row = _below(row)
        elif self._saved:
            self._draw_continue(ui, COLUMN.row(0, 76), self._saved)
            row = COLUMN.row(76 + GAP, ROW)
        play = row
        if self._seat and self._saved:
            play, again = row.spread(2, (row.w - GAP) // 2, GAP)
            ui.button(again, tr("Continue"), partial(continue_run, app), name="continue")
        ui.button(
            play, tr("Play"), self._opens(HeroesRoute()), main=not (self._saved or self._seat)
        )
        _draw_news(ui, play, self._play_news)
        row = _below(row)
        ui.button(row, tr("The Hold"), self._opens(HoldRoute()))
        _draw_news(ui, row, self._hold_news)
        if modes := [mode for mode in self._other_modes() if mode.arrives <= self._runs]:
            row = _below(row)
            boxes = row.spread(len(modes), (row.w + GAP) // len(modes) - GAP, GAP)
            for box, mode in zip(boxes, modes, strict=True):
                ui.button(box, mode.label, self._opens(mode.route))
                _draw_news(ui, box, mode.news or (tr("NEW") if mode.arrives == self._runs else ""))
        links: dict[str, Callback] = {
            tr("More"): partial(self._show_more, True),
            **({tr("Online"): self._go_online} if app.online.account else {}),
            tr("Settings"): self._opens(SettingsRoute()),
            tr("Quit"): app.quit,
        }
        boxes = row.row(row.h + 22, 34).spread(len(links), 112, 8)
        for box, (label, press) in zip(boxes, links.items(), strict=True):
            _draw_link(ui, box, label, press)
            if self._server and press == self._go_online:
                self._server.draw_waiting(ui, box)

    def _draw_continue(self, ui: Ui, box: Box, saved: RunRecord) -> None:
        ui.button(box, "", partial(continue_run, self._app), main=True, name="continue")
        colour = theme.GOLD if ui.focus.name == "continue" else theme.WHITE
        ui.text(tr("Continue"), box.row(8, 32), theme.HEADING.sized(26).coloured(colour), "centre")
        text, style = saved_run_text(self._app, saved), theme.SMALL.coloured(theme.CREAM)
        ui.text(text, box.inset(10, 0).row(42, 24), style, "centre")

    def _draw_more(self, ui: Ui) -> None:
        later = [mode for mode in self._other_modes() if mode.arrives > self._runs]
        buttons: dict[str, Callback] = {
            **{mode.label: self._opens(mode.route) for mode in later},
            tr("Online"): self._go_online,
            tr("Custom run"): self._opens(CustomRunRoute()),
            tr("Challenge code"): self._opens(ChallengeCodeRoute()),
            tr("Packs"): self._opens(PacksRoute()),
        }
        for index, (label, press) in enumerate(buttons.items()):
            ui.button(COLUMN.row(index * 50, 42), label, press)
        back = COLUMN.row(len(buttons) * 50 + GAP, 42).inset(90, 0)
        ui.button(back, tr("Back"), partial(self._show_more, False), "back")

    def _opens(self, route: Route) -> Callback:
        return partial(self._app.router.push, route)

    def _go_online(self) -> None:
        assert self._server
        self._app.router.push(self._server.route())

    def _show_more(self, shown: bool) -> None:
        self.shows_more, self._app.ui.focus.name = shown, None


def _can_buy_a_hero(app: AppContext) -> bool:
    collection = app.profile.collection
    priced = (n for n, hero in app.content.hero.items() if hero.unlock and hero.unlock.gold)
    locks = (collection.unlock_options(f"hero.{name}") for name in priced)
    return any(lock and collection.can_afford(lock) for lock in locks)


def _hold_news(app: AppContext) -> str:
    if any(status.can_restore for status in app.profile.hold.buildings()):
        return tr("Restore")
    return tr("A new tale") if app.profile.talk().unread_chapter() else ""


def _below(box: Box) -> Box:
    return box.row(box.h + GAP, ROW)


def _draw_news(ui: Ui, button: Box, text: str) -> None:
    if text:
        ui.tag(button.right + 6, button.y + 2, text, theme.GOLD, anchor=1)


def _draw_link(ui: Ui, box: Box, label: str, press: Callback) -> None:
    """A button that is only a word until it has the focus."""
    if focused := ui.focus.add(FocusTarget(label, box, press)):
        ui.panel(box, theme.GOLD, theme.SLATE)
    style = theme.HEADING.sized(20).coloured(theme.GOLD if focused else theme.SILVER)
    ui.text(label, box.inset(6, 0), style, "centre")
