"""The server's packs and featured events, to install, update and play."""

from functools import partial
from typing import Literal, NamedTuple

from packaging.version import Version

from data.loading.installed import InstalledPack
from game.online.api import packs as api
from game.online.api.packs import FeaturedEvent, PublishedPack
from game.online.packs.sources import source_of, zip_hash
from game.ui.common import pack_changes
from game.ui.common.chat.report import ask_to_report
from game.ui.common.server.featured import event_timing, is_on
from game.ui.common.server.lists import NAME_STYLE, draw_empty_message, draw_row
from game.ui.common.server.requests import PolledRequest
from game.ui.context import AppContext
from game.ui.i18n.language import phrase, tr
from game.ui.input.text_field import TextField
from game.ui.kit import icons, theme
from game.ui.kit.box import Box
from game.ui.kit.focus import Callback, FocusTarget
from game.ui.kit.widgets import Paginator, Ui
from game.ui.routes.dialogs import PromptRoute
from game.ui.routes.new_run import HeroesRoute
from game.ui.screens.online.pack_details import PICTURE_SIDE, PackPictures, draw_pack_facts
from game.ui.screens.online.tabs.base import OnlineTab

POLL_SECONDS = 60.0
InstallState = Literal["absent", "other", "outdated", "off", "installed"]
"""`other`: a pack of this id is installed, but from somewhere else."""


class _Row(NamedTuple):
    pack: PublishedPack
    event: FeaturedEvent | None = None

    @property
    def key(self) -> str:
        return self.event.id if self.event else self.pack.id


class PacksTab(OnlineTab):
    label, icon = phrase("Packs"), icons.LOOT

    def __init__(self, app: AppContext) -> None:
        super().__init__(app)
        self._words, self._shown = "", ""
        self.poll: PolledRequest[list[PublishedPack]] = PolledRequest(
            lambda: api.search(self.online, self._words), POLL_SECONDS
        )
        self._featured = PolledRequest(partial(api.featured, self.online), POLL_SECONDS)
        self._pages, self._pictures = Paginator("packs", 6), PackPictures(self.online)
        self._origins: dict[str, tuple[str, str | None]] = {}

    def reload(self) -> None:
        super().reload()
        self._origins.clear()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._featured.update(seconds)

    def draw_content(self, ui: Ui, box: Box) -> None:
        # Events come first in the list, so drawing sooner would select a row that is about to move.
        awaits_events = self._featured.value is None and self._featured.cause is None
        if (packs := self.poll.value) is None or awaits_events:
            self.draw_loading(ui, ui.section(box, tr("Packs")))
            return
        events = self._featured.value.events if self._featured.value and not self._words else []
        rows = [*(_Row(event.pack, event) for event in events), *map(_Row, packs)]
        area = ui.section(box.column(0, 640), tr("Packs"))
        by_key = {row.key: row for row in rows}
        self._shown = self._shown if self._shown in by_key else next(iter(by_key), "")
        for cell, row in self._pages.cells(ui, area, rows):
            self._draw_row(ui, cell, row)
        self._draw_tools(ui, area.row(-44, 32), packs)
        if rows:
            self._draw_details(ui, box.column(652), by_key[self._shown])
            return
        none = tr("No pack has those words.") if self._words else tr("No pack is published yet.")
        draw_empty_message(ui, area, none)
        side = ui.section(box.column(652), tr("Make your own"))
        how = tr("A pack is a folder of text files. Start one with: lanternhold pack new")
        ui.text(how, side.row(6, 70), theme.BODY, wrap=True)
        ui.text(
            tr("Share it with: lanternhold pack publish"), side.row(80, 60), theme.BODY, wrap=True
        )

    def _draw_tools(self, ui: Ui, bar: Box, packs: list[PublishedPack]) -> None:
        ui.button(bar.column(-150), tr("Search"), self._ask_words, name="search")
        second = bar.column(bar.w - 338, 180)
        if self._words:
            ui.button(second, tr("Show all"), partial(self._search, ""), name="show all")
            ui.text(f"“{self._words}”", bar.column(90, 168), theme.SMALL, "right")
        elif len(outdated := [one for one in packs if self._install_state(one) == "outdated"]) > 1:
            update_all = partial(pack_changes.update, self.app, outdated)
            ui.button(second, tr("Update all"), update_all, main=True, name="update all")

    def _draw_row(self, ui: Ui, box: Box, row: _Row) -> None:
        pack, event, names = row.pack, row.event, (f"pack {row.key}", f"get {row.key}")
        if ui.focus.name in names:
            self._shown = row.key
        draw_row(ui, FocusTarget(names[0], box.column(0, box.w - 166)), row.key == self._shown)
        self._pictures.draw(ui, Box(box.x + 8, box.cy - 28, 56, 56), pack)
        text = box.column(76, box.w - 252)
        mark = tr("Event") if event else tr("Featured") if pack.featured else ""
        name = text.row(8, 28).column(0, text.w - 92 if mark else text.w)
        ui.text(event.name if event else pack.name, name, NAME_STYLE)
        if mark:
            ui.tag(text.right, name.cy, mark, theme.PINK if event else theme.GOLD, 1)
        about = f"{pack.author.name}  ·  {pack.version}"
        ui.text(
            event_timing(event, self.profile.now) if event else about, text.row(38, 22), theme.SMALL
        )
        label, press = self._event_action(event) if event else self._pack_action(pack)
        ui.button(box.column(-160).inset(0, 12), label, press, main=bool(press), name=names[1])

    def _draw_details(self, ui: Ui, box: Box, row: _Row) -> None:
        pack, described = row.pack, row.event or row.pack
        area = ui.section(box, described.name)
        self._pictures.draw(ui, area.row(4, PICTURE_SIDE).column(0, PICTURE_SIDE), pack)
        beside = area.column(PICTURE_SIDE + 16).row(0, 206)
        text = described.description
        if row.event:
            text += "\n" + tr("It comes with the pack {name}.", name=pack.name)
        ui.text(text.strip(), beside, theme.BODY.sized(17), wrap=True)
        draw_pack_facts(ui, area.row(214, 208), pack)
        left, right = area.row(area.h - 48, 42).spread(2, 250, 12)
        if installed := self._installed(pack):
            ui.button(
                left, tr("Remove"), partial(pack_changes.confirm_removal, self.app, installed)
            )
        if pack.author.id != self.me:
            ui.button(right, tr("Report"), partial(ask_to_report, self.app, "pack", pack.id))

    def _pack_action(
        self, pack: PublishedPack, then: Callback | None = None
    ) -> tuple[str, Callback | None]:
        match self._install_state(pack):
            case "absent":
                return tr("Install"), partial(pack_changes.install, self.app, pack, then)
            case "other":
                return tr("Replace"), partial(pack_changes.replace, self.app, pack, then)
            case "outdated":
                return tr("Update"), partial(pack_changes.update, self.app, [pack])
            case "off":
                return tr("Switch on"), partial(pack_changes.install, self.app, pack, then)
        return tr("Installed"), None

    def _event_action(self, event: FeaturedEvent) -> tuple[str, Callback | None]:
        if not is_on(event, self.profile.now):
            return self._pack_action(event.pack)
        play, state = partial(self._play, event), self._install_state(event.pack)
        if state == "installed":
            return tr("Play"), play
        get = pack_changes.replace if state == "other" else pack_changes.install
        return tr("Play"), partial(get, self.app, event.pack, play)

    def _play(self, event: FeaturedEvent) -> None:
        self.app.to_title()
        if f"event.{event.id}" in [live.key for live in self.profile.goals.events()]:
            self.app.router.push(HeroesRoute({"event": event.id}))
        else:
            self.app.warn(tr("That event is not on. Its pack's settings may have switched it off."))

    def _installed(self, pack: PublishedPack) -> InstalledPack | None:
        rows = self.app.installed_packs
        return next((row for row in rows if row.id == pack.id and row.version), None)

    def _install_state(self, pack: PublishedPack) -> InstallState:
        if not (installed := self._installed(pack)):
            return "absent"
        if pack.id not in self._origins:
            self._origins[pack.id] = zip_hash(installed.path), source_of(installed.path)
        sha256, source = self._origins[pack.id]
        if sha256 != pack.sha256:
            if not (self.online.account and source == self.online.account.address):
                return "other"
            if Version(installed.version) < Version(pack.version):
                return "outdated"
        return "installed" if installed.state == "enabled" else "off"

    def _ask_words(self) -> None:
        text = tr("Words from a pack's name, text or credits.")
        field = TextField(api.MAX_SEARCH_LENGTH, self._words)
        self.app.router.push(PromptRoute(tr("Search"), text, field, self._accept_words))

    def _accept_words(self, words: str) -> None:
        self.app.router.pop()
        self._search(words)

    def _search(self, words: str) -> None:
        self._words = " ".join(words.split())
        self._pages.show(0)
        self.poll.put(None)
        self.poll.refresh()
