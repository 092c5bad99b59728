"""Opens the build screen of a Siege's pause, once its drafts are answered."""

from components.choices import Menus
from components.run import Night
from components.siege import Siege
from components.world import maybe, only
from systems.rules.siege import planning
from systems.system import System


class BuildSystem(System):
    def run(self, tick: int) -> None:
        planned = (siege := maybe(Siege)) and siege.phase == "plan"
        if planned and not (only(Menus).open or only(Night).outcome):
            only(Menus).open = planning.survey()
