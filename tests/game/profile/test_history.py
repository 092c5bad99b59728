import json
import shutil
from pathlib import Path

import pytest

from tests.game.profile.staging import finish_run

SAMPLES = Path(__file__).parent / "samples"


def test_the_history_comes_in_pages_and_takes_ratings(profile):
    for wave in range(1, 6):
        record = finish_run(profile, wave).record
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


def test_the_export_still_has_all_of_format_1(launch, profile_folder, tmp_path, content):
    profile_folder.mkdir()
    shutil.copyfile(SAMPLES / "profile_1.sqlite", profile_folder / "profile.sqlite")
    sample = json.loads((SAMPLES / "export_1.json").read_text("utf-8"))

    launch(content).history.export(tmp_path / "历史.json")

    assert holds(json.loads((tmp_path / "历史.json").read_text("utf-8")), sample)


def test_the_export_lists_launches_unlocks_and_ads(launch, clock, tmp_path):
    with launch() as profile:
        first = finish_run(profile, gold=2000).record
        profile.collection.buy("hero.mage")
    profile = launch()
    profile.ads.enabled = True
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
