"""The results' look ahead: the nearest unlock, the chest or the assist, and how the run felt."""

import math
from functools import partial

from game.profile import RunSummary
from game.ui.common.rewards.ads import watch_spot
from game.ui.common.rewards.text import picture_of, prize
from game.ui.context import AppContext
from game.ui.i18n.content_text import goal_text
from game.ui.i18n.formatting import format_amount, format_countdown, format_progress
from game.ui.i18n.language import phrase, tr
from game.ui.kit import icons, theme
from game.ui.kit.box import Box
from game.ui.kit.focus import Callback, FocusTarget
from game.ui.kit.widgets import Ui

FEELINGS = {"power": phrase("Power"), "frustration": phrase("Frustration")}
TOP_MARK = 10


class NextGoalPanel:
    def __init__(self, app: AppContext, summary: RunSummary, assist: Callback | None) -> None:
        assert summary.record
        self._app, self._record, self._assist = app, summary.record, assist
        self._nearest, self.quests = summary.nearest, app.profile.goals.quests()
        self._chest = max(app.profile.collection.chests, default=None) if summary.chest else None
        self._build = app.profile.runs.suggested_build(summary.record.config.hero)
        self.rating: dict[str, int] = {}
        if self._chest and app.profile.ads.available():
            app.profile.ads.offered("chest")

    def draw(self, ui: Ui, box: Box, grown: float) -> None:
        extra = self._draw_chest if self._chest else self._draw_assist if self._assist else None
        self._draw_nearest(ui, box.row(0, 196 if extra else 388), grown)
        if extra:
            extra(ui, box.row(208, 180))
        room = ui.section(box.row(400, 130), tr("How did it feel?"))
        for index, (name, label) in enumerate(FEELINGS.items()):
            self._draw_marks(ui, room.row(index * 34, 30), name, tr(label))

    def _draw_nearest(self, ui: Ui, box: Box, grown: float) -> None:
        content, room = self._app.content, ui.section(box, tr("Next unlock"))
        if not (way := self._nearest):
            ui.text(tr("Everything is unlocked."), room, theme.BODY, "centre", wrap=True)
            return
        tall = room.h > 200
        art = room.row(0, 190) if tall else Box(room.x, room.y, 64, 64)
        ui.rect(art, theme.mix(theme.NAVY, theme.INK, 0.6))
        ui.shape("glow", art, theme.SKY, 0.6, light=True)
        ui.rays(art, theme.SKY, 0.3, ui.time * 0.1)
        ui.picture(picture_of(content, way.key), art.inset(30 if tall else 4))
        name = room.row(198, 34) if tall else room.row(0, 64).column(74)
        ui.text(
            prize(content, way.key), name, theme.HEADING, "centre" if tall else "left", not tall
        )
        ready = way.goal is None and way.share >= 1
        words = tr("Buy it on the hero screen") if ready else tr("Banked gold")
        words = goal_text(content, way.goal) if way.goal else words
        style = theme.BODY.sized(17).coloured(theme.LIME if ready else theme.SILVER)
        above = 84 if tall else 66
        ui.text(words, room.row(room.h - above, above - 26), style, "centre", wrap=True)
        bar = room.row(room.h - 24, 22)
        ui.bar(bar, way.share * grown, theme.GREEN if ready else theme.BLUE)
        ui.text(format_progress(way.have * grown, way.need), bar, theme.HUD, "centre")

    def _draw_chest(self, ui: Ui, box: Box) -> None:
        profile, room = self._app.profile, ui.section(box, tr("A chest of gems"))
        art, chests = Box(room.x, room.y, 76, 64), profile.collection.chests
        ui.shape("glow", art.inset(-24), theme.VIOLET, 0.7 + 0.2 * math.sin(ui.time * 3), True)
        ui.picture(icons.GEM_CHEST, art)
        words = tr("Opened!")
        if self._chest and self._chest in chests:
            left = format_countdown(self._chest - profile.now)
            gems = format_amount(self._app.content.progress.gems.chest)
            words = tr("{gems} gems. It opens in {time}.", gems=gems, time=left)
            if profile.ads.available():
                watch = partial(watch_spot, self._app, "chest")
                ui.button(room.row(74, 40), tr("Open it now"), watch, note=tr("Watch a spot"))
        ui.text(words, room.row(0, 64).column(88), theme.BODY.sized(17), wrap=True)

    def _draw_assist(self, ui: Ui, box: Box) -> None:
        room, on = ui.section(box, tr("A helping hand")), self._record.config.assist
        words = tr("The assist makes the night gentler.")
        if self._build and not on:
            build = self._app.content.build[self._build].name
            words = tr("Gentler monsters, and more cards for a build: {name}.", name=build)
        ui.text(words, room.row(0, 68), theme.BODY.sized(17), wrap=True)
        label = tr("Play without the assist") if on else tr("Play with the assist")
        ui.button(room.row(74, 40), label, self._assist, name="assist")

    def _draw_marks(self, ui: Ui, line: Box, name: str, label: str) -> None:
        mark = self.rating.get(name, 0)
        rise = partial(self._rate, name, mark % TOP_MARK + 1)
        if ui.focus.add(FocusTarget(name, line, rise, lambda step: self._rate(name, mark + step))):
            ui.panel(line.inset(-6, 0), theme.GOLD)
        ui.text(label, line.column(0, 88), theme.SMALL.coloured(theme.SILVER))
        colour = theme.GOLD if name == "power" else theme.DANGER
        for index in range(TOP_MARK):
            place = line.column(90 + index * 17, 17)
            full = index < mark
            ui.gem(place.cx, place.cy, 13, *((colour,) if full else (theme.STEEL, theme.INK)))
            ui.focus.add(
                FocusTarget(name, place, partial(self._rate, name, index + 1), mouse_only=True)
            )
        ui.text(str(mark or ""), line.column(-24), theme.HUD, "right")

    def _rate(self, name: str, mark: int) -> None:
        self.rating[name] = min(max(mark, 1), TOP_MARK)
        self._app.profile.history.rate(self._record, **self.rating)
