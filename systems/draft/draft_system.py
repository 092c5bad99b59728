"""Opens the drafts that are owed, one after another. In a Siege they wait for the pause."""

from components.choices import PendingChoices
from components.ecs.world import optional_resource, resource
from components.siege import Siege
from components.waves import WaveState
from systems.draft import drafts
from systems.stats.stat_values import stat
from systems.system import System


class DraftSystem(System):
    def run(self, tick: int) -> None:
        menus = resource(PendingChoices)
        if not menus.drafts or ((siege := optional_resource(Siege)) and siege.phase != "plan"):
            return
        if not stat("drafts"):
            menus.drafts.clear()
        while menus.drafts and not (menus.open or resource(WaveState).outcome):
            menus.open = drafts.open_draft(menus.drafts.popleft())
