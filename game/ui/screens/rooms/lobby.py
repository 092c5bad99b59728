"""A room's lobby: each player chooses a hero and gets ready, and the leader starts the run."""

from functools import partial

from components.config import ConfigError
from game.online.rooms import Loadout, RoomState, party_config
from game.ui.common.hero_pick import HeroPick
from game.ui.common.rooms.entering import confirm_closing
from game.ui.common.rooms.room_text import KIND_NAMES, member_name
from game.ui.common.run_options import initial_choice
from game.ui.context import AppContext
from game.ui.i18n.language import tr
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.widgets import Ui
from game.ui.routes.rooms import RoomBattleRoute, VersusRoomRoute
from game.ui.screen import Screen
from game.ui.screens.rooms.connecting import draw_connecting
from game.ui.screens.rooms.invite_panel import InvitePanel
from game.ui.screens.rooms.room_rules import RoomRules
from game.ui.screens.rooms.seat_list import SeatList

HERO, MIDDLE = Box(16, 76, 312, 568), Box(338, 76, 512, 568)
INVITE, CHAT = Box(860, 76, 404, 236), Box(860, 322, 404, 322)
STATUS, MAIN_BUTTON = Box(226, 654, 724, 48), Box(964, 654, 300, 50)
PRACTICE_BOTS = 3
SEATS_HEIGHT = {"coop": 308, "versus": 452}


class LobbyScreen(Screen):
    """A full room starts once all are ready. The leader may start with fewer."""

    dim_alpha = 0.86

    def __init__(self, app: AppContext) -> None:
        super().__init__(app)
        assert app.room
        self._visit, self._client = app.room, app.room.client
        state = self._client.state
        self.pick = HeroPick(
            app, state.me.loadout.hero if state else initial_choice(app, "hero"), ()
        )
        self._invite = InvitePanel(app, app.room)
        self._seats, self._rules = SeatList(app, app.room), RoomRules(app, app.room)
        self._sent: tuple[Loadout, bool] | None = None
        self._drawn_page = False, False
        self._starting = False
        self._asked_on: RoomState | None = None
        """The state in which it asked to start, so that it asks once."""
        self._seated = len(state.members) if state else 0
        app.audio.play_music("menu")

    def update(self, seconds: float) -> None:
        client, state = self._client, self._client.state
        if client.failure or not state:
            return
        if client.run:
            self._play(state)
        elif not state.run:
            self._notice_arrivals(state)
            self._send_choice(state)
            self._rules.update(state)
            self._start_if_due(state)

    def update_covered(self, seconds: float) -> None:
        self.update(seconds)

    def draw(self, ui: Ui) -> None:
        state = None if self._client.failure else self._client.state
        if self._drawn_page != (page := (bool(state), bool(self._client.failure))):
            # Or the focus would pass from Back to Leave.
            self._drawn_page, self.focus.name = page, None
        if not state:
            draw_connecting(ui, self.app, self._visit)
            return
        kind = state.settings.kind
        ui.heading(tr(KIND_NAMES[kind]), y=38)
        self._draw_hero(ui, state)
        self._draw_main_button(ui, state)
        seats = MIDDLE.row(0, SEATS_HEIGHT[kind])
        self._seats.draw(ui, seats, state)
        self._rules.draw(ui, MIDDLE.row(seats.h + 10, MIDDLE.h - seats.h - 10), state)
        self._invite.draw(ui, INVITE)
        self._visit.chat.draw(ui, ui.section(CHAT, tr("Chat")).inset(-6, 0))
        ui.keycap(CHAT.right - 18, CHAT.y + 24, "chat", anchor=1)
        ui.button(Box(16, 656, 194, 42), tr("Leave"), partial(self._leave, state), "back")
        ui.text(
            self._status(state),
            STATUS,
            theme.BODY.sized(18).coloured(theme.CREAM),
            "right",
            wrap=True,
        )

    def _draw_hero(self, ui: Ui, state: RoomState) -> None:
        area, coop = ui.section(HERO, tr("Your hero")).inset(-6, 0), state.settings.kind == "coop"
        self.pick.draw(
            ui,
            area,
            state.you if coop else 0,
            ["party"] if coop else [],
            not coop,
            partial(self._press_main_button, state),
        )

    def _draw_main_button(self, ui: Ui, state: RoomState) -> None:
        label = tr("Not ready") if self.pick.ready else tr("Ready")
        label = tr("Start") if self._may_start(state) else label
        confirms = self.focus.name in ("go", f"hero {state.you}", "hero 0")
        press = None if state.run else partial(self._press_main_button, state)
        main = self._may_start(state) or not self.pick.ready
        ui.button(MAIN_BUTTON, label, press, main=main, name="go", confirms=confirms)

    def _status(self, state: RoomState) -> str:
        others = [one for seat, one in enumerate(state.members) if seat != state.you]
        if self._client.reconnecting:
            return tr("The connection broke. Trying again…")
        if state.run:
            return tr("The others are still playing. You are in their next run.")
        if not others:
            return tr("Tell a friend how to join, or add a bot.")
        if state.is_leader and self._rules.obstacle:
            return self._rules.obstacle
        leader = state.members[state.leader or 0]
        if waiting := [member_name(one) for one in others if not (one.ready or one is leader)]:
            return tr(
                "Waiting for {names}", names=", ".join(waiting[:3]) + "…" * (len(waiting) > 3)
            )
        if state.is_leader:
            return tr("The others are ready. Start now, or wait for more.") * (not state.is_full)
        return tr("{name} starts the run.", name=leader.name) * self.pick.ready

    def _may_start(self, state: RoomState) -> bool:
        others = [one for seat, one in enumerate(state.members) if seat != state.you]
        ready = bool(others) and all(one.ready for one in others)
        return state.is_leader and ready and not state.run and not self._rules.obstacle

    def _press_main_button(self, state: RoomState) -> None:
        self._starting, self._asked_on = self._may_start(state), None
        self.pick.ready = not state.run and (self._starting or not self.pick.ready)

    def _notice_arrivals(self, state: RoomState) -> None:
        if not self._seated and self._visit.private:
            self._seats.add_bots(state, PRACTICE_BOTS)
        elif len(state.members) > self._seated > 0:
            self.app.audio.play_cue("unlock")
        self._seated = len(state.members)

    def _send_choice(self, state: RoomState) -> None:
        weapon = self.pick.weapon(all_open=state.settings.kind == "versus")
        choice = Loadout(hero=self.pick.hero, weapon=weapon), self.pick.ready
        if choice != self._sent:
            self._sent = choice
            self._client.choose(*choice)

    def _start_if_due(self, state: RoomState) -> None:
        """It waits until the room has repeated this player's choices, and the rules."""
        self._starting = self._starting and self._may_start(state)
        wanted = self._starting or (state.is_full and self.pick.ready and self._may_start(state))
        agreed = (state.me.loadout, state.me.ready) == self._sent and self._rules.are_shared(state)
        if not (wanted and agreed) or state is self._asked_on:
            return
        self._asked_on = state
        try:
            coop = state.settings.kind == "coop"
            self._client.start(party_config(self.app.untranslated_content, state) if coop else None)
        except ConfigError as error:
            self._starting = self.pick.ready = False
            self.app.warn(tr("The run cannot start: {reason}", reason=error))

    def _play(self, state: RoomState) -> None:
        self.app.run_choices["hero"] = self.pick.hero
        try:
            coop = state.settings.kind == "coop"
            self.app.router.replace(RoomBattleRoute() if coop else VersusRoomRoute())
        except ConfigError as error:
            self._client.finish()
            self.pick.ready = False
            self.app.warn(tr("The run cannot start: {reason}", reason=error))

    def _leave(self, state: RoomState) -> None:
        guests = sum(one.connected and not one.bot for one in state.members) > 1
        if self._visit.host and guests:
            confirm_closing(self.app, self.app.to_title)
        else:
            self.app.to_title()
