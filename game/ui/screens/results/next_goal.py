"""The results' right column: the next unlock, the chest or the assist, and the run's rating."""

import math
from functools import partial

from game.profile import RunSummary
from game.ui.common.rewards.ads import show_ad
from game.ui.common.rewards.next_unlock import next_unlock_text
from game.ui.common.rewards.text import reward_icon, unlock_name
from game.ui.context import AppContext
from game.ui.i18n.formatting import format_amount, format_countdown, format_progress
from game.ui.i18n.language import phrase, tr
from game.ui.kit import icons, theme
from game.ui.kit.box import Box
from game.ui.kit.focus import Callback, FocusTarget
from game.ui.kit.widgets import Ui

RATING_LABELS = {"power": phrase("Power"), "frustration": phrase("Frustration")}
MAX_RATING = 10


class NextGoalPanel:
    def __init__(self, app: AppContext, summary: RunSummary, assist: Callback | None) -> None:
        assert summary.record
        self._app, self._record, self._assist = app, summary.record, assist
        self._next_unlock, self.quests = summary.nearest, app.profile.goals.quests()
        self._chest = max(app.profile.collection.chests, default=None) if summary.chest else None
        self._build = app.profile.runs.suggested_build(summary.record.result.hero)
        self.rating: dict[str, int] = {}
        if self._chest and app.profile.ads.available():
            app.profile.ads.offered("chest")

    def draw(self, ui: Ui, box: Box, progress: float) -> None:
        extra = self._draw_chest if self._chest else self._draw_assist if self._assist else None
        self._draw_nearest(ui, box.row(0, 196 if extra else 388), progress)
        if extra:
            extra(ui, box.row(208, 180))
        area = ui.section(box.row(400, 130), tr("How did it feel?"))
        for index, (name, label) in enumerate(RATING_LABELS.items()):
            self._draw_rating(ui, area.row(index * 34, 30), name, tr(label))

    def _draw_nearest(self, ui: Ui, box: Box, progress: float) -> None:
        content, area = self._app.content, ui.section(box, tr("Next unlock"))
        if not (unlock := self._next_unlock):
            ui.text(tr("Everything is unlocked."), area, theme.BODY, "centre", wrap=True)
            return
        tall = area.h > 200
        art = area.row(0, 190) if tall else Box(area.x, area.y, 64, 64)
        ui.rect(art, theme.mix(theme.NAVY, theme.INK, 0.6))
        ui.shape("glow", art, theme.SKY, 0.6, light=True)
        ui.rays(art, theme.SKY, 0.3, ui.time * 0.1)
        ui.picture(reward_icon(content, unlock.key), art.inset(30 if tall else 4))
        name = area.row(198, 34) if tall else area.row(0, 64).column(74)
        ui.text(
            unlock_name(content, unlock.key),
            name,
            theme.HEADING,
            "centre" if tall else "left",
            not tall,
        )
        ready = unlock.goal is None and unlock.share >= 1
        text = next_unlock_text(content, unlock)
        style = theme.BODY.sized(17).coloured(theme.LIME if ready else theme.SILVER)
        above = 84 if tall else 66
        ui.text(text, area.row(area.h - above, above - 26), style, "centre", wrap=True)
        bar = area.row(area.h - 24, 22)
        ui.bar(bar, unlock.share * progress, theme.GREEN if ready else theme.BLUE)
        ui.text(format_progress(unlock.have * progress, unlock.need), bar, theme.HUD, "centre")

    def _draw_chest(self, ui: Ui, box: Box) -> None:
        profile, area = self._app.profile, ui.section(box, tr("A chest of gems"))
        art, chests = Box(area.x, area.y, 76, 64), profile.collection.chests
        ui.shape(
            "glow", art.inset(-24), theme.VIOLET, 0.7 + 0.2 * math.sin(ui.time * 3), light=True
        )
        ui.picture(icons.GEM_CHEST, art)
        text = tr("Opened!")
        if self._chest and self._chest in chests:
            left = format_countdown(self._chest - profile.now)
            gems = format_amount(self._app.content.progress.gems.chest)
            text = tr("{gems} gems. It opens in {time}.", gems=gems, time=left)
            if profile.ads.available():
                watch = partial(show_ad, self._app, "chest")
                ui.button(area.row(74, 40), tr("Open it now"), watch, note=tr("Watch a spot"))
        ui.text(text, area.row(0, 64).column(88), theme.BODY.sized(17), wrap=True)

    def _draw_assist(self, ui: Ui, box: Box) -> None:
        area, on = ui.section(box, tr("A helping hand")), self._record.config.assist
        text = tr("The assist makes the night gentler.")
        if self._build and not on:
            build = self._app.content.build[self._build].name
            text = tr("Gentler monsters, and more cards for a build: {name}.", name=build)
        ui.text(text, area.row(0, 68), theme.BODY.sized(17), wrap=True)
        label = tr("Play without the assist") if on else tr("Play with the assist")
        ui.button(area.row(74, 40), label, self._assist, name="assist")

    def _draw_rating(self, ui: Ui, line: Box, name: str, label: str) -> None:
        score = self.rating.get(name, 0)
        rise = partial(self._rate, name, score % MAX_RATING + 1)
        if ui.focus.add(FocusTarget(name, line, rise, lambda step: self._rate(name, score + step))):
            ui.panel(line.inset(-6, 0), theme.GOLD)
        ui.text(label, line.column(0, 88), theme.SMALL.coloured(theme.SILVER))
        colour = theme.GOLD if name == "power" else theme.DANGER
        for index in range(MAX_RATING):
            cell = line.column(90 + index * 17, 17)
            full = index < score
            ui.gem(cell.cx, cell.cy, 13, *((colour,) if full else (theme.STEEL, theme.INK)))
            ui.focus.add(
                FocusTarget(name, cell, partial(self._rate, name, index + 1), mouse_only=True)
            )
        ui.text(str(score or ""), line.column(-24), theme.HUD, "right")

    def _rate(self, name: str, score: int) -> None:
        self.rating[name] = min(max(score, 1), MAX_RATING)
        self._app.profile.history.rate(self._record, **self.rating)
