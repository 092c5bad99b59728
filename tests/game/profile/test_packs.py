import pytest

from components.events import Dashed
from game import load_content
from tests.data.modded_runs import MANIFEST, TUTORIAL
from tests.game.profile.staging import (
    begin_run,
    finish_run,
    kill_event,
    stage_ending,
    warning_kinds,
    with_kinds,
)


@pytest.fixture(scope="module")
def modded(tmp_path_factory):
    """The pack that the manual builds."""
    folder = tmp_path_factory.mktemp("frostbite")
    (folder / "pack.toml").write_text(MANIFEST, "utf-8")
    (folder / "content.toml").write_text("\n".join(TUTORIAL), "utf-8")
    return load_content([folder])


def achievements(profile):
    return {one.key.partition(".")[2]: one for one in profile.goals.achievements()}


def hunt(profile, yetis):
    session = begin_run(profile, hero="frostbite:witch")
    session.observe([kill_event(session.run, "frostbite:yeti", yetis)])
    return session


def test_the_manuals_achievement_is_earned_and_is_no_part_of_the_full_set(launch, modded, content):
    profile = launch(modded)
    hunt(profile, 2).finish()
    assert not profile.collection.owns("title.frostbite:yeti_hunter")

    session = hunt(profile, 1)

    assert "achievement.frostbite:big_game" in [toast.key for toast in session.take_toasts()]
    session.finish()
    assert profile.collection.wear("title", "title.frostbite:yeti_hunter")
    assert (
        achievements(profile)["everything"].need == achievements(launch(content))["everything"].need
    )


def test_progress_in_a_removed_pack_waits_for_its_return(launch, modded, content):
    with launch(modded) as profile:
        hunt(profile, 2).finish()
        hunt(profile, 0)

    with launch(content) as without:
        assert without.runs.saved() is None
        finish_run(without, kills=5)
        assert [run.result.hero for run in without.history.recent()][-1] == "frostbite:witch"
        assert (
            without.boards.current() and without.collection.codex() and not warning_kinds(without)
        )

    back = launch(modded)
    assert achievements(back)["frostbite:big_game"].have == 2
    assert back.runs.resume().run.config.hero == "frostbite:witch"


def test_a_goal_added_later_counts_what_can_never_happen_again(launch, content):
    first = {name: content.achievement[name] for name in ("first_light", "everything", "company")}
    profile = launch(with_kinds(content, achievement={"first_light": first["first_light"]}))
    finish_run(profile, wave=2, gold=2000)
    assert profile.collection.buy("hero.mage")

    profile.content = with_kinds(content, achievement=first)

    assert [one.done for one in achievements(profile).values()] == [True] * 3


def test_quests_never_run_out_even_if_there_is_only_one(launch, content):
    profile = launch(with_kinds(content, quest={"dash": content.quest["dash"]}, event={}))
    for _ in range(3):
        [quest] = profile.goals.quests()
        session = begin_run(profile)
        session.observe([Dashed(False)] * quest.need)

        assert quest.have == 0
        assert [notice.cause for notice in stage_ending(session).finish().notices].count(
            "quest"
        ) == 1
