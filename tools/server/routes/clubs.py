"""Clubs. A player is in at most one."""

from typing import Annotated

from fastapi import APIRouter, Depends
from pydantic import BaseModel

from game.online import Refusal
from game.online.text import plain, tidy_code
from game.online.wire import Club, Done, Message
from tools.server.routes.door import Caller, Changer, Coded, Here, Named, form
from tools.server.routes.players import named
from tools.server.store.database import Sql, new_code, new_id

router = APIRouter()

_WALL = "SELECT id, author, text, posted FROM messages WHERE club = ? ORDER BY number DESC"


class _Post(BaseModel):
    text: str


@router.get("/club")
def club(hall: Here, caller: Caller) -> Club:
    with hall.db.read() as sql:
        return _seen_by(sql, caller)


@router.post("/clubs")
def found(hall: Here, caller: Changer, form: Named) -> Club:
    with hall.db.write() as sql:
        row = (club := new_id(), plain(form.name, "name"), new_code(sql), caller)
        sql.change("INSERT INTO clubs VALUES (?, ?, ?, ?)", *row)
        _admit(sql, club, caller)
        return _seen_by(sql, caller)


@router.post("/club/members")
def join(hall: Here, caller: Changer, form: Coded) -> Club:
    with hall.db.write() as sql:
        if not (club := sql.value("SELECT id FROM clubs WHERE code = ?", tidy_code(form.code))):
            raise Refusal("code", "no club has this code")
        if sql.row("SELECT 1 FROM bans WHERE club = ? AND player = ?", club, caller):
            raise Refusal("removed", "the owner has removed you from this club")
        if caller not in (members := members_of(sql, club)):
            if len(members) >= hall.limits.members:
                raise Refusal("full", f"a club has at most {hall.limits.members} members")
            _admit(sql, club, caller)
        return _seen_by(sql, caller)


@router.delete("/club")
def leave(hall: Here, caller: Changer) -> Done:
    with hall.db.write() as sql:
        club = club_of(sql, caller)
        sql.change("DELETE FROM members WHERE player = ?", caller)
        if not (members := members_of(sql, club)):
            sql.change("DELETE FROM clubs WHERE id = ?", club)
        elif _owner(sql, club) == caller:
            sql.change("UPDATE clubs SET owner = ? WHERE id = ?", members[0], club)
    return Done(done=True)


@router.delete("/club/members/{member}")
def remove_member(hall: Here, caller: Changer, member: str) -> Club:
    with hall.db.write() as sql:
        club = club_of(sql, caller)
        if _owner(sql, club) != caller or member == caller:
            raise Refusal("forbidden", "only the owner removes a member, and only another")
        # Otherwise a member could post, and leave just before being removed.
        posted = sql.change("DELETE FROM messages WHERE club = ? AND author = ?", club, member)
        was_in = sql.change("DELETE FROM members WHERE club = ? AND player = ?", club, member)
        if not (was_in or posted):
            raise Refusal("missing", "there is no such member")
        sql.change("INSERT OR IGNORE INTO bans VALUES (?, ?)", club, member)
        # With the old code they would be back at once, as a new player.
        sql.change("UPDATE clubs SET code = ? WHERE id = ?", new_code(sql), club)
        return _seen_by(sql, caller)


@router.post("/club/messages")
def post(hall: Here, caller: Changer, post: Annotated[_Post, Depends(form(_Post))]) -> Club:
    with hall.db.write() as sql:
        club = club_of(sql, caller)
        row = (new_id(), club, caller, plain(post.text, "message"), hall.clock())
        sql.change("INSERT INTO messages VALUES (NULL, ?, ?, ?, ?, ?)", *row)
        for oldest, *_ in sql.rows(_WALL, club)[hall.limits.wall :]:
            sql.change("DELETE FROM messages WHERE id = ?", oldest)
        return _seen_by(sql, caller)


@router.delete("/club/messages/{message}")
def remove_message(hall: Here, caller: Changer, message: str) -> Club:
    with hall.db.write() as sql:
        club = club_of(sql, caller)
        author = sql.value("SELECT author FROM messages WHERE id = ? AND club = ?", message, club)
        if not author:
            raise Refusal("missing", "there is no such message")
        if caller not in (author, _owner(sql, club)):
            raise Refusal("forbidden", "only the owner or its author removes a message")
        sql.change("DELETE FROM messages WHERE id = ?", message)
        return _seen_by(sql, caller)


def club_of(sql: Sql, player: str) -> str:
    if not (club := sql.value("SELECT club FROM members WHERE player = ?", player)):
        raise Refusal("no_club", "you are in no club")
    return str(club)


def members_of(sql: Sql, club: str) -> list[str]:
    """The oldest first."""
    query = "SELECT player FROM members WHERE club = ? ORDER BY number"
    return [player for (player,) in sql.rows(query, club)]


def _admit(sql: Sql, club: str, player: str) -> None:
    if not sql.change("INSERT OR IGNORE INTO members VALUES (NULL, ?, ?)", player, club):
        raise Refusal("in_club", "leave your club first")


def _owner(sql: Sql, club: str) -> str:
    return str(sql.value("SELECT owner FROM clubs WHERE id = ?", club))


def _seen_by(sql: Sql, player: str) -> Club:
    club = club_of(sql, player)
    name, code, owner = sql.row("SELECT name, code, owner FROM clubs WHERE id = ?", club)
    wall = [
        Message(id=message, author=named(sql, author), text=text, posted=posted)
        for message, author, text, posted in sql.rows(_WALL, club)
    ]
    members = [named(sql, member) for member in members_of(sql, club)]
    return Club(name=name, code=code, owner=owner, members=members, wall=wall)
