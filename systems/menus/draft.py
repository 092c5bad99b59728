"""Opens the drafts that are owed, one after another. In a Siege they wait for the pause."""

from components.choices import Menus
from components.run import Night
from components.siege import Siege
from components.world import maybe, only
from systems.rules.draft import drafts
from systems.rules.stats import stat
from systems.system import System


class DraftSystem(System):
    def run(self, tick: int) -> None:
        menus = only(Menus)
        if not menus.drafts or ((siege := maybe(Siege)) and siege.phase != "plan"):
            return
        if not stat("drafts"):
            menus.drafts.clear()
        while menus.drafts and not (menus.open or only(Night).outcome):
            menus.open = drafts.open_draft(menus.drafts.popleft())
