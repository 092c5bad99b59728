"""The results screen: how a run went, and what ended it."""

from collections.abc import Mapping

from components.units import TICKS_PER_SECOND
from data.schema.fields import Entry
from game.ui.common.card_icons import draw_card_grid
from game.ui.common.heat import heat_text
from game.ui.common.relic_icons import with_relics
from game.ui.common.result_text import outcome_heading, place_name
from game.ui.common.rewards.cosmetics import hero_sprite
from game.ui.common.speech import draw_speech
from game.ui.context import AppContext
from game.ui.i18n.content_text import description_text, entry_of
from game.ui.i18n.formatting import format_amount, format_ticks
from game.ui.i18n.language import tr
from game.ui.kit import icons, theme
from game.ui.kit.box import Box
from game.ui.kit.focus import Callback
from game.ui.kit.icons import icon_of
from game.ui.kit.widgets import Ui
from game.ui.routes.menus import HoldRoute
from game.ui.routes.run import ResultsRoute
from game.ui.screen import Screen
from game.ui.screens.results import party_results
from game.ui.screens.results.loss_advice import loss_advice
from game.ui.screens.results.rewards_panel import RewardsPanel

ROW_HEIGHT = 40
MORNING_DIM = 0.2
REMARK = Box(24, 22, 300, 74)


class ResultsScreen(Screen):
    delays_input = True

    def __init__(self, app: AppContext, route: ResultsRoute) -> None:
        super().__init__(app)
        self._route, self.result, self.shown_run = route, route.result, route.run
        self._hits, self.warning_text = route.last_hits, route.warning
        view = route.run.view if route.run else None
        self._in_morning = bool(view and view.ends_in_dawn())
        if self._in_morning:
            self.dim_alpha, self.fades_in = MORNING_DIM, False
        lost = self._hits and self.result.outcome == "lost"
        self._advice = loss_advice(app.content, view) if view and view.stage and lost else None
        summary = route.summary
        self.rewards = RewardsPanel(app, summary, route.toggle_assist) if summary else None
        self._detailed = summary is None
        self._hold_has_news = summary is not None and (
            any(notice.key.startswith("resident.") for notice in summary.notices)
            or any(status.can_restore for status in app.profile.hold.buildings())
        )
        self._remark = app.profile.talk().line("run") if summary and summary.record else None
        self._of_party = len(self.result.party) > 1

    def update(self, seconds: float) -> None:
        if self.rewards:
            self.rewards.update(seconds)

    def resume(self) -> None:
        if self.rewards:
            self.rewards.add_late_rewards()

    def command(self, name: str) -> bool:
        """The key that plays again from the offer of a revive does so here too."""
        if name == "reroll" and self._route.play_again:
            self._route.play_again()
            return True
        return super().command(name)

    def draw(self, ui: Ui) -> None:
        result, content = self.result, self.content
        details = [
            tr("A party of {count}", count=len(result.party))
            if self._of_party
            else entry_of(content, f"hero.{result.hero}").name,
            place_name(content, result),
            entry_of(content, f"difficulty.{result.difficulty}").name,
            *([heat_text(result.heat)] if result.heat else []),
            tr("Seed {seed}", seed=result.seed),
        ]
        if self._in_morning:
            ui.shape("glow", Box.around(640, 64, 1400, 260), theme.INK, 1)
        title, colour = outcome_heading(result)
        ui.heading(title, "  ·  ".join(details), colour, y=42)
        self._draw_buttons(ui)
        ui.text(
            self.warning_text, Box(24, 652, 970, 58), theme.BODY.coloured(theme.ORANGE), wrap=True
        )
        self._draw_summary(ui, Box(24, 112, 420, 262))
        self._draw_lower_panel(ui, Box(24, 386, 420, 256))
        if self.rewards and not self._detailed:
            self.rewards.draw(ui, Box(456, 112, 800, 530))
        elif self._of_party:
            party_results.draw_hero_columns(
                ui, self.app, Box(456, 112, 800, 530), result, self._route.names
            )
        else:
            self._draw_damage(ui)
        if self._remark:
            draw_speech(ui, self.app, REMARK, self._remark)
        if self._route.draw_corners:
            self._route.draw_corners(ui)

    def _last_number(self, progress: float) -> tuple[str, str]:
        """The label and value of the summary's last line."""
        return tr("Gold"), format_amount(self.result.gold_earned * progress)

    def _extra_buttons(self) -> list[tuple[str, Callback | None, str]]:
        """Each one's label, action and focus name."""
        return []

    def _hold_button(self) -> list[tuple[str, Callback | None, str]]:
        """A short cut, for when the run has freed someone or paid for a step."""
        return [(tr("The Hold"), self._visit_hold, "")] if self._hold_has_news else []

    def _visit_hold(self) -> None:
        self.app.to_title()
        self.app.router.push(HoldRoute())

    def _draw_lower_panel(self, ui: Ui, box: Box) -> None:
        if self._of_party:
            area = ui.section(box, tr("Who did what"))
            party_results.draw_shares(ui, self.app, area, self.result, self._route.names)
        elif self._advice and not self._detailed:
            area = ui.section(box, tr("What wore you down"))
            self._draw_totals(ui, area.row(0, 120), self.result.damage_taken, theme.BLOOD)
            ui.picture(icon_of(self._advice), area.row(128, 64).column(0, 36))
            advice = description_text(self.content, self._advice)
            style = theme.SMALL.coloured(theme.CREAM)
            ui.text(advice, area.row(126, 70).column(46), style, wrap=True)
        elif self._hits and not self._detailed:
            self._draw_last_hits(ui, ui.section(box, tr("The last blows")))
        else:
            held = with_relics(self.result.build, self.result.relics)
            held |= {f"pact.{name}": rank for name, rank in self.result.pacts.items()}
            draw_card_grid(ui, self.content, ui.section(box, tr("Your build")), held)

    def _draw_buttons(self, ui: Ui) -> None:
        again = tr("Play again")
        page = tr("Rewards") if self._detailed else tr("Damage and build")
        offered = (
            (again, self._route.play_again, again),
            (page, self._toggle_details if self.rewards else None, "page"),
            *(self._extra_buttons() or self._hold_button()),
            (tr("Watch the replay"), self._route.watch_replay, ""),
        )
        buttons = [button for button in offered if button[1]]
        row = Box(1016, 658, 240, 46) if self.warning_text else Box(0, 658, 1280, 46)
        width = min(row.w, 280, 1260 // (len(buttons) + 1) - 20)
        *cells, last = row.spread(len(buttons) + 1, width, 20)
        for box, (label, press, name) in zip(cells, buttons, strict=True):
            main = name == again
            confirms = main and self.focus.name == again
            ui.button(box, label, press, main=main, name=name, confirms=confirms)
        ui.button(last, tr("Main menu"), self.app.to_title, "back")

    def _toggle_details(self) -> None:
        self._detailed = not self._detailed

    def _draw_damage(self, ui: Ui) -> None:
        result = self.result
        dealt = ui.section(Box(456, 112, 394, 530), tr("Damage dealt"))
        self._draw_totals(ui, dealt, result.damage_dealt, theme.ORANGE)
        taken = ui.section(Box(862, 112, 394, 262 if self._hits else 530), tr("Damage taken"))
        self._draw_totals(ui, taken, result.damage_taken, theme.BLOOD)
        if self._hits:
            self._draw_last_hits(ui, ui.section(Box(862, 386, 394, 256), tr("The last blows")))

    def _draw_summary(self, ui: Ui, box: Box) -> None:
        result = self.result
        ui.panel(box, theme.SLATE, theme.NIGHT, 0.96)
        portrait = Box(box.x + 4, box.y + 4, 170, box.h - 8)
        ui.shape("glow", portrait.inset(-10, 20), outcome_heading(result)[1], 0.5, light=True)
        if self._of_party:
            party_results.draw_portraits(ui, self.app, portrait, result)
        else:
            ui.picture(hero_sprite(self.app, result.hero), portrait.inset(18))
        progress = theme.ease_out(self.age / 0.7)
        numbers = [
            (tr("Wave"), str(result.wave)),
            (tr("Time"), format_ticks(result.ticks)),
            (tr("Level"), str(result.level)),
            (tr("Kills"), format_amount(result.kills * progress)),
            self._last_number(progress),
        ]
        for index, (name, value) in enumerate(numbers):
            line = Box(box.x + 180, box.y + 18 + index * 46, 220, 42)
            ui.text(name, line, theme.BODY.coloured(theme.MIST))
            ui.text(
                value,
                line,
                theme.HUD_LARGE.coloured(theme.GOLD if index == 0 else theme.WHITE),
                "right",
            )
            ui.rect(line.row(43, 2 if index < 4 else 0), theme.PANEL)

    def _draw_totals(
        self, ui: Ui, area: Box, totals: Mapping[str, float], colour: theme.Colour
    ) -> None:
        if not totals:
            ui.text(tr("None"), area.row(0, ROW_HEIGHT), theme.SMALL)
        most = max(totals.values(), default=0) or 1
        for index, (key, total) in enumerate(list(totals.items())[: int(area.h + 4) // ROW_HEIGHT]):
            line = self._draw_source(ui, area.row(index * ROW_HEIGHT, 36), key)
            ui.text(format_amount(total), line.row(0, 22), theme.HUD, "right")
            ui.bar(line.row(24, 10), total / most * theme.ease_out(self.age / 0.7), colour)

    def _draw_last_hits(self, ui: Ui, area: Box) -> None:
        for index, hit in enumerate(self._hits[::-1][: int(area.h + 8) // ROW_HEIGHT]):
            line = self._draw_source(ui, area.row(index * ROW_HEIGHT, 36), hit.source)
            ago = (self._hits[-1].tick - hit.tick) / TICKS_PER_SECOND
            when = (
                tr("{seconds} s earlier", seconds=f"{ago:.1f}") if index else tr("The killing blow")
            )
            ui.text(
                when,
                line.row(20, 16),
                theme.SMALL.sized(14).coloured(theme.MIST if index else theme.DANGER),
            )
            ui.text(
                f"-{format_amount(hit.damage)}",
                line,
                theme.HUD_LARGE.coloured(theme.DANGER),
                "right",
            )

    def _draw_source(self, ui: Ui, row: Box, key: str) -> Box:
        entry = entry_of(self.content, key)
        if key.startswith("stage."):
            entry = Entry(name=tr("The lantern's flare"), icon=icons.FLARE)
        ui.picture(icon_of(entry), row.column(0, 36))
        line = row.column(46)
        ui.text(entry.name, line.row(0, 22).column(0, line.w - 80), theme.BODY.sized(17))
        return line
