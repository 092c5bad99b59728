"""Opens the drafts that are owed, one after another."""

from components.choices import Menus
from components.run import Night
from components.world import only
from systems.rules.draft import drafts
from systems.system import System


class DraftSystem(System):
    def run(self, tick: int) -> None:
        menus = only(Menus)
        while menus.drafts and not (menus.open or only(Night).outcome):
            menus.open = drafts.open_draft(menus.drafts.popleft())
