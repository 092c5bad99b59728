import esper
import pytest

from components.choices import Answer, CardOffer, DraftChoice
from components.events import MonstersSpawned
from components.units import NEVER, ticks
from game import BOTS, Run, Start, make_config, play


def new_run(content, **fields):
    return Run(content, make_config(content, **{"seed": 3} | fields))


def advance(run, bot):
    return run.answer(bot.choose(run)) if run.choice else run.step(bot.act(run))


@pytest.mark.slow
def test_a_bot_plays_a_whole_run_to_a_clear(content):
    result = play(new_run(content, difficulty="easy", seed=1), BOTS["skilled"](1))

    assert (result.outcome, result.wave) == ("won", 10)
    assert 7 * 60 <= result.ticks / 60 <= 12 * 60
    assert 18 <= result.level <= 24
    assert 3000 <= result.gold_earned <= 5500


@pytest.mark.slow
@pytest.mark.parametrize("hero", ["warrior", "mage", "archer", "paladin", "necromancer"])
def test_the_first_level_comes_within_thirty_seconds(content, hero):
    assert play(new_run(content, hero=hero), BOTS["skilled"](3), 30).level >= 2


@pytest.mark.slow
def test_an_idle_hero_survives_the_first_wave_and_loses(content):
    result = play(new_run(content, hero="mage"), BOTS["idle"](3))

    assert result.outcome == "lost" and result.wave > 1


@pytest.mark.slow
def test_two_runs_stepped_in_turn_do_not_disturb_each_other(content):
    heroes = ("mage", "necromancer")
    alone = [play(new_run(content, hero=hero), BOTS["skilled"](0), 25) for hero in heroes]
    pairs = [(new_run(content, hero=hero), BOTS["skilled"](0)) for hero in heroes]

    while going := [pair for pair in pairs if pair[0].tick < ticks(25)]:
        for run, bot in going:
            advance(run, bot)

    assert [run.result() for run, _ in pairs] == alone


@pytest.mark.slow
def test_looking_at_a_run_never_changes_it(content):
    fields = {
        "hero": "mage",
        "grants": [("perk.berserker", 1), ("perk.overflow", 1)],
        "start": Start(wave=3),
    }
    unseen = play(new_run(content, **fields), BOTS["skilled"](0), 15)
    run, bot, keys = new_run(content, **fields), BOTS["skilled"](0), list(content.cards)

    while run.tick < ticks(15) and not run.outcome:
        advance(run, bot)
        run.view.preview(CardOffer(keys[run.tick % len(keys)], "rare"))
        run.view.stat("damage"), run.view.monsters.until("burning"), run.result()

    assert run.result() == unseen


@pytest.mark.slow
def test_two_players_of_a_daily_meet_the_same_waves_whatever_they_do(content):
    """The horde fills what each has killed, so only what a wave plans is the same."""
    met = []
    for name, hero in (("skilled", "mage"), ("novice", "archer")):
        run, bot = new_run(content, mode="daily", seed=20261225, hero=hero), BOTS[name](0)
        run.view.hero.invulnerable_until, spawns = NEVER, []
        while run.view.waves.number < 3:
            if (
                isinstance(run.choice, DraftChoice)
                and name == "skilled"
                and run.can(Answer("reroll"))
            ):
                run.answer(Answer("reroll"))
            groups = [
                e.group
                for e in advance(run, bot)
                if isinstance(e, MonstersSpawned) and e.group.pattern
            ]
            spawns += [(g.monster, g.variant, g.x.tolist(), g.y.tolist()) for g in groups]
        met.append((run.config, spawns))

    assert met[0] == met[1]
    assert len(met[0][1]) > 20


def test_a_run_frees_its_world(content):
    before = set(esper.list_worlds())
    with new_run(content):
        assert set(esper.list_worlds()) - before
    assert set(esper.list_worlds()) <= before
