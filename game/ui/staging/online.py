"""Fills the online screens for their pictures, from values and with no server."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TypeVar

from components.config import RunConfig
from components.units import ticks
from data.schema.progress.goals import Reward
from game import BOTS, make_config, play
from game.online import (
    Account,
    BackgroundRequest,
    ChallengeRace,
    PendingUpload,
    ScoreClient,
    protocol,
)
from game.replay import Replay
from game.run import Run
from game.ui.app import App
from game.ui.online.hall import Hall
from game.ui.online.joining import Welcome
from game.ui.online.racing.dare import Dare
from game.ui.online.racing.race import Racing
from game.ui.screen import Screen
from game.ui.staging.acting import BOT, FRAME, Scene
from game.ui.staging.past import play_into

T = TypeVar("T")

RACE_SECONDS = 25
_SAID = (
    "Who is up for today's Daily?",
    "我来！第十波的首领真难打。",
    "Watch my run on the wave board: I kept to the left wall, saved the ultimate for each boss, and"
    " spent all my gold on rerolls.",
)


class Showroom(ScoreClient):
    """Answers what the screens read. It has no courier, so any other call is refused."""

    def __init__(self, app: App, name: str = "Player {}", said: tuple[str, ...] = _SAID) -> None:
        super().__init__(Path(os.devnull))
        self._app, self._said, self._now = app, said, app.profile.now
        self.players = [protocol.PlayerInfo(id=str(n), name=name.format(n)) for n in range(1, 11)]
        self.account = Account("https://boards.example.org", "1", self.players[0].name, "")
        states = (
            PendingUpload("", "waiting", "unreachable"),
            PendingUpload("", "verified", run="1"),
            PendingUpload("", "rejected", "daily"),
        )
        sent = zip(app.profile.history.recent(), states, strict=False)
        self._parcels = {run.id: one._replace(key=run.id) for run, one in reversed(list(sent))}

    @property
    def outbox(self) -> dict[str, PendingUpload]:
        return self._parcels

    def send_run(self, key: str, replay: Replay, challenge: str | None = None) -> None:
        self._parcels[key] = PendingUpload(key, "pending", challenge=challenge)

    def board(
        self, board: str, view: protocol.BoardView = "top"
    ) -> BackgroundRequest[protocol.BoardStandings]:
        players = [*self.players[1:4], self.players[0], *self.players[4:]]
        entries = [self._entry(rank, player) for rank, player in enumerate(players, 1)]
        titles = tuple(f"title.{name}" for name in self._app.content.title)
        prizes = [
            protocol.RankPrize(
                rank=rank, reward=Reward(gems=150 // rank, unlocks=titles[: 1 // rank])
            )
            for rank in (1, 3, 10)
        ]
        ends = self._now + 200_000
        return _done(
            protocol.BoardStandings(
                entries=entries, me=entries[3], players=24, ends=ends, prizes=prizes
            )
        )

    def rewards(self) -> BackgroundRequest[protocol.AwardList]:
        return _done(protocol.AwardList(rewards=[]))

    def friends(self) -> BackgroundRequest[protocol.FriendList]:
        asking, *friends, asked = self.players[1:7]
        return _done(
            protocol.FriendList(code="7K2M-Q9XD", friends=friends, asking=[asking], asked=[asked])
        )

    def challenges(self) -> BackgroundRequest[protocol.ChallengeList]:
        pairs = (2, 0, False), (0, 3, False), (0, 4, True), (5, 0, True)
        return _done(protocol.ChallengeList(challenges=[self.dared(*pair) for pair in pairs]))

    def club(self) -> BackgroundRequest[protocol.ClubInfo]:
        wall = [
            protocol.ClubMessage(
                id=str(n), author=self.players[n], text=text, posted=self._now - 900 * n
            )
            for n, text in enumerate(self._said)
        ]
        members = self.players[:5]
        name = members[0].name.replace("Player", "Club")
        return _done(
            protocol.ClubInfo(name=name, code="R4TW-8HNB", owner="1", members=members, wall=wall)
        )

    def dared(self, sender: int, friend: int, answered: bool) -> protocol.Challenge:
        first, second = self.players[sender], self.players[friend]
        unplayed = protocol.ChallengeSide(player=second, run=None, result=None)
        return protocol.Challenge(
            id=f"{sender}-{friend}",
            sent=self._now - 5000 * (sender + friend),
            sender=self._side(first, 12 + sender),
            friend=self._side(second, 10 + sender) if answered else unplayed,
            winner=first.id if answered else None,
        )

    def _side(self, player: protocol.PlayerInfo, wave: int) -> protocol.ChallengeSide:
        usual = self._app.content.rules.defaults
        time, kills = ticks(wave * 41), wave**2 * 23
        result = protocol.VerifiedResult(
            hero=usual.hero, mode=usual.mode, wave=wave, ticks=time, kills=kills, cleared_ticks=None
        )
        return protocol.ChallengeSide(player=player, run=player.id, result=result)

    def _entry(self, rank: int, player: protocol.PlayerInfo) -> protocol.BoardEntry:
        heroes, wave = list(self._app.content.hero), 26 - 2 * rank
        return protocol.BoardEntry(
            rank=rank,
            name=player.name,
            score=wave,
            run=player.id,
            player=player.id,
            hero=heroes[rank % len(heroes)],
            ticks=ticks(wave * 41),
        )


def _done(value: T) -> BackgroundRequest[T]:
    (call := BackgroundRequest(lambda: value)).wait()
    return call


def _joined(screen: Callable[[App], Screen], app: App, _: RunConfig) -> None:
    play_into(app.profile, [(BOT, seconds) for seconds in (50, 90, 20, 0)])
    app.online = Showroom(app)
    app.push(screen(app))


def race(app: App, config: RunConfig, seconds: float = RACE_SECONDS) -> Racing:
    """The ghost is the idle bot, since two that fight stand in the same place."""
    app.online = room = app.online if isinstance(app.online, Showroom) else Showroom(app)
    config = make_config(app.original, True, seed=config.seed, hero=config.hero)
    with Run(app.original, config) as run:
        play(run, BOTS["idle"](config.seed), seconds * 1.2)
        battle = Racing(app, ChallengeRace(config, Replay.of(run)), room.dared(1, 0, False))
    battle.bot = BOTS[BOT](config.seed)
    app.go(battle, battle.run)
    while battle.run.tick < ticks(seconds) and battle.tick():
        battle.animate(FRAME)
    return battle


SCREENS: dict[str, Callable[[App], Screen]] = {
    "ranks": partial(Hall, tab="boards"),
    **{tab: partial(Hall, tab=tab) for tab in ("friends", "challenges", "club", "server")},
    "dare": Dare,
}
STAGES: dict[str, Scene] = {
    "online": lambda app, _: app.push(Welcome(app)),
    **{name: partial(_joined, screen) for name, screen in SCREENS.items()},
    "race": race,
    "raced": lambda app, config: race(app, config).finish(),
}
