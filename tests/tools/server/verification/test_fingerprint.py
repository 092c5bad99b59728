import json
import zlib

import pytest

from game import Input, Replay
from tests.tools.server.playing import encoded, idle, played, weaving
from tools.server.limits import ServerLimits
from tools.server.verification.verifier import Submission, verify_submission

TICKS = 60


@pytest.fixture(scope="module")
def course(content):
    def of(hands, ticks=TICKS, change=lambda replay: replay, **fields):
        replay = change(played(content, ticks, hands, seed=7, **fields))
        return verify_submission(
            content, ServerLimits(), Submission(zlib.compress(encoded(replay)), 0)
        ).course

    return of


@pytest.fixture(scope="module")
def original(course):
    return course(weaving(1))


def related(later, earlier):
    return later.adds_nothing_to(earlier) or later.borrows_from(earlier)


def split(replay):
    whole = json.loads(encoded(replay))
    whole["play"]["inputs"] = [[1, held] for n, held in whole["play"]["inputs"] for _ in range(n)]
    return Replay.model_validate(whole)


def fidgeting(hands):
    def fidget(tick):
        return hands(tick)._replace(interact=tick % 2 == 0, lock=(9000, tick), spot="rest")

    return fidget


def delayed(hands, ticks):
    return lambda tick: hands(tick - ticks) if tick >= ticks else Input()


COPIES = {
    "with an idle tick in front": {"hands": delayed(weaving(1), 1), "ticks": TICKS + 1},
    "with an idle second in front": {"hands": delayed(weaving(1), 60), "ticks": TICKS + 60},
    "split": {"hands": weaving(1), "change": split},
    "with input that changes nothing": {"hands": fidgeting(weaving(1))},
    "cut short": {"hands": weaving(1), "ticks": 7},
    "cut short and fidgeting": {"hands": fidgeting(weaving(1)), "ticks": 20},
    "played on": {"hands": lambda tick: weaving(1 if tick < 45 else 0)(tick), "ticks": 70},
    "with another opening": {"hands": lambda tick: weaving(1 if tick > 9 else 0)(tick)},
    "with a gentler stick": {"hands": lambda t: Input(*(v * 15 // 16 for v in weaving(1)(t)[:2]))},
}


@pytest.mark.parametrize("how", COPIES)
def test_a_disguised_copy_is_known(course, original, how):
    assert related(course(**COPIES[how]), original)


@pytest.mark.parametrize(
    "hands", [idle, weaving(2), lambda tick: weaving(1 if tick < 15 else 3)(tick)]
)
def test_an_honest_run_of_the_seed_is_its_own_even_if_it_begins_alike(course, original, hands):
    other = course(hands)

    assert not related(other, original) and not related(original, other)


def test_a_stick_means_nothing_to_an_anchored_hero_and_nor_does_standing_on(course):
    first = course(idle, 20, anchored=True)

    assert related(course(weaving(0), 30, anchored=True), first)
    assert not related(course(lambda tick: Input(dash=tick == 25), 30, anchored=True), first)


def test_two_players_who_hold_a_button_down_are_not_copies(course, monkeypatch):
    monkeypatch.setattr("tools.server.verification.fingerprint.STREAK", 2)
    held = course(lambda tick: Input(dash=True), 200, anchored=True)

    assert len(held.steps) >= 2
    assert not held.borrows_from(held)


def test_two_players_who_jitter_on_the_spot_at_other_times_are_not_copies(course):
    def jittering(tick):
        return Input(16 if tick % 2 else -16)

    assert not related(course(delayed(jittering, 40), 70), course(jittering, 30))
