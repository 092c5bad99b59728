"""The options of the next run, and the panel that sets them."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from components.config import RunConfig
from data.content import Content
from game.profile.run_rules import (
    in_order,
    is_playable,
    may_play_ranked,
    playable_choice,
    ranked_modes,
)
from game.ui.common.rewards.purchases import unlock_instructions
from game.ui.common.rewards.widgets import draw_padlock
from game.ui.context import AppContext
from game.ui.i18n.content_text import description_text, tooltip_for
from game.ui.i18n.language import tr
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.focus import FocusTarget
from game.ui.kit.icons import icon_of
from game.ui.kit.tabs import adjacent_option
from game.ui.kit.text_layout import RichText
from game.ui.kit.widgets import Ui


def siege_modes(content: Content) -> list[str]:
    """Those in which the player picks the map."""
    modes = {name: mode for name, mode in content.mode.items() if mode.siege and not mode.period}
    return in_order(modes) if content.map else []


def initial_choice(app: AppContext, kind: str) -> str:
    """The hero, difficulty or map to select at first."""
    return playable_choice(app.profile, kind, app.run_choices.get(kind))


def _listed_stages(app: AppContext) -> list[str]:
    """Those that the player owns and, once that is a choice, the next that they can earn."""
    stages = [name for name in in_order(app.content.stage) if not app.content.stage[name].hidden]
    owned = [name for name in stages if is_playable(app.profile, "stage", name)]
    return owned + [name for name in stages if name not in owned][: len(owned) > 1]


class RunOptionsPanel:
    """The choices live in `app.run_choices`. `fixed` holds those that cannot be changed."""

    def __init__(self, app: AppContext, fixed: Mapping[str, Any]) -> None:
        self._app, self.fixed, self.chosen = app, fixed, app.run_choices
        content = app.content
        modes = {n: mode for n, mode in content.mode.items() if not (mode.period or mode.versus)}
        self.available = {
            "mode": in_order(modes or content.mode),
            "difficulty": in_order(content.difficulty),
            "stage": _listed_stages(app),
        }
        self.chosen.update({kind: initial_choice(app, kind) for kind in ("hero", "difficulty")})
        if self.chosen.get("mode") not in (listed := self.available["mode"]):
            default = content.rules.defaults.mode
            self.chosen["mode"] = default if default in listed else listed[0]
        if not is_playable(app.profile, "stage", self.chosen.get("stage")):
            self.chosen.pop("stage", None)
        for record in app.profile.history.recent(1):
            self.chosen.setdefault("depth", record.config.depth)
        self._ranked_modes = ranked_modes(app.untranslated_content)
        self._described = "stage"
        """With three steppers there is room for one description: that of the last one turned."""

    @property
    def mode(self) -> str:
        return str(self.fixed.get("mode", self.chosen["mode"]))

    @property
    def stage(self) -> str | None:
        """The mode's own, until the player picks another."""
        usual = self._app.content.mode[self.mode].stage
        return usual and (self.fixed.get("stage") or self.chosen.get("stage") or usual)

    @property
    def siege(self) -> bool:
        return self._app.content.mode[self.mode].siege

    @property
    def ranked(self) -> bool:
        return self.can_be_ranked and bool(self.chosen.get("ranked"))

    @property
    def weapon(self) -> str | None:
        return self._app.profile.collection.weapon(self.chosen["hero"], all_open=self.ranked)

    @property
    def takes_pacts(self) -> bool:
        return bool(self.stage and not self.ranked and self._app.profile.pacts.available())

    @property
    def pacts(self) -> dict[str, int]:
        anchored = bool(self.fixed.get("anchored", self.chosen.get("anchored")))
        return self._app.profile.pacts.chosen(anchored) if self.takes_pacts else {}

    @property
    def ready(self) -> bool:
        """Whether everything chosen is unlocked."""
        kinds, profile = ("hero",) if self.ranked else ("hero", "difficulty"), self._app.profile
        on_open_stage = not self.stage or is_playable(profile, "stage", self.stage)
        return on_open_stage and all(is_playable(profile, k, self.chosen[k]) for k in kinds)

    def depth_on(self, map_id: str) -> int:
        """The depth that was chosen, or as near to it as this map has opened."""
        return min(int(self.chosen.get("depth", 0)), self._app.profile.depths.deepest_open(map_id))

    def config(self, **party: Any) -> RunConfig:
        """Makes the run's config. "Play again" calls it too, when a borrowed hero or an event may
        no longer be available. `party` holds the fields that a party has chosen."""
        app, chosen = self._app, self.chosen
        chosen.update({kind: initial_choice(app, kind) for kind in ("hero", "difficulty")})
        fields: dict[str, Any] = chosen | {"adaptive": app.settings.adaptive_difficulty}
        fields |= {"ranked": self.ranked, "stage": self.stage, "weapon": self.weapon}
        fields["depth"] = self.depth_on(initial_choice(app, "map")) if self.siege else 0
        fields["pacts"] = self.pacts
        fields |= {"assist": self._assist_offered and bool(chosen.get("assist")), **self.fixed}
        if all(live.key != f"event.{fields.get('event')}" for live in app.profile.goals.events()):
            fields["event"] = None
        return app.profile.runs.config(**fields | party)

    def turn(self, kind: str, step: int) -> None:
        if kind in self.fixed:
            return
        if kind == "difficulty" and self.ranked:
            self.chosen.update(ranked=False, difficulty=self._app.content.rules.defaults.difficulty)
        self.chosen[kind] = adjacent_option(self.available[kind], self._shown(kind), step)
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
        else:
            ui.text(self._unranked_reason(), area.inset(6, 0).row(224, 42), theme.SMALL, wrap=True)
        if self._assist_offered:
            self._draw_assist(ui, area.row(270, 104))

    @property
    def can_be_ranked(self) -> bool:
        app, chosen = self._app, self.chosen
        allowed = may_play_ranked(app.profile, chosen["hero"], app.settings.game_speed)
        allowed = allowed and self.stage == app.content.mode[self.mode].stage
        return allowed and not self.fixed and chosen["mode"] in self._ranked_modes

    @property
    def _assist_offered(self) -> bool:
        return (
            self._app.settings.assist and self._app.profile.runs.assist_offered and not self.ranked
        )

    def _unranked_reason(self) -> str:
        if self.fixed.get("custom"):
            return tr("A custom run is not ranked.")
        if self.fixed or self.chosen["hero"] == self._app.profile.runs.borrowed_hero:
            return tr("A run in an event, or with a borrowed hero, is not ranked.")
        return tr("Ranked runs use the usual mode and difficulty, full speed and no packs.")

    def _shown(self, kind: str) -> str:
        return str(self.stage if kind == "stage" else self.fixed.get(kind, self.chosen[kind]))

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


def daily_mode(content: Content) -> str | None:
    return next((n for n, mode in content.mode.items() if mode.period == "day"), None)


def weekly_mode(content: Content) -> str | None:
    return next((name for name, mode in content.mode.items() if mode.period == "week"), None)


def anchored_text(content: Content) -> RichText:
    """Says what the anchored stance is, with its bonuses."""
    spans: list[tuple[str, theme.Colour | None]] = [
        (tr("You stand still and parry. Drops and oil come to you."), None)
    ]
    for innate in content.innate.values():
        if innate.anchored:
            spans += [(" ", None), *description_text(content, innate)]
    return tuple(spans)
