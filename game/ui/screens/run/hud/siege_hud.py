"""A Siege's part of the HUD: the lantern, scrap, loot, waiting drafts and fast-forward."""

import math
from collections import deque
from collections.abc import Callable, Sequence
from functools import partial

from components.checkpoint import Piece
from components.events import (
    Event,
    GearFound,
    StructureDamaged,
    TollPaid,
    WatchfireChanged,
    WaveEnded,
)
from components.hero import DamageRecord
from game.profile.siege.stars import can_be_earned
from game.run import Run
from game.ui.common.depth_picker import depth_name, depth_text
from game.ui.common.gear import piece_kind, piece_name
from game.ui.context import AppContext
from game.ui.i18n.content_text import RARITY_LABELS
from game.ui.i18n.formatting import format_amount, format_percent_left
from game.ui.i18n.language import tr
from game.ui.input.input_mapper import field_to_page
from game.ui.kit import icons, theme
from game.ui.kit.box import PAGE, Box
from game.ui.kit.focus import FocusTarget, Tooltip
from game.ui.kit.icons import icon_of
from game.ui.kit.text_layout import RichText
from game.ui.kit.widgets import Ui
from game.ui.screens.run.hud.fast_forward import FastForward
from game.ui.screens.run.hud.message import BannerMessage
from game.ui.screens.run.hud.mode_hud import ModeHud
from game.ui.screens.run.hud.star_tracker import draw_star_tracker
from systems.siege.gear_rolls import is_named

LANTERN_BAR = Box(46, 28, 150, 22)
ALARM_SECONDS, TRAIL_SPEED, MAX_HITS = 2.0, 0.12, 8


class SiegeHud(ModeHud):
    extra_height = 44

    def __init__(self, app: AppContext, run: Run) -> None:
        assert run.view.siege and run.view.lantern
        super().__init__(app, run)
        self._fast_forward = FastForward()
        self._siege, self._lantern = run.view.siege, run.view.lantern
        self._scrap, self._trail, self._alarm = self._siege.scrap, 0.0, 0.0
        self._depth_text = depth_text(app.content, run.config.depth, run.config.difficulty)
        self.hits: deque[DamageRecord] = deque(maxlen=MAX_HITS)
        """The latest hits on the lantern."""

    @property
    def lantern_out(self) -> bool:
        return self._lantern.current <= 0

    @property
    def speed(self) -> int:
        return self._fast_forward.speed

    def wave_number(self) -> int:
        """Between waves, the number of the next."""
        fighting = self._siege.phase == "fight"
        return super().wave_number() if fighting else self._view.waves.number + 1

    def last_hits(self) -> list[DamageRecord]:
        return list(self.hits) if self.lantern_out else super().last_hits()

    def loot_found(self) -> Sequence[Piece]:
        return self._siege.loot

    def banner_for(self, event: Event) -> BannerMessage | None:
        if isinstance(event, WaveEnded):
            return BannerMessage(tr("Wave {wave} is held", wave=event.number), theme.LIME)
        content = self._app.content
        if isinstance(event, GearFound) and is_named(content, piece := event.piece):
            name, kind = piece_name(content, piece), piece_kind(content, piece)
            icon = icon_of(content.gear[piece.gear])
            return BannerMessage(name, theme.GOLD, kind, icon, urgent=True, grand=True)
        return None

    def note_for(self, event: Event) -> BannerMessage | None:
        content = self._app.content
        match event:
            case GearFound(piece):
                text = f"{piece_name(content, piece)}  ·  {tr(RARITY_LABELS[piece.rarity])}"
                icon = icon_of(content.gear[piece.gear])
                _, main, light = theme.RARITY[piece.rarity]
                return BannerMessage(text, theme.mix(main, light, 0.5), icon=icon)
            case TollPaid(scrap):
                text = tr("The toll pays {scrap} scrap", scrap=format_amount(scrap))
                return BannerMessage(text, theme.ICE, icon=icons.SCRAP)
            case WatchfireChanged(lit=False):
                return BannerMessage(tr("A watchfire is out"), theme.ORANGE, icon=icons.DARK)
            case StructureDamaged(lantern=False, fell=True):
                return BannerMessage(tr("A tower is wrecked"), theme.ORANGE, icon=icons.WRECK)
        return None

    def draw_controls(self, ui: Ui, command: Callable[[str], object]) -> None:
        self._fast_forward.draw(ui)

    def command(self, name: str) -> bool:
        if name == "hurry":
            self._fast_forward.next_speed()
        return name == "hurry"

    def on_events(self, events: list[Event]) -> None:
        self._fast_forward.on_events(events, self._run.tick)
        for event in events:
            if isinstance(event, StructureDamaged) and event.lantern:
                self._alarm = ALARM_SECONDS
                self.hits.append(DamageRecord(self._run.tick, event.source, event.damage))

    def update(self, seconds: float) -> None:
        self._alarm -= seconds
        self._trail = max(self._trail - seconds * TRAIL_SPEED, self._lantern.share)
        self._scrap += (int(self._siege.scrap) - self._scrap) * min(seconds * 14, 1)

    def draw(self, ui: Ui) -> None:
        self._mark_bombards(ui)
        self.draw_wave_and_clock(ui, 208)
        if can_be_earned(self._app.content, self._run.config.mode):
            draw_star_tracker(ui, self._view)
        share, alarmed = self._lantern.share, self._alarm > 0 and not self.lantern_out
        if alarmed:
            self._draw_alarm(ui)
        ui.bar(
            LANTERN_BAR,
            share,
            theme.DANGER if alarmed or share < 0.3 else theme.ORANGE,
            self._trail,
        )
        ui.text(tr("LANTERN"), LANTERN_BAR.inset(7, 0), theme.HUD)
        ui.text(format_percent_left(share), LANTERN_BAR.inset(7, 0), theme.HUD, "right")
        loot, drafts = len(self._siege.loot), self._run.view.drafts_waiting()
        counters: list[tuple[str, float, theme.Colour, str, RichText]] = [
            (
                icons.SCRAP,
                self._scrap,
                theme.ICE,
                tr("Scrap"),
                tr("Kills pay it, and towers cost it."),
            ),
            (icons.LOOT, loot, theme.CREAM, tr("Loot"), tr("A win or a retreat keeps all of it.")),
        ]
        if depth := self._run.config.depth:
            counters.insert(
                0, (icons.DEPTH, depth, theme.PINK, depth_name(depth), self._depth_text)
            )
        if drafts:
            counters += [
                (icons.BOOK, drafts, theme.LIME, tr("Drafts"), tr("They wait for the pause."))
            ]
        x = 8
        for icon, count, colour, name, text in counters:
            box = Box(x, 66, 56 + 16 * len(value := format_amount(count)), 38)
            ui.panel(box, theme.SLATE, theme.INK, 0.88)
            ui.picture(icon, box.column(4, 36))
            ui.text(value, box.column(42), theme.HUD_LARGE.coloured(colour))
            ui.focus.add(FocusTarget(icon, box, tip=partial(Tooltip, name, text), mouse_only=True))
            x += int(box.w) + 8

    def _mark_bombards(self, ui: Ui) -> None:
        """They stand at the field's edge, where they are easily missed."""
        for place in self._view.bombarding():
            x, y = field_to_page(*place)
            x, y = min(x, PAGE.w - 56), y - 48 + round(3 * math.sin(ui.time * 5))
            with ui.see_through(Box.around(x, y, 100, 24), 12):
                ui.tag(x, y, tr("Break it!"), theme.ORANGE)

    def _draw_alarm(self, ui: Ui) -> None:
        beat = 0.75 + 0.25 * math.sin(ui.time * 10) * self._app.settings.flashes
        with ui.moved(alpha=min(self._alarm / 0.3, 1)):
            ui.shape("glow", LANTERN_BAR.inset(-90, -50), theme.DANGER, beat, light=True)
            box = Box.around(640, 190, 420, 40)
            with ui.see_through(box, 6):
                ui.panel(box, theme.mix(theme.WINE, theme.DANGER, beat), theme.WINE, 0.9)
                ui.picture(icons.LANTERN, box.column(8, 36))
                style = theme.HEADING.coloured(theme.WHITE)
                ui.text(tr("The lantern is under attack!"), box.inset(44, 0), style, "centre")
