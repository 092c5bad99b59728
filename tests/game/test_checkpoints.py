import json
from operator import attrgetter
from pathlib import Path

import pytest

from components.choices import Answer, DraftChoice
from game import (
    BOTS,
    Input,
    Replay,
    Run,
    Start,
    is_ranked,
    make_config,
    play,
    verify,
)

SAMPLE = Path(__file__).parent / "samples" / "checkpoint_1.json"


def resumed(run):
    start = Start.model_validate_json(run.checkpoint.model_dump_json())
    return Run(run.content, run.config.model_copy(update={"start": start}))


def until(run, done, bot="skilled"):
    player = BOTS[bot](0)
    while not done(run):
        run.answer(player.choose(run)) if run.choice else run.step(player.act(run))
    return run


def drafting(run):
    return isinstance(run.choice, DraftChoice)


@pytest.fixture(scope="module")
def left(content):
    """A run that has just begun its third wave, with monsters left over from the second."""
    grants = [("enhancement.health", 5), ("enhancement.health", 2), ("perk.lucky_charm", 1)]
    config = make_config(
        content, seed=2, hero="paladin", mode="horde", grants=grants, start=Start(wave=2)
    )
    return until(Run(content, config), lambda run: run.view.waves.number == 3)


@pytest.mark.slow
def test_a_resumed_run_stands_where_it_was_left(left):
    again = resumed(left)

    assert left.view.monsters.count > 0
    for part in (
        "build",
        "run_stats.kills",
        "damage.dealt",
        "progression.xp",
        "progression.level",
        "health.maximum",
        "position.x",
        "clock.tick",
    ):
        assert attrgetter(part)(again.view) == attrgetter(part)(left.view), part
    assert again.view.progression.gold == int(left.view.progression.gold)
    assert again.view.health.current == pytest.approx(left.view.health.current)
    # The checkpoint comes before the tick's last step, which moves monsters out of obstacles.
    assert sorted(again.view.monsters.x) == pytest.approx(sorted(left.view.monsters.x), abs=1)
    assert again.view.pickups.worth.sum() == left.view.pickups.worth.sum()
    again.step(Input())
    assert again.checkpoint.carried.banishes == left.checkpoint.carried.banishes == 5
    assert again.view.waves.number == 3


@pytest.mark.slow
def test_a_resumed_run_replays_and_is_not_ranked(content, left):
    again = resumed(left)
    result = play(again, BOTS["skilled"](0), again.tick / 60 + 12)

    assert verify(content, Replay.of(again)) == result
    assert not is_ranked(content, make_config(content, ranked=True, start=left.checkpoint))


@pytest.mark.slow
def test_quitting_in_a_draft_gives_no_fresh_cards_and_no_rerolls_back(content):
    run = until(Run(content, make_config(content, seed=4, start=Start(gold=200))), drafting)
    for answer in [Answer("reroll")] * 4 + [Answer("banish", 0)]:
        run.answer(answer)

    for bot in ("novice", "idle"):
        again = until(resumed(run), drafting, bot)
        assert again.choice == run.choice
        assert again.checkpoint.gold == 160
        run = again


def test_the_sample_of_format_1_resumes_even_without_some_of_its_content(content):
    raw = json.loads(SAMPLE.read_text("utf-8"))
    raw["build"] += [["perk.gone", 1], ["perk.greed", 9]]
    raw["carried"]["monsters"].append(["gone", None, 0, 0, 1, False])

    run = Run(content, make_config(content, hero="paladin", start=Start.model_validate(raw)))
    run.step(Input())

    assert (run.view.waves.number, run.view.progression.level) == (3, raw["level"])
    assert run.view.build.levels["perk.greed"] == 1
    assert run.view.run_stats.kills >= raw["carried"]["kills"] > 0
