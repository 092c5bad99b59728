"""Where a screen can go: one route for each screen, holding what that screen needs.

Screens never import each other. They pass a route to the `Router`, and `screen_factory` turns it
into a screen.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Protocol

from components.checkpoint import Piece
from components.choices import Answer
from components.config import RunConfig
from components.hero import DamageRecord
from data.content import Content
from data.loading.installed import InstalledPack
from game.online import BackgroundRequest, ChallengeRace, protocol
from game.online.api.guides import Guide
from game.online.api.packs import PublishedPack
from game.online.api.tournaments import Attempt, Tournament
from game.online.packs import DownloadProgress
from game.online.rooms.room_match import RoomMatch
from game.profile import (
    AdImpression,
    Highlight,
    InventoryItem,
    Placement,
    RewardNotice,
    RunRecord,
    RunSession,
    RunSummary,
    SweepResult,
)
from game.replay import Playback, Replay
from game.result import Result
from game.run import Run
from game.seats import Seat
from game.ui.input.lineup import PlayerDevice
from game.ui.input.text_field import LOWERCASE_KEYS, UPPERCASE_KEYS, TextField
from game.ui.kit.box import Box
from game.ui.kit.focus import Callback
from game.ui.kit.widgets import Ui


class ChoiceHost(Protocol):
    """What the screen of a choice needs from the battle beneath it."""

    run: Run
    session: RunSession

    def answer(self, answer: Answer) -> None: ...
    def pause(self) -> None: ...
    def pay_and_restart(self) -> None: ...
    def animate(self, seconds: float) -> None: ...
    def draw_top_bar(self, ui: Ui) -> None: ...
    def draw_notices(self, ui: Ui, hint_y: float) -> None: ...
    def deciding_device(self) -> PlayerDevice | None: ...


class PartyHost(ChoiceHost, Protocol):
    """The same, for a screen on which a whole party chooses at once."""

    @property
    def seats(self) -> Sequence[Seat]: ...
    def take_answers(self) -> None: ...


@dataclass(frozen=True)
class TitleRoute:
    """The first screen."""


@dataclass(frozen=True)
class HeroesRoute:
    """Choosing a hero and the options of a run."""

    fixed: Mapping[str, Any] | None = None
    """Config fields that a custom run or an event has already set."""


@dataclass(frozen=True)
class PactsRoute:
    """Choosing the pacts of the next runs."""

    stage: str | None = None
    """The next run's, if the hero screen is beneath. Otherwise it leads on to that screen."""


@dataclass(frozen=True)
class MarksRoute:
    """The best heat of each hero on each stage."""


@dataclass(frozen=True)
class PlannerRoute:
    """Browsing builds and cards, and pinning a plan."""


@dataclass(frozen=True)
class PartyRoute:
    """Taking seats and choosing heroes, starting with the players in the app's lineup."""

    fixed: Mapping[str, Any] | None = None
    """As for `HeroesRoute`."""


@dataclass(frozen=True)
class CustomRunRoute:
    """Choosing a seed, mutators and banned perks."""


@dataclass(frozen=True)
class DailyRoute:
    """The briefing for today's Daily."""


@dataclass(frozen=True)
class ChallengeCodeRoute:
    """Entering a challenge code."""


@dataclass(frozen=True)
class BriefingRoute:
    """Shows a run whose config is already set, before it starts."""

    config: RunConfig
    title: str
    details: Sequence[str]
    old_release: Content | None = None
    """The content to play on, if the run is from an earlier release."""
    start: Callback | None = None
    """Called in place of starting an ordinary run."""
    offers_stance: bool = False
    """The player may choose to be anchored."""


@dataclass(frozen=True)
class MapsRoute:
    """Choosing a Siege's map."""

    fixed: Mapping[str, Any] | None = None
    """As for `HeroesRoute`, if the player comes from there."""


@dataclass(frozen=True)
class ArmouryRoute:
    """The inventory of gear."""


@dataclass(frozen=True)
class ReforgeRoute:
    """Rerolling the affixes of an item."""

    item: InventoryItem


@dataclass(frozen=True)
class OutfitsRoute:
    """The saved outfits."""


@dataclass(frozen=True)
class LegendaryRoute:
    """A named legendary that has just been kept."""

    piece: Piece


@dataclass(frozen=True)
class WeeklySiegeRoute:
    """The briefing for this week's Siege."""


@dataclass(frozen=True)
class BulkSalvageRoute:
    """Salvaging all spare gear up to a rarity."""


@dataclass(frozen=True)
class SweepResultRoute:
    """The loot of a sweep."""

    map: str
    result: SweepResult


@dataclass(frozen=True)
class HoldRoute:
    """The Hold: one of its lists, or with no `tab` its yard."""

    tab: str | None = None
    event: str | None = None
    """The key of the event to show on the season tab."""
    building: str | None = None
    """The id of the building to start at."""


@dataclass(frozen=True)
class SettingsRoute:
    """The settings."""


@dataclass(frozen=True)
class ControlsRoute:
    """Rebinding keys and buttons."""


@dataclass(frozen=True)
class PacksRoute:
    """The installed packs."""


@dataclass(frozen=True)
class PackChangeRoute:
    """Waiting while packs are installed, updated or removed."""

    title: str
    change: Callable[[DownloadProgress], Sequence[PublishedPack]]
    """Blocks, on another thread, and returns what it downloaded. It raises `ApiError`."""
    then: Callback | None = None
    """Called in place of showing that it succeeded."""


@dataclass(frozen=True)
class PackSettingsRoute:
    """The settings of one installed pack."""

    pack: InstalledPack


@dataclass(frozen=True)
class JoinServerRoute:
    """Joining a score server."""


@dataclass(frozen=True)
class OnlineRoute:
    """The joined server's screen, at one of its tabs."""

    tab: str | None = None


@dataclass(frozen=True)
class FriendPageRoute:
    """A friend's page, or the player's own."""

    player: str


@dataclass(frozen=True)
class LobbyRoute:
    """The lobby of the app's room."""


@dataclass(frozen=True)
class InviteFriendsRoute:
    """Inviting friends into the app's room."""


@dataclass(frozen=True)
class RoomBattleRoute:
    """Playing the co-op run of the app's room. Opening it may raise `ConfigError`."""


@dataclass(frozen=True)
class RoomMenuRoute:
    """What the pause key opens in a room's run."""

    run: Run
    leave: Callback
    leaving: str = ""
    """What leaving means, if not that a bot takes over."""


@dataclass(frozen=True)
class VersusRoomRoute:
    """The player's field in the room's match. Opening it may raise `ConfigError`."""


@dataclass(frozen=True)
class VersusStandingsRoute:
    """A match's fields side by side, once the player's own has ended."""

    match: RoomMatch
    results: "ResultsRoute"
    """Of the player's own run."""


@dataclass(frozen=True)
class VersusWatchRoute:
    """Watching a rival's field. Open it with `suspend_for`."""

    match: RoomMatch
    seat: int


@dataclass(frozen=True)
class SendChallengeRoute:
    """Challenging a friend. The ids are those selected at first."""

    friend: str | None = None
    record: str | None = None


@dataclass(frozen=True)
class NewTournamentRoute:
    """Making a tournament for the player's club."""


@dataclass(frozen=True)
class AttemptBriefingRoute:
    """The briefing for the player's next attempt at a tournament."""

    tournament: Tournament


@dataclass(frozen=True)
class AttemptRoute:
    """Playing an attempt that the server has started."""

    tournament: Tournament
    attempt: Attempt
    config: RunConfig


@dataclass(frozen=True)
class PublishGuideRoute:
    """Publishing a guide, or editing one."""

    on_published: Callable[[Guide], object]
    edited: Guide | None = None


@dataclass(frozen=True)
class FigureSampleRoute:
    """What figures would send of this run."""

    record: RunRecord


@dataclass(frozen=True)
class NoticeRoute:
    """Lines of text to read."""

    title: str
    lines: Sequence[str]


@dataclass(frozen=True)
class CrashRoute:
    """What went wrong, and where the log is."""

    lines: Sequence[str]


@dataclass(frozen=True)
class QuestionRoute:
    """A confirmation."""

    title: str
    text: str
    yes_label: str
    on_yes: Callback


@dataclass(frozen=True)
class MenuRoute:
    """A few words, and a choice of what to do."""

    title: str
    text: str
    options: Mapping[str, Callback] = field(default_factory=dict)
    """By their label."""


@dataclass(frozen=True)
class ServerWaitRoute:
    """Waiting for the server to answer one request."""

    request: BackgroundRequest[Any]
    on_success: Callable[[Any], object]


@dataclass(frozen=True)
class ChatRoute:
    """Writing in a chat."""

    field: TextField
    send: Callable[[str], object]
    """If it returns a `BackgroundRequest` that fails, the line comes back to the field."""
    update: Callable[[float], None]
    draw_lines: Callable[[Ui, Box], None]
    in_play: bool = False
    """It keeps to a corner, and closes after one line."""


@dataclass(frozen=True)
class PromptRoute:
    """Entering a line of text."""

    title: str
    text: str
    field: TextField
    accept: Callable[[str], str | None]
    """Takes the line, and returns an error message if it is refused."""
    layouts: Sequence[Sequence[str]] = (LOWERCASE_KEYS, UPPERCASE_KEYS)
    """The on-screen keyboards, each a few rows of characters."""


@dataclass(frozen=True)
class ServerPromptRoute:
    """Entering a line of text that is sent to the server."""

    title: str
    text: str
    field: TextField
    send: Callable[[str], BackgroundRequest[Any]]
    on_success: Callable[[Any], object]
    layouts: Sequence[Sequence[str]] = (LOWERCASE_KEYS, UPPERCASE_KEYS)


@dataclass(frozen=True)
class AdRoute:
    """An ad that has begun to show."""

    placement: Placement
    impression: AdImpression
    on_watched: Callback | None
    hero: str | None


@dataclass(frozen=True)
class ShareCardRoute:
    """A picture of a highlight, to save and share."""

    highlight: Highlight
    on_paid: Callable[[list[RewardNotice]], object] | None = None
    unasked: bool = False
    """The player did not ask to share, so confirming only closes it."""


@dataclass(frozen=True)
class BattleRoute:
    """Playing a run."""

    run: Run
    make_config: Callable[[], RunConfig]
    """Makes the config for "Play again"."""
    bot: str | None = None
    session: RunSession | None = None
    """Without one, the run earns nothing."""
    again_on: Content | None = None
    """The content for "Play again", if it is an earlier release's."""


@dataclass(frozen=True)
class PrologueRoute:
    """The short run that opens the first launch."""


@dataclass(frozen=True)
class PrologueEndRoute:
    """The scene that ends the prologue."""

    run: Run


@dataclass(frozen=True)
class EndingRoute:
    """The scene after the last act. Push it: it closes itself."""

    run: Run
    """Finished or paused. Only its hero and cards are read."""


@dataclass(frozen=True)
class RaceRoute:
    """Answering a friend's challenge. Opening it may raise `ReplayError`."""

    race: ChallengeRace
    challenge: protocol.Challenge


@dataclass(frozen=True)
class RematchRoute:
    """A ranked run that goes to a friend as a challenge."""

    make_config: Callable[[], RunConfig]
    rival: protocol.PlayerInfo


@dataclass(frozen=True)
class ReplayRoute:
    """Watching a replay."""

    replay: Replay
    playback: Playback
    restores_packs: bool = False
    """Other packs were loaded for it, and the player's own return when it closes."""


@dataclass(frozen=True)
class PauseRoute:
    """The pause screen."""

    run: Run
    give_up: Callback
    save_and_quit: Callback | None = None


@dataclass(frozen=True)
class ChoiceRoute:
    """The screen for the choice at which the run is waiting."""

    battle: ChoiceHost


@dataclass(frozen=True)
class PartyPauseRoute(PauseRoute):
    """A party's pause screen, on which vacant seats are also filled."""


@dataclass(frozen=True)
class PartyChoicesRoute:
    """A party's drafts, shops and offers, side by side."""

    battle: PartyHost


@dataclass(frozen=True)
class PartyBuildRoute:
    """A party's pause between the waves of a Siege."""

    battle: PartyHost


@dataclass(frozen=True)
class RetreatRoute:
    """Confirming a retreat from a Siege."""

    run: Run
    retreat: Callback


@dataclass(frozen=True)
class ResultsRoute:
    """How a run went."""

    result: Result
    run: Run | None = None
    """Stays on the field behind the screen."""
    last_hits: Sequence[DamageRecord] = ()
    loot_found: Sequence[Piece] = ()
    """All of a Siege's loot. The result holds only what is kept."""
    summary: RunSummary | None = None
    """What the run earned."""
    play_again: Callback | None = None
    toggle_assist: Callback | None = None
    watch_replay: Callback | None = None
    warning: str = ""
    draw_corners: Callable[[Ui], None] | None = None
    names: Sequence[str] = ()
    """Those of a room's players, by seat."""


Route = (
    TitleRoute
    | HeroesRoute
    | PactsRoute
    | MarksRoute
    | PlannerRoute
    | PartyRoute
    | CustomRunRoute
    | DailyRoute
    | ChallengeCodeRoute
    | BriefingRoute
    | MapsRoute
    | ArmouryRoute
    | ReforgeRoute
    | OutfitsRoute
    | LegendaryRoute
    | WeeklySiegeRoute
    | BulkSalvageRoute
    | SweepResultRoute
    | HoldRoute
    | SettingsRoute
    | ControlsRoute
    | PacksRoute
    | PackChangeRoute
    | PackSettingsRoute
    | JoinServerRoute
    | OnlineRoute
    | LobbyRoute
    | InviteFriendsRoute
    | RoomBattleRoute
    | RoomMenuRoute
    | VersusRoomRoute
    | VersusStandingsRoute
    | VersusWatchRoute
    | SendChallengeRoute
    | FriendPageRoute
    | NewTournamentRoute
    | AttemptBriefingRoute
    | AttemptRoute
    | PublishGuideRoute
    | FigureSampleRoute
    | NoticeRoute
    | CrashRoute
    | QuestionRoute
    | MenuRoute
    | ServerWaitRoute
    | ChatRoute
    | PromptRoute
    | ServerPromptRoute
    | AdRoute
    | ShareCardRoute
    | BattleRoute
    | PrologueRoute
    | PrologueEndRoute
    | EndingRoute
    | RaceRoute
    | RematchRoute
    | ReplayRoute
    | PauseRoute
    | PartyPauseRoute
    | ChoiceRoute
    | PartyChoicesRoute
    | PartyBuildRoute
    | RetreatRoute
    | ResultsRoute
)
