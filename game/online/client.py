"""The game's client for a score server: boards, friends, challenges and clubs."""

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
    """Contacts nothing until `join`. No method waits for the network or raises: each returns a
    `BackgroundRequest` to poll on later frames, whose `cause` is an `ErrorCause` if it fails.

        client = ScoreClient()
        request = client.join("boards.example.org", "Mira")
        ...
        if request.done:
            show(request.cause or request.value)

    Names and messages are other people's text: draw them as they are, never as markup or as a
    phrase to translate. A `hero` or `mode` may be one that this release lacks.
    """

    def __init__(self, folder: Path | None = None) -> None:
        self.account: Account | None = None
        """The server in use and the player there, or None."""
        self.storage_error: ErrorCause | None = None
        """`storage`, if the stored account could not be read."""
        self.store = ClientStore(folder or home())
        self._uploader: RunUploader | None = None
        self._account_lock = Lock()
        try:
            self._set_account(self.store.account())
        except ApiError as error:
            self.storage_error = error.cause

    def close(self) -> None:
        """Finishes storing the outbox, which the next launch sends."""
        self._set_account(None)

    def join(self, address: str, name: str) -> BackgroundRequest[Account]:
        """Joins a server, given the address and name as typed. A server that was joined before
        keeps the same player, under this name."""
        return BackgroundRequest(
            lambda: self._join(normalise_address(address), clean_text(name, "name"))
        )

    def leave(self) -> BackgroundRequest[bool]:
        """Stops all contact. The account and its outbox are kept for another `join`."""

        def forget() -> bool:
            with self._account_lock:
                self._set_account(None)
                self.store.set_current_account(None)
            return True

        return BackgroundRequest(forget)

    def send_run(
        self, key: str, replay: Replay, challenge: str | None = None, attempt: str | None = None
    ) -> None:
        """Puts a ranked run, the answer to a challenge or the run of a tournament's attempt in the
        outbox. It is sent once, as soon as the server can be reached. `key` is any unique name for
        it, such as its record's id. With no account, nothing happens."""
        if uploader := self._uploader:
            uploader.add(key, replay, challenge, attempt)

    @property
    def outbox(self) -> dict[str, PendingUpload]:
        """The state of each run, by key, the oldest first. It is cheap enough for every frame."""
        uploader = self._uploader
        return uploader.uploads if uploader else {}

    def board(
        self, board: str, view: protocol.BoardView = "top"
    ) -> BackgroundRequest[protocol.BoardStandings]:
        """One board's standings. `board` is an id of `content.board`, and the view `me` is the
        ranks around the player's."""
        return self.request(protocol.BoardStandings, "GET", f"boards/{quoted(board)}?view={view}")

    def replay(self, run: str) -> BackgroundRequest[Replay]:
        """A verified run's replay. Check its `incompatibility` before playing it."""
        return self.request(Replay, "GET", f"runs/{quoted(run)}/replay")

    def rewards(self) -> BackgroundRequest[protocol.AwardList]:
        """The prizes that the player has yet to claim. Pass each to `collect`."""
        return self.request(protocol.AwardList, "GET", "rewards")

    def collect(
        self, award: protocol.Award, pay: Callable[[str, str, Reward], bool]
    ) -> BackgroundRequest[protocol.Acknowledgement] | None:
        """Pays an award and then claims it, or returns None if the payment could not be stored.

        `pay` is `profile.boards.pay_prize`, which pays each award once. It is called on this
        thread, before the server is told, so a kill neither loses a reward nor doubles it."""
        if not pay(award.id, award.board, award.reward):
            return None
        return self.request(protocol.Acknowledgement, "POST", f"rewards/{award.id}/claim")

    def friends(self) -> BackgroundRequest[protocol.FriendList]:
        """The player's friends, requests and own code. Each change below returns the same."""
        return self.request(protocol.FriendList, "GET", "friends")

    def ask_friend(self, code: str) -> BackgroundRequest[protocol.FriendList]:
        """Sends a friend request. The two are friends once the other accepts, or asks too."""
        return self.request(protocol.FriendList, "POST", "friends", code=code)

    def accept_friend(self, player: str) -> BackgroundRequest[protocol.FriendList]:
        return self.request(protocol.FriendList, "PUT", f"friends/{quoted(player)}")

    def remove_friend(self, player: str) -> BackgroundRequest[protocol.FriendList]:
        """Ends a friendship, declines a request, or withdraws one."""
        return self.request(protocol.FriendList, "DELETE", f"friends/{quoted(player)}")

    def challenges(self) -> BackgroundRequest[protocol.ChallengeList]:
        """The player's challenges. They can race one if they are its `friend` and have no `run`
        yet."""
        return self.request(protocol.ChallengeList, "GET", "challenges")

    def challenge(self, friend: str, run: str) -> BackgroundRequest[protocol.ChallengeList]:
        """Challenges a friend with one of the player's runs, by its id on the server. If the run is
        still pending, the friend sees the challenge once it is verified."""
        return self.request(protocol.ChallengeList, "POST", "challenges", friend=friend, run=run)

    def drop_challenge(self, challenge: str) -> BackgroundRequest[protocol.ChallengeList]:
        """Declines or withdraws a challenge. Once its attempt has begun, only the friend can, and
        that concedes it."""
        return self.request(protocol.ChallengeList, "DELETE", f"challenges/{quoted(challenge)}")

    def race(
        self, content: Content, challenge: protocol.Challenge
    ) -> BackgroundRequest[ChallengeRace]:
        """Fetches what is needed to answer a challenge. The run may use a locked hero, and counts
        on no shared board."""
        ghost = self.replay(challenge.sender.run or "")
        return BackgroundRequest(lambda: _prepare_race(content, ghost.wait()))

    def club(self, after: str | None = None) -> BackgroundRequest[protocol.ClubInfo]:
        """The player's club, or the cause `no_club`. Its board is `board(..., "club")`. Given the
        `stamp` of an earlier response, the server first waits a few seconds for a change."""
        return self.request(protocol.ClubInfo, "GET", f"club?after={after}" if after else "club")

    def found_club(self, name: str) -> BackgroundRequest[protocol.ClubInfo]:
        return self.request(protocol.ClubInfo, "POST", "clubs", name=name)

    def join_club(self, code: str) -> BackgroundRequest[protocol.ClubInfo]:
        return self.request(protocol.ClubInfo, "POST", "club/members", code=code)

    def leave_club(self) -> BackgroundRequest[protocol.Acknowledgement]:
        """Leaves the club. If the player owns it, the oldest member takes over."""
        return self.request(protocol.Acknowledgement, "DELETE", "club")

    def post(self, text: str) -> BackgroundRequest[protocol.ClubInfo]:
        return self.request(protocol.ClubInfo, "POST", "club/messages", text=text)

    def remove_message(self, message: str) -> BackgroundRequest[protocol.ClubInfo]:
        """Removes a message. Only the club's owner or the message's author may."""
        return self.request(protocol.ClubInfo, "DELETE", f"club/messages/{quoted(message)}")

    def remove_member(self, player: str) -> BackgroundRequest[protocol.ClubInfo]:
        """Removes a member for good, and changes the club's code. Only the owner may."""
        return self.request(protocol.ClubInfo, "DELETE", f"club/members/{quoted(player)}")

    def request(
        self, model: type[M], method: str, route: str, /, **body: object
    ) -> BackgroundRequest[M]:
        """Calls any route of the joined server, with the keywords as its JSON body."""
        account, uploader = self.account, self._uploader

        def send() -> M:
            if not (account and uploader):
                raise ApiError("no_server", "no server has been joined")
            value = HttpClient(account.address, account.token).request(
                model, method, route, body or None
            )
            uploader.wake()
            return value

        return BackgroundRequest(send)

    def _join(self, address: str, name: str) -> Account:
        with self._account_lock:
            known = self.store.account(address)
            account = (known and _rename(known, name)) or sign_up(address, name)
            self.store.set_current_account(account)
            self._set_account(account)
            self.storage_error = None
            return account

    def _set_account(self, account: Account | None) -> None:
        old = self._uploader
        self._uploader = RunUploader(self.store, account) if account else None
        self.account = account
        if old:
            old.stop()
        if self._uploader:
            self._uploader.wake()


def sign_up(address: str, name: str) -> Account:
    credentials = HttpClient(address).request(
        protocol.Credentials, "POST", "players", {"name": name}
    )
    return Account(address, credentials.id, name, credentials.token)


def _rename(account: Account, name: str) -> Account | None:
    """The account under its new name, or None if the server has forgotten the player."""
    try:
        HttpClient(account.address, account.token).request(
            protocol.OwnPlayerInfo, "PUT", "me", {"name": name}
        )
    except ApiError as error:
        if error.cause == "token":
            return None
        raise
    return account._replace(name=name)


def _prepare_race(content: Content, ghost: Replay) -> ChallengeRace:
    try:
        content = content_for(content, ghost.rules)
    except ReleaseError as error:
        raise ApiError("rules", str(error)) from None
    if reason := ghost.incompatibility(content):
        raise ApiError("content" if ghost.format == FORMAT else "rules", reason)
    if content.packs:
        raise ApiError("pack", "a challenge is raced with no packs")
    try:
        return ChallengeRace(checked(content, ReplayBody.model_validate(ghost.play).config), ghost)
    except ValueError:
        raise ApiError("damaged", "the ghost is damaged") from None


def quoted(text: str) -> str:
    """The text as one part of a route."""
    return quote(text, safe="", errors="replace")
