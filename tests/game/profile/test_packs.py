import re
from pathlib import Path

import pytest

from components.events import Dashed
from game import load_content
from tests.game.profile.staging import advance, begun, kinds, played, replacing, slain

MANUAL = Path(__file__).parents[3] / "docs" / "modding.md"


@pytest.fixture(scope="module")
def modded(tmp_path_factory):
    """The pack that the manual builds."""
    manifest, *blocks = re.findall(r"```toml\n(.*?)```", MANUAL.read_text("utf-8"), re.DOTALL)
    folder = tmp_path_factory.mktemp("frostbite")
    (folder / "pack.toml").write_text(manifest, "utf-8")
    (folder / "content.toml").write_text("\n".join(blocks), "utf-8")
    return load_content([folder])


def feats(profile):
    return {one.key.partition(".")[2]: one for one in profile.goals.achievements()}


def hunt(profile, yetis):
    playing = begun(profile, hero="frostbite:witch")
    playing.observe([slain(playing.run, "frostbite:yeti", yetis)])
    return playing


def test_the_manuals_achievement_is_earned_and_is_no_part_of_the_full_set(launch, modded, content):
    profile = launch(modded)
    hunt(profile, 2).finish()
    assert not profile.collection.owns("title.frostbite:yeti_hunter")

    playing = hunt(profile, 1)

    assert "achievement.frostbite:big_game" in [toast.key for toast in playing.take_toasts()]
    playing.finish()
    assert profile.collection.wear("title", "title.frostbite:yeti_hunter")
    assert feats(profile)["everything"].need == feats(launch(content))["everything"].need


def test_progress_in_a_removed_pack_waits_for_its_return(launch, modded, content):
    with launch(modded) as profile:
        hunt(profile, 2).finish()
        hunt(profile, 0)

    with launch(content) as without:
        assert without.runs.saved() is None
        played(without, kills=5)
        assert [run.result.hero for run in without.history.recent()][-1] == "frostbite:witch"
        assert without.boards.current() and without.collection.codex() and not kinds(without)

    back = launch(modded)
    assert feats(back)["frostbite:big_game"].have == 2
    assert back.runs.resume().run.config.hero == "frostbite:witch"


def test_a_goal_added_later_counts_what_can_never_happen_again(launch, content):
    first = {name: content.achievement[name] for name in ("first_light", "everything", "company")}
    profile = launch(replacing(content, achievement={"first_light": first["first_light"]}))
    played(profile, wave=2, gold=2000)
    assert profile.collection.buy("hero.mage")

    profile.content = replacing(content, achievement=first)

    assert [one.done for one in feats(profile).values()] == [True] * 3


def test_quests_never_run_out_even_if_there_is_only_one(launch, content):
    profile = launch(replacing(content, quest={"dash": content.quest["dash"]}, event={}))
    for _ in range(3):
        [quest] = profile.goals.quests()
        playing = begun(profile)
        playing.observe([Dashed(False)] * quest.need)

        assert quest.have == 0
        assert [notices.cause for notices in advance(playing).finish().notices].count("quest") == 1
