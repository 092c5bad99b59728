"""A friend's page, or the player's own: titles, best runs, and the score between the two."""

from functools import partial

from game.online.api.friend_pages import BestRun, FriendPage, friend_page, show_titles
from game.ui.common.chat.ignoring import ServerIgnoring
from game.ui.common.chat.report import ask_to_report
from game.ui.common.leaderboard import format_score
from game.ui.common.rewards.cosmetics import hero_sprite
from game.ui.common.rewards.widgets import draw_framed_portrait, draw_worn_title
from game.ui.common.server.lists import draw_empty_message, draw_loading, draw_row
from game.ui.common.server.requests import PolledRequest
from game.ui.common.server.shown_titles import owned_titles
from game.ui.common.server.watching import watch_fetched_replay
from game.ui.context import AppContext
from game.ui.i18n.content_text import entry_of, tooltip_for
from game.ui.i18n.formatting import format_ticks
from game.ui.i18n.language import tr
from game.ui.kit import icons, theme
from game.ui.kit.box import Box
from game.ui.kit.focus import FocusTarget
from game.ui.kit.widgets import Paginator, Ui
from game.ui.routes.dialogs import MenuRoute, QuestionRoute, ServerWaitRoute
from game.ui.routes.online import SendChallengeRoute
from game.ui.screen import Screen

PAGE = Box(40, 90, 1200, 552)


class FriendPageScreen(Screen):
    dim_alpha = 0.86

    def __init__(self, app: AppContext, player: str) -> None:
        super().__init__(app)
        self._own = bool(app.online.account and app.online.account.id == player)
        self.poll = PolledRequest(partial(friend_page, app.online, player))
        self._ignoring = ServerIgnoring(app, self.poll.refresh)
        self._run_pages, self._title_pages = Paginator("best", 7), Paginator("titles", 11, gap=2)

    def update(self, seconds: float) -> None:
        was_loading = not self.poll.value
        if self.poll.update(seconds) and was_loading:
            self.focus.name = None  # Until now, Back was all that there was.
        self._ignoring.update(seconds)
        if self.poll.cause == "forbidden":  # They are no longer a friend.
            self.app.router.pop()

    def draw(self, ui: Ui) -> None:
        if page := self.poll.value:
            ui.heading(page.player.name, y=46)
            if self._own:
                self._draw_switch(ui, page)
            else:
                self._draw_buttons(ui, page)
            titles = self._titles(page)
            self._draw_portrait(ui, PAGE.column(0, 300), page, titles)
            self._draw_best(ui, ui.section(PAGE.column(312, 590), tr("Best runs")), page)
            self._draw_titles(ui, ui.section(PAGE.column(914), tr("Titles")), page, titles)
        else:
            draw_loading(ui, PAGE, self.poll)
        self.draw_back_button(ui)

    def _titles(self, page: FriendPage) -> list[str]:
        """Those that this release has."""
        known = {f"title.{name}" for name in self.content.title}
        titles = dict.fromkeys([*(page.shown_titles or ()), *page.won_titles])
        return [key for key in titles if key in known]

    def _draw_portrait(self, ui: Ui, box: Box, page: FriendPage, titles: list[str]) -> None:
        ui.panel(box, theme.SLATE, theme.NIGHT, 0.96)
        area, score = box.inset(18), page.score
        hero = page.best[0].hero if page.best else self.content.rules.defaults.hero
        portrait = Box.around(area.cx, area.y + 112, 208, 208)
        draw_framed_portrait(ui, self.app, portrait, hero_sprite(self.app, hero), None)
        if titles:
            draw_worn_title(ui, self.app, area.row(228, 34), titles[0], 24)
        ui.shape("fade_right", area.row(284, 2), theme.BRONZE)
        if self._own:
            text = tr("This is the page that your friends see. Nobody else can.")
            ui.text(text, area.row(300, 120), theme.BODY.sized(17), "centre", wrap=True)
            return
        ui.text(tr("Challenges"), area.row(298, 30), theme.HEADING, "centre")
        sides = (score.won, score.lost, tr("You")), (score.lost, score.won, page.player.name)
        for cell, (wins, losses, name) in zip(area.spread(2, 124, 16), sides, strict=True):
            style = theme.TITLE.coloured(theme.GOLD if wins > losses else theme.SILVER)
            ui.text(str(wins), cell.row(338, 70), style, "centre")
            ui.text(name, cell.row(408, 48), theme.LABEL.sized(17), "centre", wrap=True)
        ui.gem(area.cx, area.y + 374, 10, theme.BRONZE)
        if score.drawn:
            ui.text(
                tr("Draws: {count}", count=score.drawn), area.row(468, 26), theme.SMALL, "centre"
            )

    def _draw_best(self, ui: Ui, area: Box, page: FriendPage) -> None:
        if not (best := [run for run in page.best if run.board in self.content.board]):
            draw_empty_message(ui, area, tr("No ranked run yet."))
        own = {} if self._own else {run.board: run for run in page.own_best}
        for row, run in self._run_pages.cells(ui, area, best):
            self._draw_run(ui, row, run, own.get(run.board))

    def _draw_run(self, ui: Ui, row: Box, run: BestRun, own: BestRun | None) -> None:
        board, upper, lower = self.content.board[run.board], row.row(5, 26), row.row(32, 22)
        is_total = board.by == "kills"
        watch = None if is_total else partial(self._watch, run.run)
        focused = draw_row(ui, FocusTarget(f"best {run.board}", row, watch))
        picture = icons.BLADE if is_total else hero_sprite(self.app, run.hero)
        ui.picture(picture, Box(row.x + 8, row.cy - 24, 48, 48))
        ui.text(board.name, (row if is_total else upper).column(66, 250), theme.HEADING.sized(20))
        if not is_total:
            hero = entry_of(self.content, f"hero.{run.hero}").name
            ui.text(f"{hero}  ·  {format_ticks(run.ticks)}", lower.column(66, 250), theme.SMALL)
            style = theme.LABEL.coloured(theme.GOLD if focused else theme.STEEL)
            ui.text(tr("Watch"), row.column(-76, 64), style, "right")
        style = theme.HEADING.coloured(theme.GOLD)
        ui.text(
            format_score(board, run.score), (upper if own else row).column(320, 150), style, "right"
        )
        if own:
            yours = tr("You: {score}", score=format_score(board, own.score))
            ui.text(yours, lower.column(320, 150), theme.SMALL, "right")

    def _draw_titles(self, ui: Ui, area: Box, page: FriendPage, titles: list[str]) -> None:
        if not titles:
            draw_empty_message(ui, area, tr("None to show."))
        for row, key in self._title_pages.cells(ui, area, titles):
            draw_row(ui, FocusTarget(key, row, tip=partial(tooltip_for, self.content, key)))
            draw_worn_title(ui, self.app, row.inset(38, 0), key)
            if key in page.won_titles:
                ui.picture(icons.MEDAL, row.column(4, 32).inset(0, 3))
        if any(key in page.won_titles for key in titles):
            legend = area.row(-42, 28).column(-150)
            ui.picture(icons.MEDAL, legend.column(-28))
            ui.text(tr("Won here"), legend.column(0, 118), theme.SMALL.sized(14), "right")

    def _draw_buttons(self, ui: Ui, page: FriendPage) -> None:
        challenge = partial(self.app.router.push, SendChallengeRoute(page.player.id))
        ui.button(Box(940, 654, 300, 50), tr("Challenge"), challenge, main=True)
        ui.button(Box(720, 658, 200, 42), tr("More"), partial(self._open_menu, page))

    def _draw_switch(self, ui: Ui, page: FriendPage) -> None:
        shown, label = page.shown_titles is not None, tr("Show all your titles")
        tip = tr("The server gets the list of the titles that you own, and which one you wear.")
        flip = partial(self._show_titles, not shown)
        ui.switch(Box(860, 658, 380, 42), label, shown, flip, name="show titles")
        ui.text(tip, Box(226, 654, 620, 50), theme.SMALL, "right", wrap=True)

    def _show_titles(self, shown: bool) -> None:
        request = show_titles(self.app.online, owned_titles(self.app) if shown else None)
        self.app.router.push(ServerWaitRoute(request, self.poll.put))

    def _watch(self, run: str) -> None:
        app = self.app
        app.router.push(ServerWaitRoute(app.online.replay(run), partial(watch_fetched_replay, app)))

    def _open_menu(self, page: FriendPage) -> None:
        friend = page.player
        options = self._ignoring.options(friend.id, friend.name) | {
            tr("Report"): partial(ask_to_report, self.app, "player", friend.id),
            tr("Remove"): partial(self._ask_to_remove, page),
        }
        self.app.router.push(MenuRoute(friend.name, "", options))

    def _ask_to_remove(self, page: FriendPage) -> None:
        app = self.app

        def remove() -> None:
            request = app.online.remove_friend(page.player.id)
            app.router.push(ServerWaitRoute(request, lambda _: app.router.pop()))

        text = tr("You and {name} will no longer be friends.", name=page.player.name)
        app.router.push(QuestionRoute(tr("Remove this friend?"), text, tr("Remove"), remove))
