"""Choosing a hero, and the terms of the run."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from components.config import RunConfig
from data.schema.creatures import Hero
from data.schema.night import Difficulty, Mode
from game.configs import is_ranked, make_config
from game.ui.app import App
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.focus import Target
from game.ui.kit.widgets import Ui
from game.ui.language import tr
from game.ui.menus.portrait import kit, portrait
from game.ui.play.battle import start_run
from game.ui.screen import Screen
from game.ui.wording import described

TILES = 9


def in_order(entries: Mapping[str, Hero | Mode | Difficulty]) -> list[str]:
    return sorted(entries, key=lambda name: entries[name].order)


class Heroes(Screen):
    """`custom` holds the config fields that a custom run has fixed."""

    def __init__(self, app: App, custom: Mapping[str, Any] | None = None) -> None:
        super().__init__(app)
        self._custom, self.terms = custom or {}, app.terms
        content = self.content
        modes = {name: mode for name, mode in content.mode.items() if mode.daily_mutators is None}
        self._options = {
            "hero": in_order(content.hero),
            "mode": in_order(modes or content.mode),
            "difficulty": in_order(content.difficulty),
        }
        for kind, options in self._options.items():
            if self.terms.get(kind) not in options:
                default = getattr(content.rules.defaults, kind)
                self.terms[kind] = default if default in options else options[0]
        self.focus.name = "hero"
        self._turn("hero", 0)

    def config(self) -> RunConfig:
        fields = self.terms | {"adaptive": self.app.settings.adaptive_difficulty}
        fields |= {"ranked": self._rankable and self.terms.get("ranked"), **self._custom}
        return make_config(self.app.original, **fields)

    def draw(self, ui: Ui) -> None:
        ui.heading(tr("Choose your hero"), y=42)
        names, chosen = self._options["hero"], self.terms["hero"]
        first = min(max(names.index(chosen) - TILES // 2, 0), max(len(names) - TILES, 0))
        shown = names[first : first + TILES]
        for box, name in zip(Box(0, 86, 1280, 108).spread(len(shown), 124, 12), shown, strict=True):
            self._tile(ui, box, name)
        portrait(ui, self.content, chosen, Box(40, 208, 340, 434))
        kit(ui, self.content, chosen, Box(392, 208, 456, 434))
        self._draw_terms(ui, ui.section(Box(860, 208, 380, 434), tr("The run")))
        begin = Box(940, 654, 300, 50)
        ui.button(begin, tr("Begin"), self._begin, main=True)
        if self.focus.name == "hero":
            ui.keycap(begin.x + 12, begin.cy, "confirm", anchor=0)
        self.back_button(ui)

    def _tile(self, ui: Ui, box: Box, name: str) -> None:
        hero, chosen = self.content.hero[name], name == self.terms["hero"]
        target = Target(f"hero {name}", box, partial(self.terms.update, hero=name), mouse_only=True)
        if chosen:
            target = Target("hero", box, self._begin, partial(self._turn, "hero"))
        if chosen:
            ui.shape("glow", box.inset(-50), theme.ORANGE, 0.6, light=True)
        ui.panel(box, theme.GOLD if chosen else theme.SLATE, theme.WOOD if chosen else theme.PANEL)
        if ui.focus.add(target):
            ui.ring(box)
        ui.picture(hero.sprite or "", box.row(8, 70), theme.WHITE if chosen else theme.SILVER)
        style = theme.HEADING.sized(18).inked(theme.GOLD if chosen else theme.SILVER)
        ui.text(hero.name, box.inset(4, 0).row(80, 24), style, "centre")

    def _draw_terms(self, ui: Ui, room: Box) -> None:
        content, terms = self.content, self.terms
        for top, kind, label in ((0, "mode", tr("Mode")), (116, "difficulty", tr("Difficulty"))):
            entry = content.entry(f"{kind}.{terms[kind]}")
            ui.stepper(room.row(top, 40), label, entry.name, partial(self._turn, kind), split=0.36)
            words = room.inset(6, 0).row(top + 48, 64)
            ui.text(described(content, entry), words, theme.SMALL, wrap=True)
        tip = tr("Stand still on the left. Drops come to you, and the dash becomes a parry.")
        ui.switch(
            room.row(232, 40),
            tr("Anchored stance"),
            bool(terms.get("anchored")),
            partial(self._flip, "anchored"),
            tip,
        )
        if self._rankable:
            tip = tr(
                "Everyone starts equal: no adaptive difficulty, no level scaling and no revive."
            )
            ui.switch(
                room.row(280, 40),
                tr("Ranked"),
                bool(terms.get("ranked")),
                partial(self._flip, "ranked"),
                tip,
            )
        else:
            why = tr("Ranked runs use the usual mode and difficulty, full speed and no packs.")
            ui.text(
                tr("A custom run is not ranked.") if self._custom else why,
                room.inset(6, 0).row(280, 80),
                theme.SMALL,
                wrap=True,
            )

    def _flip(self, term: str) -> None:
        self.terms[term] = not self.terms.get(term)

    def _turn(self, kind: str, step: int) -> None:
        options = self._options[kind]
        self.terms[kind] = options[(options.index(self.terms[kind]) + step) % len(options)]
        trial = make_config(self.app.original, **self.terms | {"ranked": True, **self._custom})
        self._rankable = is_ranked(self.app.original, trial) and self.app.settings.game_speed == 1

    def _begin(self) -> None:
        start_run(self.app, self.config)
