"""Routes for clubs. A player is in at most one."""

import asyncio
import hashlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Annotated

from fastapi import APIRouter, Depends
from fastapi.concurrency import run_in_threadpool
from pydantic import BaseModel

from game.online import ApiError
from game.online.protocol import Acknowledgement, ClubInfo, ClubMessage
from game.online.text import clean_text, normalise_code
from tools.server import club_goals
from tools.server.context import ServerContext
from tools.server.routes.dependencies import (
    Caller,
    CodeBody,
    Context,
    NameBody,
    RateLimitedCaller,
    json_body,
)
from tools.server.store.clubs import change_code, leave_club, members_of, required_club_of
from tools.server.store.database import SqlConnection, new_code, new_id
from tools.server.store.players import player_info

router = APIRouter()

WAIT_SECONDS = 4
"""How long a request waits for a change. It is less than the time that a shutdown allows."""
_WALL = (
    "SELECT id, author, text, posted FROM messages WHERE club = ?"
    " AND author NOT IN (SELECT other FROM ignored WHERE player = ?) ORDER BY number DESC"
)
_TRIM_WALL = (
    "DELETE FROM messages WHERE number IN"
    " (SELECT number FROM messages WHERE club = ? ORDER BY number DESC LIMIT -1 OFFSET ?)"
)


class _MessageRequest(BaseModel):
    text: str


@router.get("/club")
async def club(server: Context, caller: Caller, after: str | None = None) -> ClubInfo:
    """With `after`, it waits for the club to differ from the response that had this stamp."""

    def read() -> ClubInfo:
        with server.db.read() as sql:
            return _club_info(server, sql, caller)

    def own_club() -> str:
        with server.db.read() as sql:
            return required_club_of(sql, caller)

    # Listening begins before reading, so that no change falls between the two.
    with server.club_listeners.listen(await run_in_threadpool(own_club), caller) as changed:
        if (info := await run_in_threadpool(read)).stamp != after:
            return info
        with suppress(TimeoutError):
            await asyncio.wait_for(changed.wait(), WAIT_SECONDS)
    return await run_in_threadpool(read)


@router.post("/clubs")
def create(server: Context, caller: RateLimitedCaller, body: NameBody) -> ClubInfo:
    with server.db.write() as sql:
        row = (club := new_id(), clean_text(body.name, "name"), new_code(sql), caller)
        sql.change("INSERT INTO clubs VALUES (?, ?, ?, ?)", *row)
        _add_member(sql, club, caller)
        return _club_info(server, sql, caller)


@router.post("/club/members")
def join(server: Context, caller: RateLimitedCaller, body: CodeBody) -> ClubInfo:
    with server.db.write() as sql:
        if not (
            club := sql.value("SELECT id FROM clubs WHERE code = ?", normalise_code(body.code))
        ):
            raise ApiError("code", "no club has this code")
        if sql.row("SELECT 1 FROM bans WHERE club = ? AND player = ?", club, caller):
            raise ApiError("removed", "the owner has removed you from this club")
        if caller not in (members := members_of(sql, club)):
            if len(members) >= server.limits.members:
                raise ApiError("full", f"a club has at most {server.limits.members} members")
            _add_member(sql, club, caller)
        info = _club_info(server, sql, caller)
    server.club_listeners.notify(club)
    return info


@router.delete("/club")
def leave(server: Context, caller: RateLimitedCaller) -> Acknowledgement:
    with _changing_club(server, caller) as (sql, club):
        leave_club(sql, club, caller)
        club_goals.pay_if_met(sql, club, server.clock())  # A smaller club has a lower target.
    return Acknowledgement(done=True)


@router.delete("/club/members/{member}")
def remove_member(server: Context, caller: RateLimitedCaller, member: str) -> ClubInfo:
    with _changing_club(server, caller) as (sql, club):
        if _owner(sql, club) != caller or member == caller:
            raise ApiError("forbidden", "only the owner removes a member, and only another")
        # Otherwise a member could post, and leave just before being removed.
        posted = sql.change("DELETE FROM messages WHERE club = ? AND author = ?", club, member)
        was_in = sql.change("DELETE FROM members WHERE club = ? AND player = ?", club, member)
        if not (was_in or posted):
            raise ApiError("missing", "there is no such member")
        sql.change("INSERT OR IGNORE INTO bans VALUES (?, ?)", club, member)
        change_code(sql, club)
        club_goals.pay_if_met(sql, club, server.clock())
        return _club_info(server, sql, caller)


@router.post("/club/messages")
def post(
    server: Context,
    caller: RateLimitedCaller,
    body: Annotated[_MessageRequest, Depends(json_body(_MessageRequest))],
) -> ClubInfo:
    with _changing_club(server, caller) as (sql, club):
        row = (new_id(), club, caller, clean_text(body.text, "message"), server.clock())
        sql.change("INSERT INTO messages VALUES (NULL, ?, ?, ?, ?, ?)", *row)
        sql.change(_TRIM_WALL, club, server.limits.wall)
        return _club_info(server, sql, caller)


@router.delete("/club/messages/{message}")
def remove_message(server: Context, caller: RateLimitedCaller, message: str) -> ClubInfo:
    with _changing_club(server, caller) as (sql, club):
        author = sql.value("SELECT author FROM messages WHERE id = ? AND club = ?", message, club)
        if not author:
            raise ApiError("missing", "there is no such message")
        if caller not in (author, _owner(sql, club)):
            raise ApiError("forbidden", "only the owner or its author removes a message")
        sql.change("DELETE FROM messages WHERE id = ?", message)
        return _club_info(server, sql, caller)


@contextmanager
def _changing_club(server: ServerContext, player: str) -> Iterator[tuple[SqlConnection, str]]:
    """A transaction and the id of the player's club. Its members hear of the change at once."""
    with server.db.write() as sql:
        club = required_club_of(sql, player)
        yield sql, club
    server.club_listeners.notify(club)


def _add_member(sql: SqlConnection, club: str, player: str) -> None:
    if not sql.change("INSERT OR IGNORE INTO members VALUES (NULL, ?, ?)", player, club):
        raise ApiError("in_club", "leave your club first")


def _owner(sql: SqlConnection, club: str) -> str:
    return str(sql.value("SELECT owner FROM clubs WHERE id = ?", club))


def _club_info(server: ServerContext, sql: SqlConnection, player: str) -> ClubInfo:
    club = required_club_of(sql, player)
    name, code, owner = sql.row("SELECT name, code, owner FROM clubs WHERE id = ?", club)
    wall = [
        ClubMessage(id=message, author=player_info(sql, author), text=text, posted=posted)
        for message, author, text, posted in sql.rows(_WALL, club, player)
    ]
    members = [player_info(sql, member) for member in members_of(sql, club)]
    goal = club_goals.club_goal(sql, club, server.clock())
    info = ClubInfo(name=name, code=code, owner=owner, members=members, wall=wall, goal=goal)
    stamp = hashlib.sha256(info.model_dump_json().encode()).hexdigest()[:16]
    return info.model_copy(update={"stamp": stamp})
