"""Routes for guides. A guide's build is read from the server's own replay of its run."""

import json
import zlib
from itertools import islice
from typing import Annotated, Any, NamedTuple

from fastapi import APIRouter, Depends, Query
from pydantic import BaseModel

from game.online import ApiError
from game.online.api.guides import MOST_CARDS, Guide, GuideList, GuideView
from game.online.protocol import Acknowledgement
from game.online.text import clean_text
from game.replay import Replay
from tools.server.routes.dependencies import Context, OptionalCaller, RateLimitedCaller, json_body
from tools.server.store.database import SqlConnection, new_id
from tools.server.store.players import player_info
from tools.server.store.runs import verified_result
from tools.server.tournaments.attempts import tournament_of_run

router = APIRouter()

MAX_LISTED = 60
_GUIDES = """
    SELECT id, author, title, advice, published, run, weapon, build,
        (SELECT count(*) FROM guide_votes WHERE guide = id) AS votes,
        EXISTS (SELECT 1 FROM guide_votes WHERE guide = id AND player = :me)
    FROM guides
"""
_LISTED = f"""{_GUIDES}
    WHERE :hero IN ('', hero) AND (:view != 'mine' OR author = :me)
        AND author NOT IN (SELECT other FROM ignored WHERE player = :me)
    ORDER BY iif(:view = 'best', votes, 0) DESC, rowid DESC LIMIT {MAX_LISTED}
"""


class _GuideRequest(BaseModel):
    run: str
    title: str
    advice: str


class _RunBuild(NamedTuple):
    hero: str
    weapon: str | None
    levels_json: str


@router.get("/guides")
def guides(
    server: Context,
    caller: OptionalCaller,
    hero: Annotated[str, Query(max_length=200)] = "",
    view: GuideView = "best",
) -> GuideList:
    if view == "mine" and not caller:
        raise ApiError("token", "this view needs a player's token, as a bearer")
    with server.db.read() as sql:
        rows = sql.execute(_LISTED, {"me": caller, "hero": hero.strip().lower(), "view": view})
        return GuideList(guides=[_guide(sql, row) for row in rows.fetchall()])


@router.post("/guides")
def publish(
    server: Context,
    caller: RateLimitedCaller,
    body: Annotated[_GuideRequest, Depends(json_body(_GuideRequest))],
) -> Guide:
    title, advice = clean_text(body.title, "title"), clean_text(body.advice, "advice")
    with server.db.read() as sql:
        build = _build_of(sql, body.run, caller)
    with server.db.write() as sql:
        sql.change(
            "INSERT INTO guides VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)"
            " ON CONFLICT (run) DO UPDATE SET title = excluded.title, advice = excluded.advice",
            *(new_id(), caller, body.run, title, advice, server.clock(), *build),
        )
        if sql.value("SELECT count(*) FROM guides WHERE author = ?", caller) > server.limits.guides:
            raise ApiError("full", f"a player has at most {server.limits.guides} guides")
        return _find(sql, sql.value("SELECT id FROM guides WHERE run = ?", body.run), caller)


@router.delete("/guides/{guide}")
def remove(server: Context, caller: RateLimitedCaller, guide: str) -> Acknowledgement:
    with server.db.write() as sql:
        if _find(sql, guide, caller).author.id != caller:
            raise ApiError("forbidden", "only its author removes a guide")
        sql.change("DELETE FROM guides WHERE id = ?", guide)
    return Acknowledgement(done=True)


@router.put("/guides/{guide}/vote")
def vote(server: Context, caller: RateLimitedCaller, guide: str) -> Guide:
    with server.db.write() as sql:
        if _find(sql, guide, caller).author.id == caller:
            raise ApiError("forbidden", "nobody votes for their own guide")
        sql.change("INSERT OR IGNORE INTO guide_votes VALUES (?, ?)", guide, caller)
        return _find(sql, guide, caller)


@router.delete("/guides/{guide}/vote")
def take_back_vote(server: Context, caller: RateLimitedCaller, guide: str) -> Guide:
    with server.db.write() as sql:
        sql.change("DELETE FROM guide_votes WHERE guide = ? AND player = ?", guide, caller)
        return _find(sql, guide, caller)


def _build_of(sql: SqlConnection, run: str, player: str) -> _RunBuild:
    """Raises `ApiError` unless the player may publish this run."""
    query = (
        "SELECT replay FROM runs JOIN replays ON run = number"
        " WHERE id = ? AND player = ? AND status = 'verified'"
    )
    if not (stored := sql.value(query, run, player)):
        raise ApiError("missing", "you have no such verified run")
    if (tournament := tournament_of_run(sql, run)) and not tournament.finished:
        raise ApiError("secret", "this run's tournament is not finished")
    replay = Replay.model_validate_json(zlib.decompress(stored))
    result = replay.result
    if len(result.party) > 1:
        raise ApiError("request", "a guide is of one hero's run, not of a party's")
    levels = {f"relic.{name}": 1 for name in result.relics} | result.build
    skills_first = sorted(levels.items(), key=lambda held: not held[0].startswith("skill."))
    listed = json.dumps(dict(islice(skills_first, MOST_CARDS)))
    return _RunBuild(result.hero, replay.play["config"].get("weapon"), listed)


def _find(sql: SqlConnection, guide: str, caller: str) -> Guide:
    row = sql.execute(f"{_GUIDES} WHERE id = :id", {"me": caller, "id": guide}).fetchone()
    if not row:
        raise ApiError("missing", "there is no such guide")
    return _guide(sql, row)


def _guide(sql: SqlConnection, row: Any) -> Guide:
    guide, author, title, advice, published, run, weapon, build, votes, voted = row
    result = verified_result(sql, run)
    assert result
    return Guide(
        id=guide,
        author=player_info(sql, author),
        title=title,
        advice=advice,
        published=published,
        run=run,
        result=result,
        weapon=weapon,
        build=json.loads(build),
        votes=votes,
        voted=voted,
    )
