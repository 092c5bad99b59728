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
from game.ui import routes
from game.ui.common.choice_screen import ChoiceScreen
from game.ui.context import AppContext
from game.ui.routes import Route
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
from game.ui.screens.run.prologue import PrologueEndScreen, PrologueScreen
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
        case routes.TitleRoute():
            return TitleScreen(app)
        case routes.HeroesRoute(fixed):
            return HeroesScreen(app, fixed)
        case routes.PactsRoute(stage):
            return PactsScreen(app, stage)
        case routes.MarksRoute():
            return MarksScreen(app)
        case routes.PlannerRoute():
            return PlannerScreen(app)
        case routes.PartyRoute(fixed):
            return PartyScreen(app, fixed or {})
        case routes.CustomRunRoute():
            return CustomRunScreen(app)
        case routes.DailyRoute():
            return BriefingScreen(app, daily_briefing(app))
        case routes.ChallengeCodeRoute():
            return PromptScreen(app, challenge_code_prompt(app))
        case routes.BriefingRoute():
            return BriefingScreen(app, route)
        case routes.MapsRoute(fixed):
            return MapsScreen(app, fixed)
        case routes.ArmouryRoute():
            return ArmouryScreen(app)
        case routes.ReforgeRoute(item):
            return ReforgeScreen(app, item)
        case routes.OutfitsRoute():
            return OutfitsScreen(app)
        case routes.LegendaryRoute(piece):
            return LegendaryScreen(app, piece)
        case routes.WeeklySiegeRoute():
            return BriefingScreen(app, weekly_briefing(app))
        case routes.BulkSalvageRoute():
            return BulkSalvageScreen(app)
        case routes.SweepResultRoute(name, result):
            return SweepResultScreen(app, name, result)
        case routes.HoldRoute(None, _, building) if yard := app.content.progress.yard:
            return YardScreen(app, yard, building)
        case routes.HoldRoute(tab, event):
            return HoldScreen(app, tab, event)
        case routes.SettingsRoute():
            return SettingsScreen(app)
        case routes.ControlsRoute():
            return ControlsScreen(app)
        case routes.PacksRoute():
            return PacksScreen(app)
        case routes.PackSettingsRoute():
            return PackSettingsScreen(app, route)
        case routes.JoinServerRoute():
            return JoinServerScreen(app)
        case routes.OnlineRoute(tab):
            return OnlineScreen(app, tab)
        case routes.FriendPageRoute(player):
            return FriendPageScreen(app, player)
        case routes.LobbyRoute():
            return LobbyScreen(app)
        case routes.InviteFriendsRoute():
            return InviteFriendsScreen(app)
        case routes.RoomBattleRoute():
            return RoomBattleScreen(app)
        case routes.RoomMenuRoute():
            return RoomMenuScreen(app, route)
        case routes.VersusRoomRoute():
            return VersusBattleScreen(app)
        case routes.VersusStandingsRoute():
            return VersusStandingsScreen(app, route)
        case routes.VersusWatchRoute(match, seat):
            return VersusWatchScreen(app, match, seat)
        case routes.SendChallengeRoute(friend, record):
            return SendChallengeScreen(app, friend, record)
        case routes.NewTournamentRoute():
            return NewTournamentScreen(app)
        case routes.AttemptBriefingRoute(tournament):
            return AttemptBriefingScreen(app, tournament)
        case routes.AttemptRoute():
            return AttemptScreen(app, route)
        case routes.PublishGuideRoute():
            return PublishGuideScreen(app, route)
        case routes.FigureSampleRoute(sampled):
            return FigureSampleScreen(app, sampled)
        case routes.NoticeRoute(title, lines):
            return NoticeScreen(app, title, lines)
        case routes.CrashRoute(lines):
            return CrashScreen(app, lines)
        case routes.PackChangeRoute():
            return PackChangeScreen(app, route)
        case routes.QuestionRoute():
            return QuestionScreen(app, route)
        case routes.MenuRoute():
            return MenuScreen(app, route)
        case routes.ServerWaitRoute():
            return ServerWaitScreen(app, route)
        case routes.ChatRoute():
            return (QuickChatScreen if route.in_play else ChatScreen)(app, route)
        case routes.PromptRoute():
            return PromptScreen(app, route)
        case routes.ServerPromptRoute():
            return ServerPromptScreen(app, route)
        case routes.AdRoute():
            return AdScreen(app, route)
        case routes.ShareCardRoute():
            return ShareCardScreen(app, route)
        case routes.BattleRoute():
            return (PartyBattleScreen if route.run.config.party else BattleScreen)(app, route)
        case routes.PrologueRoute():
            return PrologueScreen(app)
        case routes.PrologueEndRoute(run):
            return PrologueEndScreen(app, run)
        case routes.EndingRoute():
            return EndingScreen(app, route)
        case routes.RematchRoute():
            return RematchScreen(app, route)
        case routes.RaceRoute(race, challenge):
            return RaceScreen(app, race, challenge)
        case routes.ReplayRoute(replay, playback, restores_packs):
            return ReplayScreen(app, replay, playback, restores_packs)
        case routes.PartyPauseRoute():
            return PartyPauseScreen(app, route)
        case routes.PartyChoicesRoute(party):
            return PartyChoicesScreen(app, party)
        case routes.PartyBuildRoute(party):
            return PartyBuildScreen(app, party)
        case routes.PauseRoute(run, give_up, save_and_quit):
            return PauseScreen(app, run, give_up, save_and_quit)
        case routes.ChoiceRoute(battle):
            assert battle.run.choice
            return _CHOICE_SCREENS[type(battle.run.choice)](app, battle)
        case routes.RetreatRoute(run, retreat):
            return RetreatScreen(app, run, retreat)
        case routes.ResultsRoute(result):
            return (SiegeResultsScreen if result.siege else ResultsScreen)(app, route)
