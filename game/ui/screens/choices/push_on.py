"""The choice after an act is won: to bank the run, or to go on by one of its roads."""

from components.acts import ActRoad
from components.choices import Answer, PushOnChoice
from game.ui.common.card_icons import draw_build_strip
from game.ui.common.stage_picture import draw_stage_picture
from game.ui.i18n.content_text import description_text
from game.ui.i18n.language import tr
from game.ui.kit import icons, theme
from game.ui.kit.box import Box
from game.ui.kit.focus import FocusTarget
from game.ui.kit.icons import icon_of
from game.ui.kit.widgets import Ui
from game.ui.screens.choices.yes_no import YesNoScreen

PICTURE_HEIGHT = 168


class PushOnScreen(YesNoScreen):
    def draw(self, ui: Ui) -> None:
        choice = self.run.choice
        assert isinstance(choice, PushOnChoice)
        self.draw_owner(ui)
        if choice.roads:
            self._draw_roads(ui, choice.roads)
            return
        title = tr("Dawn breaks")
        text = tr("The night is won, whatever follows. Bank it now, or see how long you can last.")
        if choice.ending:
            title = tr("The last light is home")
            text = tr("The story is told. The night goes on for ever, if you want it to.")
        self.draw_question(ui, title, icons.LANTERN, theme.GOLD, text)
        self.draw_answers(ui, tr("Push on"), tr("Bank the win"))

    def _draw_roads(self, ui: Ui, roads: tuple[ActRoad, ...]) -> None:
        advice = tr("It stays won, whatever follows. Bank it, or take a road.")
        ui.heading(tr("The night is won"), advice, y=46)
        width = min(480, (1240 - 24 * (len(roads) - 1)) // len(roads) // 4 * 4)
        boxes = Box(0, 132, 1280, 430).spread(len(roads), width, 24)
        for index, (box, road) in enumerate(zip(boxes, roads, strict=True)):
            key, press = f"slot {index + 1}", self.offer(Answer("accept", index))
            focused = ui.focus.add(FocusTarget(f"road {index}", box, press, shortcut=key))
            with ui.moved(0, -8 * focused):
                self._draw_road(ui, box, road, focused)
                ui.keycap(box.cx, box.bottom + 1, key, 30)
        bank = Box.around(640, 612, 348, 44)
        ui.button(bank, tr("Bank the win"), self.offer(Answer("leave")), "back")
        draw_build_strip(ui, self.app, self.view)

    def _draw_road(self, ui: Ui, box: Box, road: ActRoad, focused: bool) -> None:
        content, stage = self.content, self.content.stage[road.stage]
        if focused:
            ui.shape("glow", box.inset(-150, -170), theme.ORANGE, 0.6, light=True)
            ui.panel(box.inset(-4), theme.GOLD, None)
        ui.panel(box, theme.BRONZE, theme.NIGHT)
        draw_stage_picture(ui, self.app, box.inset(4).row(0, PICTURE_HEIGHT), road.stage)
        first = self.view.waves.number + 1
        last = first + len(content.mode_on(self.run.config.mode, road.stage).waves) - 1
        waves = tr("Waves {first}-{last}", first=first, last=last)
        ui.tag(box.cx, box.y + 2, waves, theme.CREAM)
        area = box.inset(18, 0).row(PICTURE_HEIGHT + 8, box.h - PICTURE_HEIGHT - 8)
        ui.text(stage.name, area.row(0, 38), theme.NAME, "centre")
        text = description_text(content, stage)
        ui.text(text, area.row(36, 52), theme.SMALL.sized(16), "centre", wrap=True)
        if road.omen:
            self._draw_term(ui, area.row(94, 70), f"mutator.{road.omen}", tr("OMEN"), theme.PINK)
        if road.prize:
            self._draw_term(
                ui, area.row(166, 70), f"landmark.{road.prize}", tr("PRIZE"), theme.GOLD
            )

    def _draw_term(self, ui: Ui, box: Box, key: str, label: str, colour: theme.Colour) -> None:
        entry, words = self.content.entry(key), box.column(68)
        ui.shape("fade_right", box.row(0, 2), theme.SLATE)
        ui.slot(Box(box.x, box.y + 9, 56, 56), icon_of(entry), colour)
        ui.text(entry.name, words.row(5, 24), theme.HEADING.sized(20).coloured(colour))
        ui.text(label, words.row(5, 24), theme.LABEL.sized(14), "right")
        text = description_text(self.content, entry)
        ui.text(text, words.row(28, 42), theme.BODY.sized(16), wrap=True)
