"""Every release's sample runs must play as they did. `python -m tools.release` recorded them."""

import json
from functools import cache
from pathlib import Path

import pytest

from data.releases import RULES_VERSION, archive_of
from game import Replay, load_content, read_replay, verify
from game.releases import content_for
from game.replay import Playback
from tools.release import trace

FOLDERS = sorted(Path(__file__).parent.glob("rules_*"))
INDEXES = {folder: json.loads((folder / "index.json").read_text("utf-8")) for folder in FOLDERS}
MOST_SHORT_NOTES = 10


def samples():
    for folder, index in INDEXES.items():
        for name, sample in index.items():
            slow = [pytest.mark.slow] if len(sample["trace"]) > MOST_SHORT_NOTES else []
            yield pytest.param(folder, name, id=f"{folder.name}-{name}", marks=slow)


@cache
def content_with(folder, packs):
    return load_content([folder / "packs" / pack for pack in packs])


@pytest.mark.slow
@pytest.mark.parametrize(("folder", "name"), list(samples()))
def test_a_released_replay_plays_as_it_did(folder, name):
    sample, replay = INDEXES[folder][name], read_replay(folder / f"{name}.replay")
    notes = {note["tick"]: note for note in sample["trace"]}
    playback = Playback(content_with(folder, tuple(sample["packs"])), replay)

    with playback.run as run:
        while not playback.finished:
            playback.advance()
            if run.tick in notes:
                assert trace.note(run) == notes.pop(run.tick), f"it differs by tick {run.tick}"
        result = run.result()

    assert not notes
    stored = replay.result.model_fields_set - {"state_hash"}
    assert result.model_dump(include=stored) == replay.result.model_dump(include=stored)


def test_every_earlier_release_has_its_archive_and_samples():
    for rules in range(1, RULES_VERSION):
        assert archive_of(rules).exists()
        assert Path(__file__).with_name(f"rules_{rules}") in FOLDERS


@pytest.mark.parametrize("folder", FOLDERS, ids=lambda folder: folder.name)
def test_the_samples_hold_every_hero_mode_and_dealt_card_of_their_release(folder, content):
    replays = [read_replay(folder / f"{name}.replay") for name in INDEXES[folder]]
    released = content_for(content, replays[0].rules)
    held = {key for replay in replays for key in replay.result.build}
    held |= {key for replay in replays for key, _ in replay.play["config"]["grants"]}

    assert {replay.result.hero for replay in replays} >= set(released.hero)
    assert {replay.result.mode for replay in replays} == set(released.mode)
    assert held >= {key for key, card in released.cards.items() if card.weight}


@pytest.mark.parametrize("folder", FOLDERS, ids=lambda folder: folder.name)
def test_no_released_id_is_removed(folder, content):
    released = content_for(content, int(folder.name.partition("_")[2]))

    for kind, entries in released:
        if isinstance(entries, dict):
            assert set(entries) <= set(getattr(content, kind)), kind


def test_verify_takes_todays_content_and_gives_the_stored_result(content):
    replay = read_replay(FOLDERS[0] / "curses.replay")

    assert verify(content, replay) == replay.result


def test_a_run_on_a_released_base_is_recorded_under_its_rules(content):
    playback = Playback(content, read_replay(FOLDERS[0] / "curses.replay"))
    for _ in range(700):
        playback.advance()

    again = Replay.of(playback.run)

    assert (again.rules, again.content) == (1, "cbfb6995ab3ea579")
    assert verify(content, again).ticks == playback.run.tick
