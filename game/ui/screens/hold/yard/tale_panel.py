"""The tale, as it is told at the fire: a list of chapters, and the chosen one's lines."""

from functools import partial

from data.schema.progress.talk import ChapterDef
from game.profile.talk import ChapterStatus, Talk
from game.ui.common.speech import colour_of, draw_portrait
from game.ui.context import AppContext
from game.ui.i18n.language import tr
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.focus import Callback, FocusTarget
from game.ui.kit.widgets import Paginator, Ui

ROWS, LINE_HEIGHT, STAGGER = 13, 72, 0.12


class TalePanel:
    """A chapter is shown whole as soon as it has the focus, and that counts as reading it."""

    def __init__(self, app: AppContext, talk: Talk, close: Callback) -> None:
        self._app, self._talk, self._close = app, talk, close
        self._chapters = self._listed()
        self._pages = Paginator("chapters", ROWS, gap=4)
        names = [status.id for status in self._chapters]
        self.shown, self._shown_at = talk.unread_chapter() or names[-1], app.ui.time
        self._pages.turn(names.index(self.shown) // ROWS)
        self._choose(self.shown)

    def draw(self, ui: Ui) -> None:
        area = ui.section(Box(40, 40, 360, 602), tr("Why the night came"))
        ui.focus.name = ui.focus.name or self.shown
        for box, status in self._pages.cells(ui, area.row(0, area.h + 6), self._chapters):
            if ui.focus.name == status.id != self.shown:
                self._choose(status.id)
            name = self._app.content.chapter[status.id].name if status.is_open else "· · ·"
            ui.list_row(FocusTarget(status.id, box, partial(self._choose, status.id)), name, 0.86)
            if status.is_open and not status.is_read:
                ui.tag(box.right - 6, box.cy, tr("NEW"), theme.GOLD, 1)
        self._draw_chapter(ui, Box(412, 40, 828, 602))
        ui.button(Box(40, 656, 170, 42), tr("Back"), self._close, "back")

    def _listed(self) -> list[ChapterStatus]:
        """Those that are open, and the next of each tale."""
        chapters, listed, teased = self._app.content.chapter, [], set()
        for status in self._talk.chapters():
            if status.is_open or chapters[status.id].tale not in teased:
                listed.append(status)
            if not status.is_open:
                teased.add(chapters[status.id].tale)
        return listed

    @property
    def _is_open(self) -> bool:
        return any(status.id == self.shown and status.is_open for status in self._chapters)

    def _choose(self, name: str) -> None:
        self.shown, self._shown_at = name, self._app.ui.time
        if self._is_open:
            self._talk.mark_read(name)
            self._chapters = self._listed()

    def _draw_chapter(self, ui: Ui, box: Box) -> None:
        app, chapter = self._app, self._app.content.chapter[self.shown]
        area = ui.section(box, chapter.name if self._is_open else tr("Not yet told"))
        if not self._is_open:
            ui.text(self._awaited(chapter), area, theme.BODY, "centre", wrap=True)
            return
        for index, line in enumerate(chapter.lines):
            row = area.row(10 + index * LINE_HEIGHT, LINE_HEIGHT - 4)
            arrived = theme.ease_out((ui.time - self._shown_at - index * STAGGER) / 0.25)
            with ui.moved(16 * (1 - arrived), 0, arrived):
                draw_portrait(ui, app, Box(row.x, row.y + 2, 56, 56), line.by)
                name = theme.HEADING.sized(17).coloured(colour_of(app, line.by))
                ui.text(app.content.resident[line.by].name, row.column(70).row(0, 22), name)
                words = theme.BODY.coloured(theme.CREAM)
                ui.text(line.text, row.column(70).row(24, 44), words, wrap=True)

    def _awaited(self, chapter: ChapterDef) -> str:
        content = self._app.content
        if missing := self._talk.missing_speakers(chapter):
            return tr(
                "{name} knows this part, and is still in the dark.",
                name=content.resident[missing[0]].name,
            )
        if chapter.when.least.get("runs", 0) > len(self._app.profile.history):
            return tr("Nobody is ready to tell it yet. Come back after a run or two.")
        return tr("You have more of the night to see before this can be told.")
