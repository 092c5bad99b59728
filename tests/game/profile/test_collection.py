"""Buying, wearing, the codex, sharing and the history."""

import json
import shutil
from pathlib import Path

import pytest

from components.events import CardGained
from game import ConfigError
from tests.game.profile.staging import advance, begun, played

SAMPLES = Path(__file__).parent / "samples"


def test_heroes_cost_what_the_design_says(profile):
    heroes = ("mage", "archer", "paladin", "necromancer")

    assert profile.collection.owns("hero.warrior")
    assert [profile.collection.lock(f"hero.{h}").gold for h in heroes] == [1000, 2000, 3000, 5000]


def test_two_copies_cannot_spend_the_same_gold(launch):
    one = launch()
    played(one, gold=5000)
    other = launch()

    assert one.collection.buy("hero.mage")
    assert not other.collection.buy("hero.archer")
    assert not other.collection.buy("hero.mage")
    assert other.gold == 1500


def test_each_difficulty_opens_when_the_one_before_is_cleared(profile):
    for now, then in [("easy", "normal"), ("normal", "hard"), ("hard", "hell")]:
        played(profile, 10, difficulty=now)
        with pytest.raises(ConfigError, match="locked"):
            profile.runs.config(difficulty=then)
        played(profile, 10, outcome="won", difficulty=now)

    assert profile.runs.config(difficulty="hell").difficulty == "hell"


def test_an_unlock_joins_the_next_run_and_the_results_show_the_nearest(profile):
    before = set(profile.runs.config().locked)

    summary = played(profile, wave=4, kills=999)

    assert before - set(profile.runs.config().locked) == {"monster.toad", "perk.bounty"}
    assert summary.nearest[:3] == ("perk.hunters_mark", 999, 1000)


def test_only_what_is_owned_and_fits_can_be_worn(profile):
    collection = profile.collection
    played(profile, kills=500_000)
    plain = collection.sprite("warrior")

    assert not collection.wear("hero.warrior", "skin.royal_guard")
    assert collection.buy("skin.royal_guard")
    assert not collection.wear("hero.mage", "skin.royal_guard")
    assert collection.wear("hero.warrior", "skin.royal_guard")
    assert collection.sprite("warrior") != plain


def test_every_colour_that_a_skin_swaps_is_in_its_hero(content):
    for name, skin in content.skin.items():
        for hero in skin.heroes:
            assert set(skin.swap) <= set(
                "".join(content.sprite[content.hero[hero].sprite].frames)
            ), name


def test_the_codex_shows_what_has_been_met_and_its_recipes(profile):
    playing = begun(profile)
    playing.observe([CardGained("skill.fireball", 1, "common")])
    advance(playing, kills=1).finish()

    pages = {page.key: page for kind in profile.collection.codex().values() for page in kind}
    assert [pages[key].met for key in ("skill.fireball", "monster.slime")] == [True, True]
    assert not pages["skill.lightning"].met
    [(_, perk, evolution)] = pages["skill.fireball"].recipes
    assert pages[perk].recipes[0][2] == evolution


def test_sharing_pays_once_for_a_record_a_legendary_pick_and_a_new_hero(profile):
    assert not played(profile, gold=2000).highlights
    assert profile.collection.buy("hero.mage")
    playing = begun(profile)
    playing.observe([CardGained("enhancement.attack", 2, "legendary")])
    highlights = [
        *advance(playing, wave=2).finish().highlights,
        profile.sharing.highlight("hero.mage"),
    ]

    [record], [pick], [hero] = map(profile.sharing.share, highlights)

    assert record.reward.gems == 50
    assert pick.reward.unlocks[0] in profile.content.progress.sharing.draw
    assert hero.reward.unlocks == ("title.herald",)
    assert not any(map(profile.sharing.share, highlights))


def test_the_history_comes_in_pages_and_takes_ratings(profile):
    for wave in range(1, 6):
        record = played(profile, wave).record
    profile.history.rate(record, power=7)

    assert [run.result.wave for run in profile.history.recent(2, skip=1)] == [4, 3]
    assert profile.history.recent(1)[0].rating == {"power": 7}
    with pytest.raises(ValueError, match="1 to 10"):
        profile.history.rate(record, frustration=11)


def holds(whole, part):
    if isinstance(part, dict):
        return all(key in whole and holds(whole[key], value) for key, value in part.items())
    if isinstance(part, list):
        return len(whole) >= len(part) and all(map(holds, whole, part))
    return whole == part


def test_the_export_still_has_all_of_format_1(launch, place, tmp_path, content):
    place.mkdir()
    shutil.copyfile(SAMPLES / "profile_1.sqlite", place / "profile.sqlite")
    sample = json.loads((SAMPLES / "export_1.json").read_text("utf-8"))

    launch(content).history.export(tmp_path / "历史.json")

    assert holds(json.loads((tmp_path / "历史.json").read_text("utf-8")), sample)


def test_the_export_tells_of_sittings_unlocks_and_spots(launch, clock, tmp_path):
    with launch() as profile:
        first = played(profile, gold=2000).record
        profile.collection.buy("hero.mage")
    profile = launch()
    profile.ads.offered("chest")
    profile.ads.show("chest")
    clock.now += 5
    profile.ads.finish("chest")

    profile.history.export(tmp_path / "history.json")

    whole = json.loads((tmp_path / "history.json").read_text("utf-8"))
    assert [(one["what"], one["sitting"] == first.sitting) for one in whole["journal"]] == [
        *((what, True) for what in ("launch", "run", "unlock", "quit")),
        *((what, False) for what in ("launch", "spot_offered", "spot_watched")),
    ]
    assert [run["id"] for run in whole["runs"]] == [first.id]
