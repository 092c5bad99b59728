"""What the title tells of a server: the last run, who is waiting, and the boards' rewards."""

from game.ui.app import App
from game.ui.i18n.language import tr
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.widgets import Ui
from game.ui.online.asking.errands import Feed
from game.ui.online.awards import LOOK_SECONDS, Awards
from game.ui.online.hall import Hall
from game.ui.online.joining import Welcome
from game.ui.online.parcels import draw_parcel
from game.ui.online.tabs.challenges import open_to
from game.ui.screen import Screen


class Tidings:
    """It asks nothing until a server is joined."""

    def __init__(self, app: App) -> None:
        self._app, self._awards = app, Awards(app)
        self._friends = Feed(app.online.friends, LOOK_SECONDS)
        self._challenges = Feed(app.online.challenges, LOOK_SECONDS)

    def update(self, seconds: float) -> None:
        if self._app.online.account:
            for asker in (self._awards, self._friends, self._challenges):
                asker.update(seconds)

    def screen(self) -> Screen:
        """It opens where somebody is waiting."""
        if not self._app.online.account:
            return Welcome(self._app)
        return Hall(self._app, next(iter(self._waiting()), None))

    def draw(self, ui: Ui, door: Box) -> None:
        """`door` is the button that leads online."""
        app = self._app
        if count := sum(self._waiting().values()):
            ui.tag(door.right + 4, door.y, str(count), theme.GOLD, anchor=1)
        if parcel := next(reversed(app.online.outbox.values()), None):
            box = Box(20, 528 if app.profile.collection.chests else 620, 340, 80)
            note = tr("See all the runs that you have sent")
            draw_parcel(ui, box, parcel, lambda: app.push(Hall(app, "server")), note)

    def _waiting(self) -> dict[str, int]:
        """By tab."""
        friends, challenges = self._friends.value, self._challenges.value
        counts = {
            "challenges": len(open_to(self._app, challenges)) if challenges else 0,
            "friends": len(friends.asking) if friends else 0,
        }
        return {tab: count for tab, count in counts.items() if count}
