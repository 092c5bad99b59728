"""The results' list of what the run earned."""

from functools import partial
from typing import NamedTuple

from data.schema.progress.goals import Reward
from game.profile import Highlight, RewardNotice, RunSummary
from game.ui.common.rewards.currency import draw_payment
from game.ui.common.rewards.highlights import HIGHLIGHT_STYLES, highlight_headline
from game.ui.common.rewards.text import (
    NOTICE_STYLES,
    notice_headline,
    plain_description,
    reward_icon,
    unlock_name,
)
from game.ui.context import AppContext
from game.ui.i18n.content_text import is_weapon
from game.ui.i18n.formatting import format_amount, format_progress
from game.ui.i18n.language import tr
from game.ui.kit import icons, theme
from game.ui.kit.box import Box
from game.ui.kit.focus import Callback, FocusTarget, Tooltip
from game.ui.kit.icons import coin_sprite
from game.ui.kit.widgets import Paginator, Ui
from game.ui.routes.dialogs import ShareCardRoute
from game.ui.screens.results.next_goal import NextGoalPanel

COUNT_UP_SECONDS, STAGGER = 0.9, 0.28
ROWS, MAX_UNLOCKS = 5, 9


class RewardRow(NamedTuple):
    cause: str
    icon: str
    title: str
    label: str
    colour: theme.Colour
    description: str = ""
    reward: Reward = Reward()
    highlight: Highlight | None = None


class RewardsPanel:
    def __init__(self, app: AppContext, summary: RunSummary, assist: Callback | None) -> None:
        self._app, self._summary, self._age = app, summary, 0.0
        self.next_goal = NextGoalPanel(app, summary, assist)
        self._notices = list(summary.notices)
        self._from_sharing: list[RewardNotice] = []
        self._rescues = [item for item in summary.notices if item.key.startswith("resident.")]
        unlocks = [n.key for n in summary.notices if n.cause == "unlock" and n not in self._rescues]
        self._run_options = [key for key in unlocks if self._is_run_option(key)]
        self.unlocks = [key for key in unlocks if key not in self._run_options]
        self._pages = Paginator("rewards", rows=ROWS if self.unlocks else ROWS + 1, gap=5)
        self.rows = self._build_rows()

    def add_late_rewards(self) -> None:
        """Adds what an ad or a shared card has paid since the run ended."""
        shared, self._from_sharing = self._from_sharing, []
        if fresh := shared + self._app.profile.take_notices():
            self._notices[:0] = fresh
            self.rows = self._build_rows()

    def update(self, seconds: float) -> None:
        before, self._age = self._age, self._age + seconds
        if not before and seconds and self._summary.gold:
            self._app.audio.play_reward("bank")
        for index, row in enumerate(self.rows[:ROWS]):
            if before < COUNT_UP_SECONDS + index * STAGGER <= self._age:
                self._app.audio.play_reward(row.cause if index == 0 else "row")

    def draw(self, ui: Ui, box: Box) -> None:
        area = ui.section(box.column(0, 470), tr("Rewards"))
        self._draw_totals(ui, area.row(0, 66))
        listed = area.row(76, area.h - 70 - 62 * bool(self.unlocks))
        taken = len(self.rows) * 62
        self._draw_quests(ui, listed.row(taken, listed.h - taken))
        for index, (cell, row) in enumerate(self._pages.cells(ui, listed, self.rows)):
            shown = theme.ease_out((self._age - COUNT_UP_SECONDS - index * STAGGER) / 0.25)
            with ui.moved(30 * (1 - shown), 0, shown):
                self._draw_row(ui, cell, row, f"reward {index}")
        if self.unlocks:
            self._draw_unlocks(ui, area.row(area.h - 64, 66))
        self.next_goal.draw(ui, box.column(482), theme.ease_out(self._age / COUNT_UP_SECONDS))

    def _is_run_option(self, key: str) -> bool:
        """Whether the player must choose it before a run. It would be missed among the cards."""
        return key.startswith(("difficulty.", "stage.")) or is_weapon(self._app.content, key)

    def _build_rows(self) -> list[RewardRow]:
        content, highlights = self._app.content, self._summary.highlights
        rows = [
            RewardRow(item.cause, *notice_headline(content, item), theme.ICE)
            for item in self._rescues
        ]
        for key in self._run_options:
            icon, title = reward_icon(content, key), unlock_name(content, key)
            label, text = tr("Choose it on the hero screen"), plain_description(content, key)
            rows.append(RewardRow("unlock", icon, title, label, theme.ICE, text))
        for highlight in (item for item in highlights if item.kind != "achievement"):
            (label, colour), (icon, title) = (
                HIGHLIGHT_STYLES[highlight.kind],
                highlight_headline(self._app, highlight),
            )
            rows.append(
                RewardRow("achievement", icon, title, tr(label), colour, highlight=highlight)
            )
        achievements = {
            highlight.key: highlight for highlight in highlights if highlight.kind == "achievement"
        }
        for notice in (item for item in self._notices if item.cause not in ("bank", "unlock")):
            icon, title, label = notice_headline(content, notice)
            prizes = [unlock_name(content, key) for key in notice.reward.unlocks]
            text = (
                "\n".join([plain_description(content, notice.key), *prizes]).strip()
                if label
                else ""
            )
            label = "  ·  ".join(filter(None, [label, *prizes[:1]]))
            shared = achievements.get(notice.key) if notice.cause == "achievement" else None
            colour = NOTICE_STYLES[notice.cause][2]
            rows.append(
                RewardRow(notice.cause, icon, title, label, colour, text, notice.reward, shared)
            )
        return rows

    def _draw_totals(self, ui: Ui, line: Box) -> None:
        profile, progress = self._app.profile, theme.ease_out(self._age / COUNT_UP_SECONDS)
        gold, gems = (
            sum(getattr(item.reward, currency) for item in self._notices)
            for currency in ("gold", "gems")
        )
        totals = (
            (coin_sprite(self._app.content), tr("Banked gold"), gold, profile.gold, theme.GOLD),
            (icons.GEM, tr("Gems"), gems, profile.gems, theme.PINK),
        )
        for box, (icon, name, gain, total, colour) in zip(
            line.spread(2, 212, 10), totals, strict=True
        ):
            ui.panel(box, theme.SLATE, theme.INK)
            ui.shape("glow", box.column(0, 66), colour, 0.5 if gain else 0, light=True)
            ui.picture(icon, box.inset(6).column(2, 48))
            text_box = box.inset(8, 6).column(52)
            style = theme.HUD_LARGE.coloured(colour if gain else theme.STEEL)
            ui.text(f"+{format_amount(gain * progress)}", text_box.row(2, 28), style)
            held = f"{name}  {format_amount(total - gain * (1 - progress))}"
            ui.text(held, text_box.row(32, 20), theme.SMALL.sized(15))

    def _draw_row(self, ui: Ui, box: Box, row: RewardRow, name: str) -> None:
        share = partial(self._share, row.highlight) if row.highlight else None
        tooltip = partial(Tooltip, row.title, row.description) if row.description else None
        focused = ui.focus.add(FocusTarget(name, box, share, tip=tooltip))
        ui.panel(box, theme.GOLD if focused else theme.SLATE, theme.PANEL)
        ui.shape("fade_right", box.inset(2).column(0, 260), row.colour, 0.22)
        ui.picture(row.icon, box.inset(4).column(2, 48))
        area = box.inset(10, 4).column(50)
        if row.highlight:
            ui.tag(
                area.right, box.cy, tr("Share"), theme.GOLD if focused else theme.SILVER, anchor=1
            )
            area = area.column(0, area.w - 76)
        top = draw_payment(ui, self._app, area.row(2, 26) if row.label else area, row.reward)
        ui.text(row.title, top, theme.HEADING.sized(19))
        ui.text(row.label, area.row(area.h - 21, 20), theme.LABEL.sized(14).coloured(row.colour))

    def _draw_quests(self, ui: Ui, area: Box) -> None:
        """Draws the progress of as many quests as fit."""
        for index, quest in enumerate(self.next_goal.quests[: max(int(area.h) // 62, 0)]):
            box = area.row(index * 62, 57)
            ui.panel(box, theme.SLATE, theme.PANEL)
            ui.picture(reward_icon(self._app.content, quest.key), box.inset(4).column(2, 48))
            text_box = box.inset(10, 4).column(50)
            line = draw_payment(ui, self._app, text_box.row(2, 24), quest.reward)
            ui.text(plain_description(self._app.content, quest.key), line, theme.BODY.sized(17))
            ui.bar(text_box.row(31, 14), quest.share, theme.GREEN)
            count = format_progress(quest.have, quest.need)
            ui.text(count, text_box.row(28, 20), theme.HUD, "centre")

    def _draw_unlocks(self, ui: Ui, area: Box) -> None:
        content, more = self._app.content, len(self.unlocks) - MAX_UNLOCKS
        ui.text(tr("Unlocked"), area.row(0, 20), theme.LABEL.coloured(theme.ICE))
        ui.text(f"+{more}" if more > 0 else "", area.row(0, 20), theme.HUD, "right")
        for index, key in enumerate(self.unlocks[:MAX_UNLOCKS]):
            box = Box(area.x + index * 49, area.y + 24, 42, 42)
            with ui.moved(
                alpha=theme.ease_out((self._age - COUNT_UP_SECONDS - index * 0.1) / 0.25)
            ):
                ui.slot(box, reward_icon(content, key), theme.ICE)
            tooltip = partial(Tooltip, unlock_name(content, key), plain_description(content, key))
            ui.focusable(FocusTarget(key, box, tip=tooltip))

    def _share(self, highlight: Highlight) -> None:
        self._app.router.push(ShareCardRoute(highlight, self._from_sharing.extend))
