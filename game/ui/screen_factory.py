"""Turns a route into its screen. A new screen needs a route, and a case here."""

from components.choices import (
    BuildChoice,
    Choice,
    DraftChoice,
    OfferChoice,
    PushOnChoice,
    ReviveChoice,
    ShopChoice,
)
from game.ui.common.choice_screen import ChoiceScreen
from game.ui.context import AppContext
from game.ui.routes import Route, armoury, dialogs, menus, new_run, online, rooms, run
from game.ui.screen import Screen
from game.ui.screens.armoury.armoury import ArmouryScreen
from game.ui.screens.armoury.bulk_salvage import BulkSalvageScreen
from game.ui.screens.armoury.legendary import LegendaryScreen
from game.ui.screens.armoury.maps import MapsScreen
from game.ui.screens.armoury.outfits import OutfitsScreen
from game.ui.screens.armoury.reforge import ReforgeScreen
from game.ui.screens.armoury.sweep_result import SweepResultScreen
from game.ui.screens.choices.draft import DraftScreen
from game.ui.screens.choices.party.party_choices import PartyChoicesScreen
from game.ui.screens.choices.push_on import PushOnScreen
from game.ui.screens.choices.revive import ReviveScreen
from game.ui.screens.choices.shop import ShopScreen
from game.ui.screens.choices.yes_no import OfferScreen
from game.ui.screens.dialogs.ad import AdScreen
from game.ui.screens.dialogs.chat import ChatScreen
from game.ui.screens.dialogs.menu import MenuScreen
from game.ui.screens.dialogs.notice import CrashScreen, NoticeScreen
from game.ui.screens.dialogs.pack_change import PackChangeScreen
from game.ui.screens.dialogs.prompt import PromptScreen
from game.ui.screens.dialogs.question import QuestionScreen
from game.ui.screens.dialogs.quick_chat import QuickChatScreen
from game.ui.screens.dialogs.server_prompt import ServerPromptScreen
from game.ui.screens.dialogs.server_wait import ServerWaitScreen
from game.ui.screens.dialogs.share_card import ShareCardScreen
from game.ui.screens.hold.hold import HoldScreen
from game.ui.screens.hold.yard.yard import YardScreen
from game.ui.screens.new_run.attempt_briefing import AttemptBriefingScreen
from game.ui.screens.new_run.briefing import BriefingScreen, daily_briefing, weekly_briefing
from game.ui.screens.new_run.challenge_code import challenge_code_prompt
from game.ui.screens.new_run.custom_run import CustomRunScreen
from game.ui.screens.new_run.heroes import HeroesScreen
from game.ui.screens.new_run.party import PartyScreen
from game.ui.screens.online.figure_sample import FigureSampleScreen
from game.ui.screens.online.friend_page import FriendPageScreen
from game.ui.screens.online.guides.publish_guide import PublishGuideScreen
from game.ui.screens.online.join_server import JoinServerScreen
from game.ui.screens.online.online import OnlineScreen
from game.ui.screens.online.send_challenge import SendChallengeScreen
from game.ui.screens.online.tournaments.new_tournament import NewTournamentScreen
from game.ui.screens.pacts.marks import MarksScreen
from game.ui.screens.pacts.pacts import PactsScreen
from game.ui.screens.planner.planner import PlannerScreen
from game.ui.screens.results.results import ResultsScreen
from game.ui.screens.results.siege_results import SiegeResultsScreen
from game.ui.screens.rooms.invite_friends import InviteFriendsScreen
from game.ui.screens.rooms.lobby import LobbyScreen
from game.ui.screens.run.attempt import AttemptScreen
from game.ui.screens.run.battle import BattleScreen
from game.ui.screens.run.ending import EndingScreen
from game.ui.screens.run.party_battle import PartyBattleScreen
from game.ui.screens.run.party_pause import PartyPauseScreen
from game.ui.screens.run.pause import PauseScreen
from game.ui.screens.run.prologue import PrologueScreen
from game.ui.screens.run.prologue_end import PrologueEndScreen
from game.ui.screens.run.race import RaceScreen
from game.ui.screens.run.rematch import RematchScreen
from game.ui.screens.run.replay import ReplayScreen
from game.ui.screens.run.room.room_battle import RoomBattleScreen
from game.ui.screens.run.room.room_menu import RoomMenuScreen
from game.ui.screens.run.versus.battle import VersusBattleScreen
from game.ui.screens.run.versus.standings import VersusStandingsScreen
from game.ui.screens.run.versus.watch import VersusWatchScreen
from game.ui.screens.settings.controls import ControlsScreen
from game.ui.screens.settings.pack_settings import PackSettingsScreen
from game.ui.screens.settings.packs import PacksScreen
from game.ui.screens.settings.settings import SettingsScreen
from game.ui.screens.siege.build import BuildScreen
from game.ui.screens.siege.party_build import PartyBuildScreen
from game.ui.screens.siege.retreat import RetreatScreen
from game.ui.screens.title.title import TitleScreen

_CHOICE_SCREENS: dict[type[Choice], type[ChoiceScreen]] = {
    DraftChoice: DraftScreen,
    ShopChoice: ShopScreen,
    OfferChoice: OfferScreen,
    ReviveChoice: ReviveScreen,
    PushOnChoice: PushOnScreen,
    BuildChoice: BuildScreen,
}


def create_screen(app: AppContext, route: Route) -> Screen:
    match route:
        case menus.TitleRoute():
            return TitleScreen(app)
        case new_run.HeroesRoute(fixed):
            return HeroesScreen(app, fixed)
        case new_run.PactsRoute(stage):
            return PactsScreen(app, stage)
        case new_run.MarksRoute():
            return MarksScreen(app)
        case new_run.PlannerRoute():
            return PlannerScreen(app)
        case new_run.PartyRoute(fixed):
            return PartyScreen(app, fixed or {})
        case new_run.CustomRunRoute():
            return CustomRunScreen(app)
        case new_run.DailyRoute():
            return BriefingScreen(app, daily_briefing(app))
        case new_run.ChallengeCodeRoute():
            return PromptScreen(app, challenge_code_prompt(app))
        case new_run.BriefingRoute():
            return BriefingScreen(app, route)
        case new_run.MapsRoute(fixed):
            return MapsScreen(app, fixed)
        case armoury.ArmouryRoute():
            return ArmouryScreen(app)
        case armoury.ReforgeRoute(item):
            return ReforgeScreen(app, item)
        case armoury.OutfitsRoute():
            return OutfitsScreen(app)
        case armoury.LegendaryRoute(piece):
            return LegendaryScreen(app, piece)
        case new_run.WeeklySiegeRoute():
            return BriefingScreen(app, weekly_briefing(app))
        case armoury.BulkSalvageRoute():
            return BulkSalvageScreen(app)
        case armoury.SweepResultRoute(name, result):
            return SweepResultScreen(app, name, result)
        case menus.HoldRoute(None, _, building) if yard := app.content.progress.yard:
            return YardScreen(app, yard, building)
        case menus.HoldRoute(tab, event):
            return HoldScreen(app, tab, event)
        case menus.SettingsRoute():
            return SettingsScreen(app)
        case menus.ControlsRoute():
            return ControlsScreen(app)
        case menus.PacksRoute():
            return PacksScreen(app)
        case menus.PackSettingsRoute():
            return PackSettingsScreen(app, route)
        case online.JoinServerRoute():
            return JoinServerScreen(app)
        case online.OnlineRoute(tab):
            return OnlineScreen(app, tab)
        case online.FriendPageRoute(player):
            return FriendPageScreen(app, player)
        case rooms.LobbyRoute():
            return LobbyScreen(app)
        case rooms.InviteFriendsRoute():
            return InviteFriendsScreen(app)
        case rooms.RoomBattleRoute():
            return RoomBattleScreen(app)
        case rooms.RoomMenuRoute():
            return RoomMenuScreen(app, route)
        case rooms.VersusRoomRoute():
            return VersusBattleScreen(app)
        case rooms.VersusStandingsRoute():
            return VersusStandingsScreen(app, route)
        case rooms.VersusWatchRoute(match, seat):
            return VersusWatchScreen(app, match, seat)
        case online.SendChallengeRoute(friend, record):
            return SendChallengeScreen(app, friend, record)
        case online.NewTournamentRoute():
            return NewTournamentScreen(app)
        case online.AttemptBriefingRoute(tournament):
            return AttemptBriefingScreen(app, tournament)
        case online.AttemptRoute():
            return AttemptScreen(app, route)
        case online.PublishGuideRoute():
            return PublishGuideScreen(app, route)
        case online.FigureSampleRoute(sampled):
            return FigureSampleScreen(app, sampled)
        case dialogs.NoticeRoute(title, lines):
            return NoticeScreen(app, title, lines)
        case dialogs.CrashRoute(lines):
            return CrashScreen(app, lines)
        case dialogs.PackChangeRoute():
            return PackChangeScreen(app, route)
        case dialogs.QuestionRoute():
            return QuestionScreen(app, route)
        case dialogs.MenuRoute():
            return MenuScreen(app, route)
        case dialogs.ServerWaitRoute():
            return ServerWaitScreen(app, route)
        case dialogs.ChatRoute():
            return (QuickChatScreen if route.in_play else ChatScreen)(app, route)
        case dialogs.PromptRoute():
            return PromptScreen(app, route)
        case dialogs.ServerPromptRoute():
            return ServerPromptScreen(app, route)
        case dialogs.AdRoute():
            return AdScreen(app, route)
        case dialogs.ShareCardRoute():
            return ShareCardScreen(app, route)
        case run.BattleRoute():
            return (PartyBattleScreen if route.run.config.party else BattleScreen)(app, route)
        case run.PrologueRoute():
            return PrologueScreen(app)
        case run.PrologueEndRoute(shown):
            return PrologueEndScreen(app, shown)
        case run.EndingRoute():
            return EndingScreen(app, route)
        case online.RematchRoute():
            return RematchScreen(app, route)
        case online.RaceRoute(race, challenge):
            return RaceScreen(app, race, challenge)
        case run.ReplayRoute(replay, playback, restores_packs):
            return ReplayScreen(app, replay, playback, restores_packs)
        case run.PartyPauseRoute():
            return PartyPauseScreen(app, route)
        case run.PartyChoicesRoute(party):
            return PartyChoicesScreen(app, party)
        case run.PartyBuildRoute(party):
            return PartyBuildScreen(app, party)
        case run.PauseRoute(shown, give_up, save_and_quit):
            return PauseScreen(app, shown, give_up, save_and_quit)
        case run.ChoiceRoute(battle):
            assert battle.run.choice
            return _CHOICE_SCREENS[type(battle.run.choice)](app, battle)
        case run.RetreatRoute(shown, retreat):
            return RetreatScreen(app, shown, retreat)
        case run.ResultsRoute(result):
            return (SiegeResultsScreen if result.siege else ResultsScreen)(app, route)
    raise TypeError(f"{type(route).__name__} has no screen")
