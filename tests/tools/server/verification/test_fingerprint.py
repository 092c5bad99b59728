import json
import zlib

import pytest

from game import Input, Replay
from tests.tools.server.short_runs import idle, record_run, to_bytes, weaving
from tools.server.limits import ServerLimits
from tools.server.verification.verifier import Submission, verify_submission

TICKS = 60


@pytest.fixture(scope="module")
def fingerprint(content):
    def of(controls, ticks=TICKS, change=lambda replay: replay, **fields):
        replay = change(record_run(content, ticks, controls, seed=7, **fields))
        return verify_submission(
            content, ServerLimits(), Submission(zlib.compress(to_bytes(replay)), 0)
        ).fingerprint

    return of


@pytest.fixture(scope="module")
def original(fingerprint):
    return fingerprint(weaving(1))


def related(later, earlier):
    return later.adds_nothing_to(earlier) or later.borrows_from(earlier)


def split(replay):
    whole = json.loads(to_bytes(replay))
    whole["play"]["inputs"] = [[1, held] for n, held in whole["play"]["inputs"] for _ in range(n)]
    return Replay.model_validate(whole)


def fidgeting(controls):
    def fidget(tick):
        now = tick % 2 == 0
        return controls(tick)._replace(
            interact=now, lock=(9000, tick), spot="rest", cycle_lock=now, call_wave=now
        )

    return fidget


def delayed(controls, ticks):
    return lambda tick: controls(tick - ticks) if tick >= ticks else Input()


COPIES = {
    "with an idle tick in front": {"controls": delayed(weaving(1), 1), "ticks": TICKS + 1},
    "with an idle second in front": {"controls": delayed(weaving(1), 60), "ticks": TICKS + 60},
    "split": {"controls": weaving(1), "change": split},
    "with input that changes nothing": {"controls": fidgeting(weaving(1))},
    "cut short": {"controls": weaving(1), "ticks": 7},
    "cut short and fidgeting": {"controls": fidgeting(weaving(1)), "ticks": 20},
    "played on": {"controls": lambda tick: weaving(1 if tick < 45 else 0)(tick), "ticks": 70},
    "with another opening": {"controls": lambda tick: weaving(1 if tick > 9 else 0)(tick)},
    "with a gentler stick": {
        "controls": lambda t: Input(*(v * 15 // 16 for v in weaving(1)(t)[:2]))
    },
}


@pytest.mark.slow
@pytest.mark.parametrize("how", COPIES)
def test_a_disguised_copy_is_known(fingerprint, original, how):
    assert related(fingerprint(**COPIES[how]), original)


@pytest.mark.parametrize(
    "controls", [idle, weaving(2), lambda tick: weaving(1 if tick < 15 else 3)(tick)]
)
def test_an_honest_run_of_the_seed_is_its_own_even_if_it_begins_alike(
    fingerprint, original, controls
):
    other = fingerprint(controls)

    assert not related(other, original) and not related(original, other)


def test_a_stick_means_nothing_to_an_anchored_hero_and_nor_does_waiting_longer(fingerprint):
    first = fingerprint(idle, 20, anchored=True)

    assert related(fingerprint(weaving(0), 30, anchored=True), first)
    assert not related(fingerprint(lambda tick: Input(dash=tick == 25), 30, anchored=True), first)


def test_two_players_who_hold_a_button_down_are_not_copies(fingerprint, monkeypatch):
    monkeypatch.setattr("tools.server.verification.fingerprint.STREAK", 2)
    held = fingerprint(lambda tick: Input(dash=True), 200, anchored=True)

    assert len(held.steps) >= 2
    assert not held.borrows_from(held)


def test_two_players_who_jitter_on_the_advert_at_other_times_are_not_copies(fingerprint):
    def jittering(tick):
        return Input(16 if tick % 2 else -16)

    assert not related(fingerprint(delayed(jittering, 40), 70), fingerprint(jittering, 30))
