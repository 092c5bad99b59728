"""Draws the controls that set the options of the next run."""

from functools import partial

from data.content import Content
from game.ui.common.rewards.purchases import unlock_instructions
from game.ui.common.rewards.widgets import draw_padlock
from game.ui.common.run_options import NextRunOptions
from game.ui.i18n.content_text import description_text, tooltip_for
from game.ui.i18n.language import tr
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.focus import FocusTarget
from game.ui.kit.icons import icon_of
from game.ui.kit.text_layout import RichText, TextSpan
from game.ui.kit.widgets import Ui
from game.ui.routes.new_run import HeroesRoute


class RunOptionsPanel(NextRunOptions):
    _described = "stage"
    """With three steppers there is room for one description: that of the last one turned."""

    def turn(self, kind: str, step: int) -> None:
        super().turn(kind, step)
        if kind not in self.fixed:
            self._described = kind

    def draw(self, ui: Ui, box: Box) -> None:
        area = ui.section(box, tr("The run"))
        if self.stage and len(self.available["stage"]) > 1:
            self._draw_with_stage(ui, area.row(0, 176))
        else:
            self.stepper(ui, area.row(0, 88), "mode", tr("Mode"))
            self.stepper(ui, area.row(88, 88), "difficulty", tr("Difficulty"))
        if not self.siege:
            stance = anchored_text(self._app.content)
            self._draw_switch(ui, area.row(178, 40), "anchored", tr("Anchored stance"), stance)
            if self.chosen.get("anchored") and not self._assist_offered:
                ui.text(stance, area.inset(6, 0).row(272, 102), theme.SMALL, wrap=True)
        if self.can_be_ranked:
            tooltip = tr(
                "Everyone starts equal: no adaptive difficulty, level scaling, revive or cage."
            )
            self._draw_switch(ui, area.row(224, 40), "ranked", tr("Ranked"), tooltip)
        elif self._app.untranslated_content.packs and not self.fixed:
            ui.button(area.row(224, 40), tr("Ranked, without packs"), self._leave_packs_out)
        else:
            ui.text(self._unranked_reason(), area.inset(6, 0).row(224, 42), theme.SMALL, wrap=True)
        if self._assist_offered:
            self._draw_assist(ui, area.row(270, 104))

    def _leave_packs_out(self) -> None:
        """Opens the hero screen again on the base pack. The player's packs return at the title."""
        app, self.chosen["ranked"] = self._app, True
        app.to_title()
        app.suspend_packs()
        app.router.push(HeroesRoute())

    def _unranked_reason(self) -> str:
        if self.fixed.get("custom"):
            return tr("A custom run is not ranked.")
        if self.fixed or self.chosen["hero"] == self._app.profile.runs.borrowed_hero:
            return tr("A run in an event, or with a borrowed hero, is not ranked.")
        return tr("Ranked runs use the usual mode and difficulty, full speed and no packs.")

    def _draw_with_stage(self, ui: Ui, box: Box) -> None:
        labels = {"mode": tr("Mode"), "difficulty": tr("Difficulty"), "stage": tr("Stage")}
        for index, (kind, label) in enumerate(labels.items()):
            below = (len(labels) - index) * 44 if kind == self._described else None
            self.stepper(ui, box.row(index * 44, 40), kind, label, below)

    def stepper(self, ui: Ui, box: Box, kind: str, label: str, below: int | None = 44) -> None:
        """Its description starts this far `below` its top, if it has one."""
        content, forced_default = self._app.content, self.ranked and kind == "difficulty"
        name = self._shown(kind)
        key = f"{kind}.{content.rules.defaults.difficulty if forced_default else name}"
        entry, style = content.entry(key), theme.SMALL
        ui.stepper(box.row(0, 40), label, entry.name, partial(self.turn, kind), split=0.36)
        text: RichText = description_text(content, entry)
        if not forced_default and (lock := self._app.profile.collection.unlock_options(key)):
            draw_padlock(ui, box.right - 62, box.y + 21)
            text = " ".join(unlock_instructions(content, key, lock))
            style = style.coloured(theme.ORANGE)
        if below:
            ui.text(text, box.inset(6, 0).row(below, 42), style, wrap=True)

    def _draw_switch(self, ui: Ui, box: Box, field: str, label: str, tooltip: RichText) -> None:
        on = bool(self.chosen.get(field))
        ui.switch(box, label, on, partial(self.chosen.update, {field: not on}), tooltip)

    def _draw_assist(self, ui: Ui, box: Box) -> None:
        content = self._app.content
        descriptions = (
            description_text(content, item) for item in content.innate.values() if item.assist
        )
        self._draw_switch(ui, box.row(0, 40), "assist", tr("Assist"), next(descriptions, ""))
        if not self.chosen.get("assist"):
            ui.tag(box.right - 74, box.y + 20, tr("A hard night?"), theme.MINT, 1)
        if name := self._app.profile.runs.suggested_build(self.chosen["hero"]):
            build, row = content.build[name], box.row(50, 44)
            ui.text(tr("Suggested build"), row.column(6, 140).row(0, 20), theme.LABEL.sized(14))
            ui.text(build.name, row.column(6, 140).row(20, 24), theme.HEADING.sized(18))
            for index, key in enumerate((*build.core, *build.amplifiers)[:6]):
                slot = row.column(152 + index * 46, 42).inset(0, 1)
                edge = theme.GOLD if key in build.core else theme.STEEL
                ui.slot(slot, icon_of(content.cards[key]), edge)
                ui.focusable(FocusTarget(key, slot, tip=partial(tooltip_for, content, key)))


def anchored_text(content: Content) -> RichText:
    """Says what the anchored stance is, with its bonuses."""
    spans: list[TextSpan] = [(tr("You stand still and parry. Drops and oil come to you."), None)]
    for innate in content.innate.values():
        if innate.anchored:
            spans += [(" ", None), *description_text(content, innate)]
    return tuple(spans)
