"""How a run went, and what ended it."""

from collections.abc import Callable, Mapping, Sequence

from components.checkpoint import Piece
from components.run import DamageRecord
from components.units import TICKS_PER_SECOND
from game.result import Result, SiegeResult
from game.ui.app import App
from game.ui.common.card_icons import held_grid
from game.ui.common.loot_list import draw_haul
from game.ui.common.rewards.cosmetics import hero_sprite
from game.ui.i18n.content_text import entry_of
from game.ui.i18n.formatting import format_amount, format_percent_left, format_ticks
from game.ui.i18n.language import phrase, tr
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.focus import Callback
from game.ui.kit.icons import icon_of
from game.ui.kit.widgets import Ui
from game.ui.screen import Screen
from game.ui.screens.armoury.armoury import ArmouryScreen
from game.ui.screens.results.rewards_panel import RewardsPanel

HEADINGS = {
    "won": (phrase("Dawn breaks"), theme.GOLD),
    "lost": (phrase("The lantern goes out"), theme.DANGER),
    "retreated": (phrase("You fall back"), theme.SKY),
    "stopped": (phrase("The watch ends"), theme.SILVER),
}
ROW = 40


class ResultsScreen(Screen):
    guarded = True

    def __init__(
        self,
        app: App,
        result: Result,
        blows: Sequence[DamageRecord] = (),
        again: Callback | None = None,
        watch: Callback | None = None,
        remark: str = "",
        spoils: RewardsPanel | None = None,
        found: Sequence[Piece] = (),
        aside: Callable[[Ui], None] | None = None,
    ) -> None:
        """`found` is all of a Siege's loot, of which the result holds only what is kept."""
        super().__init__(app)
        self._found, self._aside = found, aside
        self.result, self.remark = result, remark
        self._blows = blows
        self._again, self._watch = again, watch
        self.spoils, self._detailed = spoils, spoils is None

    def update(self, seconds: float) -> None:
        if self.spoils:
            self.spoils.update(seconds)

    def resume(self) -> None:
        if self.spoils:
            self.spoils.catch_up()

    def draw(self, ui: Ui) -> None:
        result, content = self.result, self.content
        title, colour = HEADINGS[result.outcome]
        siege, place = result.siege, f"mode.{result.mode}"
        if siege:
            place = f"map.{siege.map}"
            title = (
                phrase("You have fallen") if result.outcome == "lost" and siege.lantern else title
            )
        keys = f"hero.{result.hero}", place, f"difficulty.{result.difficulty}"
        names = [
            *(entry_of(content, key).name for key in keys),
            tr("Seed {seed}", seed=result.seed),
        ]
        ui.heading(tr(title), "  ·  ".join(names), colour, y=42)
        self._draw_buttons(ui)
        ui.text(self.remark, Box(24, 652, 970, 58), theme.BODY.coloured(theme.ORANGE), wrap=True)

        self._summary(ui, Box(24, 112, 420, 262))
        below = Box(24, 386, 420, 256)
        if siege and not (self._detailed and self.spoils):
            self._loot(ui, below, siege)
        elif self._blows and not self._detailed:
            self._last_blows(ui, ui.section(below, tr("The last blows")))
        else:
            held_grid(ui, content, ui.section(below, tr("Your build")), result.build)
        if self.spoils and not self._detailed:
            self.spoils.draw(ui, Box(456, 112, 800, 530))
        else:
            self._damage(ui)
        if self._aside:
            self._aside(ui)

    def _draw_buttons(self, ui: Ui) -> None:
        again = tr("Play again")
        page = tr("Rewards") if self._detailed else tr("Damage and build")
        offered = (
            (again, self._again, again),
            (page, self._turn if self.spoils else None, "page"),
            (tr("Armoury"), self._arm if self.result.siege and self.spoils else None, ""),
            (tr("Watch the replay"), self._watch, ""),
        )
        buttons = [button for button in offered if button[1]]
        row = Box(1016, 658, 240, 46) if self.remark else Box(0, 658, 1280, 46)
        width = min(row.w, 280 if len(buttons) < 4 else 230)
        *places, last = row.spread(len(buttons) + 1, width, 20)
        for box, (label, press, name) in zip(places, buttons, strict=True):
            main = name == again
            confirms = main and self.focus.name == again
            ui.button(box, label, press, main=main, name=name, confirms=confirms)
        ui.button(last, tr("Main menu"), self.app.to_title, "back")

    def _turn(self) -> None:
        self._detailed = not self._detailed

    def _arm(self) -> None:
        self.app.push(ArmouryScreen(self.app))

    def _loot(self, ui: Ui, box: Box, siege: SiegeResult) -> None:
        room = ui.section(box, tr("Loot"))
        kept = tr("Kept {kept} of {found}", kept=len(siege.loot), found=siege.found)
        style = theme.LABEL.sized(17).coloured(
            theme.ORANGE if len(siege.loot) < siege.found else theme.LIME
        )
        ui.text(kept if siege.found else "", room.row(-42, 28), style, "right")
        draw_haul(ui, self.app, room, self._found or siege.loot, siege.loot, "loot", self.age)

    def _damage(self, ui: Ui) -> None:
        result = self.result
        dealt = ui.section(Box(456, 112, 394, 530), tr("Damage dealt"))
        self._totals(ui, dealt, result.damage_dealt, theme.ORANGE)
        taken = ui.section(Box(862, 112, 394, 262 if self._blows else 530), tr("Damage taken"))
        self._totals(ui, taken, result.damage_taken, theme.BLOOD)
        if self._blows:
            self._last_blows(ui, ui.section(Box(862, 386, 394, 256), tr("The last blows")))

    def _summary(self, ui: Ui, box: Box) -> None:
        result = self.result
        ui.panel(box, theme.SLATE, theme.NIGHT, 0.96)
        stand = Box(box.x + 4, box.y + 4, 170, box.h - 8)
        ui.shape("glow", stand.inset(-10, 20), HEADINGS[result.outcome][1], 0.5, light=True)
        ui.picture(hero_sprite(self.app, result.hero), stand.inset(18))
        if result.siege and self._blows:
            name = entry_of(self.content, self._blows[-1].source).name
            cause = (
                phrase("Slain by {name}.") if result.siege.lantern else phrase("Put out by {name}.")
            )
            style = theme.LABEL.coloured(theme.DANGER)
            ui.text(
                tr(cause, name=name), stand.inset(6, 0).row(204, 46), style, "centre", wrap=True
            )
        grown = theme.ease_out(self.age / 0.7)
        figures = [
            (tr("Wave"), str(result.wave)),
            (tr("Time"), format_ticks(result.ticks)),
            (tr("Level"), str(result.level)),
            (tr("Kills"), format_amount(result.kills * grown)),
            (tr("Gold"), format_amount(result.gold_earned * grown)),
        ]
        if result.siege:
            figures[-1] = tr("Lantern"), format_percent_left(result.siege.lantern)
        for index, (name, value) in enumerate(figures):
            line = Box(box.x + 180, box.y + 18 + index * 46, 220, 42)
            ui.text(name, line, theme.BODY.coloured(theme.MIST))
            ui.text(
                value,
                line,
                theme.HUD_LARGE.coloured(theme.GOLD if index == 0 else theme.WHITE),
                "right",
            )
            ui.rect(line.row(43, 2 if index < 4 else 0), theme.PANEL)

    def _totals(self, ui: Ui, room: Box, totals: Mapping[str, float], colour: theme.Colour) -> None:
        if not totals:
            ui.text(tr("None"), room.row(0, ROW), theme.SMALL)
        most = max(totals.values(), default=0) or 1
        for index, (key, total) in enumerate(list(totals.items())[: int(room.h + 4) // ROW]):
            line = self._source(ui, room.row(index * ROW, 36), key)
            ui.text(format_amount(total), line.row(0, 22), theme.HUD, "right")
            ui.bar(line.row(24, 10), total / most * theme.ease_out(self.age / 0.7), colour)

    def _last_blows(self, ui: Ui, room: Box) -> None:
        for index, blow in enumerate(self._blows[::-1][: int(room.h + 8) // ROW]):
            line = self._source(ui, room.row(index * ROW, 36), blow.source)
            ago = (self._blows[-1].tick - blow.tick) / TICKS_PER_SECOND
            when = (
                tr("{seconds} s earlier", seconds=f"{ago:.1f}") if index else tr("The killing blow")
            )
            ui.text(
                when,
                line.row(20, 16),
                theme.SMALL.sized(14).coloured(theme.MIST if index else theme.DANGER),
            )
            ui.text(
                f"-{format_amount(blow.damage)}",
                line,
                theme.HUD_LARGE.coloured(theme.DANGER),
                "right",
            )

    def _source(self, ui: Ui, row: Box, key: str) -> Box:
        entry = entry_of(self.content, key)
        ui.picture(icon_of(entry), row.column(0, 36))
        line = row.column(46)
        ui.text(entry.name, line.row(0, 22).column(0, line.w - 80), theme.BODY.sized(17))
        return line
