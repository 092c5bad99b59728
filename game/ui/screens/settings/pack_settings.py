"""The settings of one installed pack. Each change is saved at once, and loaded on leaving."""

from collections.abc import Mapping
from functools import partial

from data.loading import ContentError
from data.loading.stored_settings import store_settings
from data.schema.pack_settings import Setting, SettingValue, format_setting
from game.ui.context import AppContext
from game.ui.i18n.language import tr
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.widgets import Paginator, Ui
from game.ui.routes.menus import PackSettingsRoute
from game.ui.screen import Screen


class PackSettingsScreen(Screen):
    def __init__(self, app: AppContext, route: PackSettingsRoute) -> None:
        super().__init__(app)
        self._pack = route.pack
        self._settings = {row.id: row.setting for row in route.pack.settings}
        self._values = {row.id: row.value for row in route.pack.settings}
        self._pages = Paginator("settings", rows=7)
        self._error = ""

    def draw(self, ui: Ui) -> None:
        ui.heading(self._pack.name, tr("A replay plays only with the settings that it had."), y=48)
        area = ui.section(Box(260, 124, 760, 516), tr("Settings"))
        note = ""
        for box, name in self._pages.cells(ui, area.row(0, 350), list(self._settings)):
            setting, value, target = self._settings[name], self._values[name], f"setting {name}"
            label, adjust = tr(setting.name), partial(self._step, name)
            if isinstance(value, bool):
                ui.switch(box, label, value, partial(adjust, 1), name=target)
            else:
                ui.stepper(box, label, _shown(value), adjust, split=0.62, name=target)
            if self.focus.name == target:
                note = _note(setting)
        style = theme.SMALL.coloured(theme.ORANGE) if self._error else theme.SMALL
        ui.text(self._error or note, area.row(354, 98), style, wrap=True)
        self.draw_back_button(ui)
        reset = partial(self._store, dict.fromkeys(self._settings))
        ui.button(Box(980, 656, 260, 42), tr("Use the defaults"), reset)

    def _step(self, name: str, steps: int) -> None:
        self._store({name: self._settings[name].stepped(self._values[name], steps)})

    def _store(self, changes: Mapping[str, SettingValue | None]) -> None:
        try:
            store_settings(self._pack.id, changes)
        except (ContentError, OSError) as error:
            self._error = str(error)
            return
        self._error = ""
        for name, value in changes.items():
            self._values[name] = self._settings[name].default if value is None else value


def _shown(value: SettingValue) -> str:
    if isinstance(value, bool):
        return tr("On") if value else tr("Off")
    return tr(value) if isinstance(value, str) else format_setting(value)


def _note(setting: Setting) -> str:
    default = tr("Default: {value}", value=_shown(setting.default))
    return f"{tr(setting.description)}\n{default}".strip()
