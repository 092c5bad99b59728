"""The game's side of a score server."""

from collections.abc import Callable
from pathlib import Path
from threading import Lock
from typing import NamedTuple, TypeVar
from urllib.parse import quote

from pydantic import BaseModel

from components.config import RunConfig
from data.content import Content
from data.home import home
from data.schema.progress.goals import Reward
from game.configs import checked
from game.online import protocol
from game.online.address import normalise_address
from game.online.background import BackgroundRequest
from game.online.errors import ApiError, ErrorCause
from game.online.http import HttpClient
from game.online.storage import Account, ClientStore, PendingUpload
from game.online.text import clean_text
from game.online.uploader import RunUploader
from game.releases import ReleaseError, content_for
from game.replay import FORMAT, Replay, ReplayBody

M = TypeVar("M", bound=BaseModel)


class ChallengeRace(NamedTuple):
    """Play `config` beside a `Playback` of `ghost`, on that playback's content. Then `send_run`
    with the challenge's id."""

    config: RunConfig
    ghost: Replay


class ScoreClient:
    """Contacts nothing until `join`. No method waits for the network or raises: each gives a
    `BackgroundRequest` to look at on later frames, whose `cause` is one of `CAUSES` if it fails.

        online = Online()
        call = online.join("boards.example.org", "Mira")
        ...
        if call.done:
            show(call.cause or call.value)

    Names and messages are other people's text: draw them as they are, never as markup or as a
    phrase to translate. A `hero` or `mode` may be one that this release lacks.
    """

    def __init__(self, folder: Path | None = None) -> None:
        self.account: Account | None = None
        """The server in use and the player there, or None."""
        self.storage_error: ErrorCause | None = None
        """`storage`, if the stored account could not be read."""
        self._satchel = ClientStore(folder or home())
        self._courier: RunUploader | None = None
        self._changing = Lock()
        try:
            self._use(self._satchel.account())
        except ApiError as refusal:
            self.storage_error = refusal.cause

    def close(self) -> None:
        """Finishes storing the outbox, which the next launch sends."""
        self._use(None)

    def join(self, address: str, name: str) -> BackgroundRequest[Account]:
        """Both as typed. On a server joined before, it is the same player under this name."""
        return BackgroundRequest(
            lambda: self._join(normalise_address(address), clean_text(name, "name"))
        )

    def leave(self) -> BackgroundRequest[bool]:
        """Stops all contact. The account and its outbox are kept for another `join`."""

        def forget() -> bool:
            with self._changing:
                self._use(None)
                self._satchel.choose(None)
            return True

        return BackgroundRequest(forget)

    def send_run(self, key: str, replay: Replay, challenge: str | None = None) -> None:
        """Puts a ranked run, or the answer to a challenge, in the outbox. It is sent now or
        whenever the server can next be reached, once. `key` is any name for it, such as its
        record's id. With no account, nothing happens."""
        if courier := self._courier:
            courier.take(key, replay, challenge)

    @property
    def outbox(self) -> dict[str, PendingUpload]:
        """How each run stands, by key, the oldest first. It is cheap to read on every frame."""
        courier = self._courier
        return courier.parcels if courier else {}

    def board(
        self, board: str, view: protocol.BoardView = "top"
    ) -> BackgroundRequest[protocol.BoardStandings]:
        """`board` is an id of `content.board`. The view `me` is the ranks around the player's."""
        return self._ask(protocol.BoardStandings, "GET", f"boards/{_quoted(board)}?view={view}")

    def replay(self, run: str) -> BackgroundRequest[Replay]:
        """Of an entry or of a challenge's side. Ask its `obstacle` before playing it."""
        return self._ask(Replay, "GET", f"runs/{_quoted(run)}/replay")

    def rewards(self) -> BackgroundRequest[protocol.AwardList]:
        """What past boards have earned. Hand each to `collect`."""
        return self._ask(protocol.AwardList, "GET", "rewards")

    def collect(
        self, award: protocol.Award, pay: Callable[[str, str, Reward], bool]
    ) -> BackgroundRequest[protocol.Acknowledgement] | None:
        """`pay` is `profile.boards.pay_prize`, and is called on this thread. It pays a receipt only
        once, and the server is told only when that is stored, so a kill neither loses a reward nor
        doubles it. None if it could not be stored."""
        if not pay(award.id, award.board, award.reward):
            return None
        return self._ask(protocol.Acknowledgement, "POST", f"rewards/{award.id}/claim")

    def friends(self) -> BackgroundRequest[protocol.FriendList]:
        """With the player's own code. Each change below gives the lists afresh."""
        return self._ask(protocol.FriendList, "GET", "friends")

    def ask_friend(self, code: str) -> BackgroundRequest[protocol.FriendList]:
        """They are friends once the other accepts, or asks too."""
        return self._ask(protocol.FriendList, "POST", "friends", code=code)

    def accept_friend(self, player: str) -> BackgroundRequest[protocol.FriendList]:
        return self._ask(protocol.FriendList, "PUT", f"friends/{_quoted(player)}")

    def remove_friend(self, player: str) -> BackgroundRequest[protocol.FriendList]:
        """Also declines a request, or withdraws one."""
        return self._ask(protocol.FriendList, "DELETE", f"friends/{_quoted(player)}")

    def challenges(self) -> BackgroundRequest[protocol.ChallengeList]:
        """One is the player's to race if they are its `friend`, and that side has no `run`."""
        return self._ask(protocol.ChallengeList, "GET", "challenges")

    def challenge(self, friend: str, run: str) -> BackgroundRequest[protocol.ChallengeList]:
        """`run` is the id of one of the player's runs. It may still be pending: the friend
        sees the challenge once it is verified."""
        return self._ask(protocol.ChallengeList, "POST", "challenges", friend=friend, run=run)

    def drop_challenge(self, challenge: str) -> BackgroundRequest[protocol.ChallengeList]:
        """Declines or withdraws one that has no answer."""
        return self._ask(protocol.ChallengeList, "DELETE", f"challenges/{_quoted(challenge)}")

    def race(
        self, content: Content, challenge: protocol.Challenge
    ) -> BackgroundRequest[ChallengeRace]:
        """It lends its hero, and counts on no shared board. The first verified answer stands."""
        ghost = self.replay(challenge.sender.run or "")
        return BackgroundRequest(lambda: _prepare_race(content, ghost.wait()))

    def club(self) -> BackgroundRequest[protocol.ClubInfo]:
        """The cause is `no_club` if the player is in none. Its board is `board(..., "club")`."""
        return self._ask(protocol.ClubInfo, "GET", "club")

    def found_club(self, name: str) -> BackgroundRequest[protocol.ClubInfo]:
        return self._ask(protocol.ClubInfo, "POST", "clubs", name=name)

    def join_club(self, code: str) -> BackgroundRequest[protocol.ClubInfo]:
        return self._ask(protocol.ClubInfo, "POST", "club/members", code=code)

    def leave_club(self) -> BackgroundRequest[protocol.Acknowledgement]:
        """An owner's club passes to its oldest member."""
        return self._ask(protocol.Acknowledgement, "DELETE", "club")

    def post(self, text: str) -> BackgroundRequest[protocol.ClubInfo]:
        return self._ask(protocol.ClubInfo, "POST", "club/messages", text=text)

    def remove_message(self, message: str) -> BackgroundRequest[protocol.ClubInfo]:
        """For the owner, or the message's author."""
        return self._ask(protocol.ClubInfo, "DELETE", f"club/messages/{_quoted(message)}")

    def remove_member(self, player: str) -> BackgroundRequest[protocol.ClubInfo]:
        """For the owner. The member cannot rejoin, and the club gets a new code."""
        return self._ask(protocol.ClubInfo, "DELETE", f"club/members/{_quoted(player)}")

    def _ask(self, answer: type[M], method: str, route: str, **body: str) -> BackgroundRequest[M]:
        account, courier = self.account, self._courier

        def ask() -> M:
            if not (account and courier):
                raise ApiError("no_server", "no server has been joined")
            value = HttpClient(account.address, account.token).request(
                answer, method, route, body or None
            )
            courier.wake()
            return value

        return BackgroundRequest(ask)

    def _join(self, address: str, name: str) -> Account:
        with self._changing:
            known = self._satchel.account(address)
            account = (known and _rename(known, name)) or _sign_up(address, name)
            self._satchel.choose(account)
            self._use(account)
            self.storage_error = None
            return account

    def _use(self, account: Account | None) -> None:
        old, self._courier = self._courier, RunUploader(self._satchel, account) if account else None
        self.account = account
        if old:
            old.stop()
        if self._courier:
            self._courier.wake()


def _sign_up(address: str, name: str) -> Account:
    welcome = HttpClient(address).request(protocol.Credentials, "POST", "players", {"name": name})
    return Account(address, welcome.id, name, welcome.token)


def _rename(account: Account, name: str) -> Account | None:
    """None if the server has forgotten the player."""
    try:
        HttpClient(account.address, account.token).request(
            protocol.OwnPlayerInfo, "PUT", "me", {"name": name}
        )
    except ApiError as refusal:
        if refusal.cause == "token":
            return None
        raise
    return account._replace(name=name)


def _prepare_race(content: Content, ghost: Replay) -> ChallengeRace:
    try:
        content = content_for(content, ghost.rules)
    except ReleaseError as error:
        raise ApiError("rules", str(error)) from None
    if why := ghost.incompatibility(content):
        raise ApiError("content" if ghost.format == FORMAT else "rules", why)
    if content.packs:
        raise ApiError("pack", "a challenge is raced with no packs")
    try:
        return ChallengeRace(checked(content, ReplayBody.model_validate(ghost.play).config), ghost)
    except ValueError:
        raise ApiError("damaged", "the ghost is damaged") from None


def _quoted(text: str) -> str:
    return quote(text, safe="", errors="replace")
