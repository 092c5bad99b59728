"""Immediate-mode widgets. Each call draws one, and registers what pressing it does."""

import math
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from typing import TypeVar

from game.ui.kit import theme
from game.ui.kit.box import BLEED, PAGE, Box
from game.ui.kit.draw_list import DrawList, reused
from game.ui.kit.focus import Callback, Focus, FocusTarget, Tooltip
from game.ui.kit.text_layout import RichText
from game.ui.kit.theme import GOLD, INK, MIST, PANEL, SILVER, SLATE, STEEL, WHITE, Colour, mix

_T = TypeVar("_T")


class Ui(DrawList):
    """A draw list with widgets."""

    focus: Focus
    prompt: Callable[[str], str | None]
    """The key or button of a command, on the device in use."""
    time = 0.0

    @contextmanager
    def for_player(self, focus: Focus, prompt: Callable[[str], str | None]) -> Iterator[None]:
        """Widgets drawn inside the block belong to this focus, and show these keys."""
        before = self.focus, self.prompt
        self.focus, self.prompt = focus, prompt
        try:
            yield
        finally:
            self.focus, self.prompt = before

    def dim(self, alpha: float) -> None:
        self.rect(BLEED, INK, alpha)

    def heading(
        self, title: str, subtitle: RichText = "", colour: Colour = GOLD, y: float = 48
    ) -> None:
        self.shape(
            "glow", Box.around(640, y - 20, 900, 300), mix(colour, theme.EMBER, 0.6), 0.3, True
        )
        half = (
            self.text(title, Box.around(640, y, 800, 60), theme.TITLE.coloured(colour), "centre")
            / 2
        )
        for side in (-1, 1):
            x = 640 + side * (half + 30)
            self.shape("fade_right", Box(x, y - 1, side * 180, 2), mix(colour, theme.EMBER, 0.4))
            self.gem(x, y, 14, colour)
        line = Box.around(640, y + 44, 1100, 26)
        self.text(subtitle, line, theme.BODY.coloured(theme.CREAM).sized(18), "centre")

    def section(self, box: Box, title: str) -> Box:
        """Draws a titled panel, and returns the box inside it."""
        self.panel(box, SLATE, theme.NIGHT, 0.96)
        self.text(title, box.inset(18, 0).row(8, 32), theme.HEADING)
        self.shape("fade_right", box.inset(18, 0).row(42, 2), theme.BRONZE)
        return Box(box.x + 18, box.y + 52, box.w - 36, box.h - 64)

    def gem(
        self, x: float, y: float, size: float, colour: Colour, heart: Colour | None = None
    ) -> None:
        self.shape("diamond", Box.around(x, y, size + 5, size + 5), INK)
        self.shape("diamond", Box.around(x, y, size, size), colour)
        if heart:
            self.shape("diamond", Box.around(x, y, size / 2, size / 2), heart)

    def bar(self, box: Box, share: float, colour: Colour, trail: float = 0) -> None:
        """A progress bar. `trail` is the fraction that it has just fallen from."""
        self._bar(box, share, colour, trail if trail > share else 0)

    @reused
    def _bar(self, box: Box, share: float, colour: Colour, trail: float) -> None:
        self.panel(box, mix(colour, INK, 0.35), mix(colour, INK, 0.82))
        inner = box.inset(3)
        if trail > share:
            self.rect(inner.column(0, inner.w * min(trail, 1)), theme.CREAM)
        full = inner.column(0, inner.w * min(max(share, 0), 1))
        self.rect(full, colour)
        self.rect(full.row(0, 2), mix(colour, WHITE, 0.45))
        self.rect(full.row(full.h - 2, 2), mix(colour, INK, 0.35))

    def tag(self, x: float, y: float, text: str, fill: Colour, anchor: float = 0.5) -> None:
        """A small dark word on a bright plate. `anchor` is 0 to start at `x`, 1 to end there."""
        style = theme.LABEL.coloured(INK).sized(14)
        width = round(self.measure(text, style).width) + 18
        box = Box(x - width * anchor, y - 12, width, 24)
        self.panel(box, fill, fill)
        self.text(text, box, style, "centre")

    def keycap(
        self, x: float, y: float, command: str, size: int = 24, anchor: float = 0.5
    ) -> float:
        """Draws the key that a command is bound to, if any, and returns its width."""
        if not (key := self.prompt(command)):
            return 0
        style = theme.LABEL.coloured(INK).sized(max(round(size * 0.6), 14))
        width = max(size, round(self.measure(key, style).width) + 12)
        self.labelled_keycap(Box(x - width * anchor, y - size / 2, width, size), key, style)
        return width

    def labelled_keycap(self, box: Box, name: str, style: theme.TextStyle) -> None:
        self.panel(box, SILVER, SILVER)
        self.rect(box.inset(2, 0).row(box.h - 4, 4), STEEL)
        self.text(name, box.row(0, box.h - 3), style, "centre")

    def slot(
        self, box: Box, sprite: str | None, edge: Colour = STEEL, tint: Colour = WHITE
    ) -> None:
        self._slot(box, sprite, edge, tint)

    @reused
    def _slot(self, box: Box, sprite: str | None, edge: Colour, tint: Colour) -> None:
        self.panel(box, *((PANEL, INK) if sprite is None else (edge, PANEL)))
        if sprite is not None:
            self.picture(sprite, box.inset(2), tint)

    def ornate_frame(self, box: Box, ramp: theme.ColourRamp) -> None:
        """An ornate border, just inside the box."""
        large = box.w > 100
        stripes = (ramp.dark, ramp.light, ramp.main, ramp.main, ramp.dark)
        for step, colour in enumerate(stripes if large else (ramp.dark, ramp.light, ramp.main)):
            rim = box.inset(step * 2)
            for side in (rim.row(0, 2), rim.row(rim.h - 2, 2), rim.column(0, 2), rim.column(-2)):
                self.rect(side, colour)
        studs = box.inset(14 if large else 3)
        for x in (studs.x, studs.right) if box.w > 30 else ():
            for y in (studs.y, studs.bottom):
                self.gem(x, y, 22 if large else 9, ramp.main, ramp.light)

    def focus_ring(self, box: Box) -> None:
        """Outlines the box that has the focus."""
        self.panel(box.inset(-2), GOLD, None, 0.85 + 0.15 * math.sin(self.time * 6))

    def focusable(self, target: FocusTarget) -> None:
        """Registers a target for something already drawn, and outlines it when it has the focus."""
        if self.focus.add(target):
            self.focus_ring(target.box)

    def button(
        self,
        box: Box,
        label: str,
        press: Callback | None,
        shortcut: str | None = None,
        note: RichText = "",
        main: bool = False,
        name: str = "",
        confirms: bool = False,
        tip: Callable[[], Tooltip] | None = None,
    ) -> None:
        """With no `press`, it is greyed out. With `confirms` it shows the confirm key, for when
        pressing the focused target does the same thing."""
        focused = self.focus.add(
            FocusTarget(name or shortcut or label, box, press, shortcut=shortcut, tip=tip)
        )
        fill = (theme.WOOD if main else SLATE) if press else PANEL
        if focused:
            self.shape("glow", box.inset(-50, -34), theme.ORANGE, 0.35, light=True)
        edge = GOLD if focused else theme.BRONZE if main else STEEL if press else SLATE
        self.panel(box, edge, mix(fill, theme.ORANGE, 0.16) if focused else fill)
        self.rect(box.inset(4, 0).row(2, 2), WHITE, 0.25)
        self.rect(box.inset(4, 0).row(box.h - 6, 4), INK, 0.3)
        room = box.inset(12, 0)
        command = "confirm" if confirms and press else shortcut
        if command and (width := self.keycap(room.x, box.cy, command, anchor=0)):
            room = room.column(width + 8)
        if note:
            taken = self.text(note, room, theme.LABEL.coloured(GOLD if press else MIST), "right")
            room = room.column(0, room.w - round(taken) - 8)
        colour = STEEL if not press else GOLD if focused else WHITE
        self.text(label, room, theme.HEADING.coloured(colour), "left" if note else "centre")

    def list_row(self, target: FocusTarget, label: str, split: float = 0.56) -> Box:
        """Draws a row of a list, and returns the box to the right of its label."""
        box = target.box
        focused = self.focus.add(target)
        self.panel(box, GOLD if focused else PANEL, SLATE if focused else PANEL)
        room = box.inset(14, 0)
        style = theme.BODY.sized(18).coloured(WHITE if focused else SILVER)
        self.text(label, room.column(0, round(room.w * split)), style)
        return room.column(round(room.w * split) + 6)

    def stepper(
        self,
        box: Box,
        label: str,
        value: str,
        adjust: Callable[[int], object],
        tip: RichText = "",
        share: float | None = None,
        split: float = 0.56,
        name: str = "",
    ) -> None:
        """A value between two arrows: a word, or with a `share`, a bar."""
        tooltip = (lambda: Tooltip(label, tip)) if tip else None
        name = name or label
        room = self.list_row(
            FocusTarget(name, box, lambda: adjust(1), adjust, tip=tooltip), label, split
        )
        if share is not None:
            self.bar(Box.around(room.cx, room.cy, room.w - 48, 20), share, theme.ORANGE)
        style = theme.LABEL.sized(17).coloured(GOLD) if share is None else theme.HUD
        self.text(value, room.inset(20, 0), style, "centre")
        for step, x in ((-1, room.x + 10), (1, room.right - 10)):
            self.shape("arrow", Box(x - step * 2, box.cy - 7, step * 8, 14), SILVER)
            area = Box.around(x, box.cy, 44, box.h)
            self.focus.add(FocusTarget(name, area, partial(adjust, step), mouse_only=True))

    def switch(
        self, box: Box, label: str, on: bool, flip: Callback, tip: RichText = "", name: str = ""
    ) -> None:
        tooltip = (lambda: Tooltip(label, tip)) if tip else None
        room = self.list_row(FocusTarget(name or label, box, flip, tip=tooltip), label, 0.8)
        self.switch_icon(Box(room.right - 46, box.cy - 10, 46, 20), on)

    def switch_icon(self, box: Box, on: bool) -> None:
        self.panel(box, theme.GREEN if on else STEEL, theme.MOSS if on else INK)
        knob = theme.LIME if on else STEEL
        self.panel(box.column(-22 if on else 0, 22), knob, knob)

    def tooltip(self) -> None:
        """Draws the tooltip of the focused target. Call it last."""
        if (target := self.focus.target) is None or target.tip is None:
            return
        tip, near = target.tip(), target.box
        style = theme.SMALL.coloured(SILVER)
        height = round(self.measure(tip.words, style, 300).height) + 4 if tip.words else 0
        box = Box(0, 0, 328, height + 50)
        y = near.y - box.h - 10 if near.y > box.h + 120 else near.bottom + 10
        x = near.cx - box.w / 2
        if near.w > 300:
            x = near.right + 12 if near.right + box.w + 20 < PAGE.w else near.x - box.w - 12
            y = min(near.cy - box.h / 2, PAGE.h - box.h - 8)
        box = box.shifted(min(max(x, 8), PAGE.w - box.w - 8), max(y, 8))
        self.panel(box, theme.BRONZE, INK)
        self.text(tip.title, box.inset(14, 0).row(8, 28), theme.HEADING.sized(20))
        if tip.words:
            self.text(tip.words, box.inset(14, 0).row(38, height), style, wrap=True)


class Paginator:
    """Splits a long list or grid into pages."""

    def __init__(self, name: str, rows: int, columns: int = 1, gap: float = 6) -> None:
        self._name, self._rows, self._columns, self._gap = name, rows, columns, gap
        self._page = 0

    def cells(self, ui: Ui, box: Box, items: Sequence[_T]) -> list[tuple[Box, _T]]:
        """The items on this page, each with its box. The page buttons take the last 30 units."""
        size, gap = self._rows * self._columns, self._gap
        pages = max(math.ceil(len(items) / size), 1)
        self._page %= pages
        if pages > 1:
            self._draw_page_buttons(ui, Box.around(box.cx, box.bottom - 12, 160, 24), pages)
        w, h = (box.w + gap) / self._columns, (box.h - 30 + gap) / self._rows
        shown = items[self._page * size :][:size]
        places = (divmod(index, self._columns) for index in range(size))
        return [
            (Box(round(box.x + x * w), round(box.y + y * h), int(w - gap), int(h - gap)), item)
            for (y, x), item in zip(places, shown, strict=False)
        ]

    def turn(self, step: int) -> None:
        self._page += step

    def show(self, index: int) -> None:
        """Turns to the page that has this item."""
        self._page = index // (self._rows * self._columns)

    def _draw_page_buttons(self, ui: Ui, box: Box, pages: int) -> None:
        ui.focusable(FocusTarget(self._name, box, partial(self.turn, 1), self.turn))
        ui.text(f"{self._page + 1} / {pages}", box, theme.HUD, "centre")
        for step, x in ((-1, box.x + 20), (1, box.right - 20)):
            ui.shape("arrow", Box(x, box.cy - 7, step * 8, 14), SILVER)
            area = Box.around(x, box.cy, 44, box.h)
            ui.focus.add(FocusTarget(self._name, area, partial(self.turn, step), mouse_only=True))
