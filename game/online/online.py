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
from game.online import wire
from game.online.address import tidy_address
from game.online.calls import Call
from game.online.causes import Cause, Refusal
from game.online.courier import Courier
from game.online.line import Line
from game.online.satchel import Account, Parcel, Satchel
from game.online.text import plain
from game.releases import ReleaseError, content_for
from game.replay import FORMAT, Replay, ReplayBody

M = TypeVar("M", bound=BaseModel)


class Race(NamedTuple):
    """Play `config` beside a `Playback` of `ghost`, on that playback's content. Then `send_run`
    with the challenge's id."""

    config: RunConfig
    ghost: Replay


class Online:
    """Contacts nothing until `join`. No method waits for the network or raises: each gives a
    `Call` to look at on later frames, whose `cause` is one of `CAUSES` if it fails.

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
        self.trouble: Cause | None = None
        """`storage`, if the stored account could not be read."""
        self._satchel = Satchel(folder or home())
        self._courier: Courier | None = None
        self._changing = Lock()
        try:
            self._use(self._satchel.account())
        except Refusal as refusal:
            self.trouble = refusal.cause

    def close(self) -> None:
        """Finishes storing the outbox, which the next launch sends."""
        self._use(None)

    def join(self, address: str, name: str) -> Call[Account]:
        """Both as typed. On a server joined before, it is the same player under this name."""
        return Call(lambda: self._join(tidy_address(address), plain(name, "name")))

    def leave(self) -> Call[bool]:
        """Stops all contact. The account and its outbox are kept for another `join`."""

        def forget() -> bool:
            with self._changing:
                self._use(None)
                self._satchel.choose(None)
            return True

        return Call(forget)

    def send_run(self, key: str, replay: Replay, challenge: str | None = None) -> None:
        """Puts a ranked run, or the answer to a challenge, in the outbox. It is sent now or
        whenever the server can next be reached, once. `key` is any name for it, such as its
        record's id. With no account, nothing happens."""
        if courier := self._courier:
            courier.take(key, replay, challenge)

    @property
    def outbox(self) -> dict[str, Parcel]:
        """How each run stands, by key, the oldest first. It is cheap to read on every frame."""
        courier = self._courier
        return courier.parcels if courier else {}

    def board(self, board: str, view: wire.View = "top") -> Call[wire.Standings]:
        """`board` is an id of `content.board`. The view `me` is the ranks around the player's."""
        return self._ask(wire.Standings, "GET", f"boards/{_part(board)}?view={view}")

    def replay(self, run: str) -> Call[Replay]:
        """Of an entry or of a challenge's side. Ask its `obstacle` before playing it."""
        return self._ask(Replay, "GET", f"runs/{_part(run)}/replay")

    def rewards(self) -> Call[wire.Awards]:
        """What past boards have earned. Hand each to `collect`."""
        return self._ask(wire.Awards, "GET", "rewards")

    def collect(
        self, award: wire.Award, pay: Callable[[str, str, Reward], bool]
    ) -> Call[wire.Done] | None:
        """`pay` is `profile.boards.receive`, and is called on this thread. It pays a receipt only
        once, and the server is told only when that is stored, so a kill neither loses a reward nor
        doubles it. None if it could not be stored."""
        if not pay(award.id, award.board, award.reward):
            return None
        return self._ask(wire.Done, "POST", f"rewards/{award.id}/claim")

    def friends(self) -> Call[wire.Friends]:
        """With the player's own code. Each change below gives the lists afresh."""
        return self._ask(wire.Friends, "GET", "friends")

    def ask_friend(self, code: str) -> Call[wire.Friends]:
        """They are friends once the other accepts, or asks too."""
        return self._ask(wire.Friends, "POST", "friends", code=code)

    def accept_friend(self, player: str) -> Call[wire.Friends]:
        return self._ask(wire.Friends, "PUT", f"friends/{_part(player)}")

    def remove_friend(self, player: str) -> Call[wire.Friends]:
        """Also declines a request, or withdraws one."""
        return self._ask(wire.Friends, "DELETE", f"friends/{_part(player)}")

    def challenges(self) -> Call[wire.Challenges]:
        """One is the player's to race if they are its `friend`, and that side has no `run`."""
        return self._ask(wire.Challenges, "GET", "challenges")

    def challenge(self, friend: str, run: str) -> Call[wire.Challenges]:
        """`run` is the player's own, from a `Parcel` or an `Entry`. It may still be pending: the
        friend sees the challenge once it is verified."""
        return self._ask(wire.Challenges, "POST", "challenges", friend=friend, run=run)

    def drop_challenge(self, challenge: str) -> Call[wire.Challenges]:
        """Declines or withdraws one that has no answer."""
        return self._ask(wire.Challenges, "DELETE", f"challenges/{_part(challenge)}")

    def race(self, content: Content, challenge: wire.Challenge) -> Call[Race]:
        """It lends its hero, and counts on no shared board. The first verified answer stands."""
        ghost = self.replay(challenge.sender.run or "")
        return Call(lambda: _race(content, ghost.wait()))

    def club(self) -> Call[wire.Club]:
        """The cause is `no_club` if the player is in none. Its board is `board(..., "club")`."""
        return self._ask(wire.Club, "GET", "club")

    def found_club(self, name: str) -> Call[wire.Club]:
        return self._ask(wire.Club, "POST", "clubs", name=name)

    def join_club(self, code: str) -> Call[wire.Club]:
        return self._ask(wire.Club, "POST", "club/members", code=code)

    def leave_club(self) -> Call[wire.Done]:
        """An owner's club passes to its oldest member."""
        return self._ask(wire.Done, "DELETE", "club")

    def post(self, text: str) -> Call[wire.Club]:
        return self._ask(wire.Club, "POST", "club/messages", text=text)

    def remove_message(self, message: str) -> Call[wire.Club]:
        """For the owner, or the message's author."""
        return self._ask(wire.Club, "DELETE", f"club/messages/{_part(message)}")

    def remove_member(self, player: str) -> Call[wire.Club]:
        """For the owner. The member cannot rejoin, and the club gets a new code."""
        return self._ask(wire.Club, "DELETE", f"club/members/{_part(player)}")

    def _ask(self, answer: type[M], method: str, route: str, **body: str) -> Call[M]:
        account, courier = self.account, self._courier

        def ask() -> M:
            if not (account and courier):
                raise Refusal("no_server", "no server has been joined")
            value = Line(account.address, account.token).ask(answer, method, route, body or None)
            courier.wake()
            return value

        return Call(ask)

    def _join(self, address: str, name: str) -> Account:
        with self._changing:
            known = self._satchel.account(address)
            account = (known and _renamed(known, name)) or _signed_up(address, name)
            self._satchel.choose(account)
            self._use(account)
            self.trouble = None
            return account

    def _use(self, account: Account | None) -> None:
        old, self._courier = self._courier, Courier(self._satchel, account) if account else None
        self.account = account
        if old:
            old.stop()
        if self._courier:
            self._courier.wake()


def _signed_up(address: str, name: str) -> Account:
    welcome = Line(address).ask(wire.Welcome, "POST", "players", {"name": name})
    return Account(address, welcome.id, name, welcome.token)


def _renamed(account: Account, name: str) -> Account | None:
    """None if the server has forgotten the player."""
    try:
        Line(account.address, account.token).ask(wire.Me, "PUT", "me", {"name": name})
    except Refusal as refusal:
        if refusal.cause == "token":
            return None
        raise
    return account._replace(name=name)


def _race(content: Content, ghost: Replay) -> Race:
    try:
        content = content_for(content, ghost.rules)
    except ReleaseError as error:
        raise Refusal("rules", str(error)) from None
    if why := ghost.incompatibility(content):
        raise Refusal("content" if ghost.format == FORMAT else "rules", why)
    if content.packs:
        raise Refusal("pack", "a challenge is raced with no packs")
    try:
        return Race(checked(content, ReplayBody.model_validate(ghost.play).config), ghost)
    except ValueError:
        raise Refusal("damaged", "the ghost is damaged") from None


def _part(text: str) -> str:
    return quote(text, safe="", errors="replace")
