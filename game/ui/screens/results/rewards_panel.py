"""What a run has earned, and what to play for next."""

from functools import partial
from typing import NamedTuple

from data.schema.progress.goals import Reward
from game.profile import Highlight, RewardNotice, RunSummary
from game.ui.common.rewards.currency import payment
from game.ui.common.rewards.highlights import KINDS, boast
from game.ui.common.rewards.text import CAUSES, about, headline, picture_of, prize
from game.ui.context import AppContext
from game.ui.i18n.formatting import format_amount, format_progress
from game.ui.i18n.language import tr
from game.ui.kit import icons, theme
from game.ui.kit.box import Box
from game.ui.kit.focus import Callback, FocusTarget, Tooltip
from game.ui.kit.icons import coin_sprite
from game.ui.kit.widgets import Paginator, Ui
from game.ui.routes import ShareCardRoute
from game.ui.screens.results.next_goal import NextGoalPanel

COUNTING, STAGGER = 0.9, 0.28
ROWS, MOST_UNLOCKS = 5, 9


class RewardRow(NamedTuple):
    cause: str
    icon: str
    title: str
    label: str
    colour: theme.Colour
    about: str = ""
    reward: Reward = Reward()
    moment: Highlight | None = None


class RewardsPanel:
    def __init__(self, app: AppContext, summary: RunSummary, assist: Callback | None) -> None:
        self._app, self._summary, self._age = app, summary, 0.0
        self.outlook = NextGoalPanel(app, summary, assist)
        self._news = list(summary.notices)
        self._from_sharing: list[RewardNotice] = []
        self.unlocks = [one.key for one in summary.notices if one.cause == "unlock"]
        self._pages = Paginator("rewards", rows=ROWS if self.unlocks else ROWS + 1, gap=5)
        self.rows = self._listed()

    def catch_up(self) -> None:
        """Takes in what a spot or a shared card has paid."""
        shared, self._from_sharing = self._from_sharing, []
        if fresh := shared + self._app.profile.take_notices():
            self._news[:0] = fresh
            self.rows = self._listed()

    def update(self, seconds: float) -> None:
        before, self._age = self._age, self._age + seconds
        if not before and seconds and self._summary.gold:
            self._app.audio.play_reward("bank")
        for index, row in enumerate(self.rows[:ROWS]):
            if before < COUNTING + index * STAGGER <= self._age:
                self._app.audio.play_reward(row.cause if index == 0 else "row")

    def draw(self, ui: Ui, box: Box) -> None:
        room = ui.section(box.column(0, 470), tr("Rewards"))
        self._sums(ui, room.row(0, 66))
        listed = room.row(76, room.h - 70 - 62 * bool(self.unlocks))
        taken = len(self.rows) * 62
        self._quests(ui, listed.row(taken, listed.h - taken))
        for index, (place, row) in enumerate(self._pages.cells(ui, listed, self.rows)):
            shown = theme.ease_out((self._age - COUNTING - index * STAGGER) / 0.25)
            with ui.moved(30 * (1 - shown), 0, shown):
                self._row(ui, place, row, f"reward {index}")
        if self.unlocks:
            self._unlocks(ui, room.row(room.h - 64, 66))
        self.outlook.draw(ui, box.column(482), theme.ease_out(self._age / COUNTING))

    def _listed(self) -> list[RewardRow]:
        content, moments = self._app.content, self._summary.highlights
        rows = []
        for moment in (one for one in moments if one.kind != "achievement"):
            (label, colour), (icon, title) = KINDS[moment.kind], boast(self._app, moment)
            rows.append(RewardRow("achievement", icon, title, tr(label), colour, moment=moment))
        feats = {moment.key: moment for moment in moments if moment.kind == "achievement"}
        for news in (one for one in self._news if one.cause not in ("bank", "unlock")):
            icon, title, label = headline(content, news)
            prizes = [prize(content, key) for key in news.reward.unlocks]
            words = "\n".join([about(content, news.key), *prizes]).strip() if label else ""
            label = "  ·  ".join(filter(None, [label, *prizes[:1]]))
            shared = feats.get(news.key) if news.cause == "achievement" else None
            colour = CAUSES[news.cause][2]
            rows.append(
                RewardRow(news.cause, icon, title, label, colour, words, news.reward, shared)
            )
        return rows

    def _sums(self, ui: Ui, line: Box) -> None:
        profile, grown = self._app.profile, theme.ease_out(self._age / COUNTING)
        gold, gems = (
            sum(getattr(one.reward, sum_) for one in self._news) for sum_ in ("gold", "gems")
        )
        sums = (
            (coin_sprite(self._app.content), tr("Banked gold"), gold, profile.gold, theme.GOLD),
            (icons.GEM, tr("Gems"), gems, profile.gems, theme.PINK),
        )
        for box, (icon, name, gain, total, colour) in zip(
            line.spread(2, 212, 10), sums, strict=True
        ):
            ui.panel(box, theme.SLATE, theme.INK)
            ui.shape("glow", box.column(0, 66), colour, 0.5 if gain else 0, light=True)
            ui.picture(icon, box.inset(6).column(2, 48))
            words = box.inset(8, 6).column(52)
            style = theme.HUD_LARGE.coloured(colour if gain else theme.STEEL)
            ui.text(f"+{format_amount(gain * grown)}", words.row(2, 28), style)
            held = f"{name}  {format_amount(total - gain * (1 - grown))}"
            ui.text(held, words.row(32, 20), theme.SMALL.sized(15))

    def _row(self, ui: Ui, box: Box, row: RewardRow, name: str) -> None:
        share = partial(self._share, row.moment) if row.moment else None
        tip = partial(Tooltip, row.title, row.about) if row.about else None
        lit = ui.focus.add(FocusTarget(name, box, share, tip=tip))
        ui.panel(box, theme.GOLD if lit else theme.SLATE, theme.PANEL)
        ui.shape("fade_right", box.inset(2).column(0, 260), row.colour, 0.22)
        ui.picture(row.icon, box.inset(4).column(2, 48))
        room = box.inset(10, 4).column(50)
        if row.moment:
            ui.tag(room.right, box.cy, tr("Share"), theme.GOLD if lit else theme.SILVER, anchor=1)
            room = room.column(0, room.w - 76)
        top = payment(ui, self._app, room.row(2, 26) if row.label else room, row.reward)
        ui.text(row.title, top, theme.HEADING.sized(19))
        ui.text(row.label, room.row(room.h - 21, 20), theme.LABEL.sized(14).coloured(row.colour))

    def _quests(self, ui: Ui, room: Box) -> None:
        """How near each is, in the room that is left."""
        for index, quest in enumerate(self.outlook.quests[: max(int(room.h) // 62, 0)]):
            box = room.row(index * 62, 57)
            ui.panel(box, theme.SLATE, theme.PANEL)
            ui.picture(picture_of(self._app.content, quest.key), box.inset(4).column(2, 48))
            words = box.inset(10, 4).column(50)
            line = payment(ui, self._app, words.row(2, 24), quest.reward)
            ui.text(about(self._app.content, quest.key), line, theme.BODY.sized(17))
            ui.bar(words.row(31, 14), quest.share, theme.GREEN)
            count = format_progress(quest.have, quest.need)
            ui.text(count, words.row(28, 20), theme.HUD, "centre")

    def _unlocks(self, ui: Ui, room: Box) -> None:
        content, more = self._app.content, len(self.unlocks) - MOST_UNLOCKS
        ui.text(tr("Unlocked"), room.row(0, 20), theme.LABEL.coloured(theme.ICE))
        ui.text(f"+{more}" if more > 0 else "", room.row(0, 20), theme.HUD, "right")
        for index, key in enumerate(self.unlocks[:MOST_UNLOCKS]):
            box = Box(room.x + index * 49, room.y + 24, 42, 42)
            with ui.moved(alpha=theme.ease_out((self._age - COUNTING - index * 0.1) / 0.25)):
                ui.slot(box, picture_of(content, key), theme.ICE)
            tip = partial(Tooltip, prize(content, key), about(content, key))
            ui.focusable(FocusTarget(key, box, tip=tip))

    def _share(self, moment: Highlight) -> None:
        self._app.router.push(ShareCardRoute(moment, self._from_sharing.extend))
