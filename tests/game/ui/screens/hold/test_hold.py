import json

import pytest

from game import read_replay, verify
from game.ui.screens.hold.tabs import TABS
from tools.screenshots.fixtures.history import play_history


def visit(player, *targets):
    for name in ("The Hold", *targets):
        player.click(name)


@pytest.mark.parametrize(("device", "turn"), [("keys", "right"), ("pad", "rightshoulder")])
def test_the_tabs_go_round(player, device, turn):
    visit(player, "tab quests")
    seen = []

    for _ in TABS:
        player.tap(turn, device=device)
        seen.append(player.app.top.name)

    assert seen == [*TABS][1:] + [*TABS][:1]


def test_the_quests_in_hand_are_shown(player):
    visit(player, "tab quests")

    names = {player.app.content.entry(q.key).name for q in player.app.profile.goals.quests()}

    assert len(names) == 3 and names <= set(player.says().split("\n"))


def test_a_secret_is_on_no_page_until_it_is_earned(player):
    achievements = player.app.content.achievement
    visit(player, "tab achievements")
    listed = set()
    for _ in range(len(achievements) // 12 + 1):
        listed |= set(player.says().split("\n"))
        player.click("achievements")
    assert {
        name for name, achievement in achievements.items() if achievement.name not in listed
    } == {name for name, achievement in achievements.items() if achievement.secret}

    player.has(done={"achievement.slimed": 1.0})
    visit(player, "tab achievements", "kind earned", "achievement.slimed")

    assert player.screen == "ShareCard"


def test_the_codex_hides_what_is_not_met_but_gives_its_recipe(player):
    content = player.app.content
    name, skill = next((name, skill) for name, skill in content.skill.items() if skill.evolves)
    parts = {content.skill[skill.evolves.base].name, content.perk[skill.evolves.catalyst].name}

    for met in (set(), {f"skill.{name}"}):
        player.has(met=met)
        visit(player, "tab codex", "chapter evolutions", f"skill.{name}")
        said = set(player.says().split("\n"))

        assert parts <= said
        assert (skill.name in said) == bool(met)


def test_a_skin_is_bought_worn_and_taken_off(player):
    collection = player.app.profile.collection
    visit(player, "tab wardrobe", "skin.royal_guard")
    assert player.screen == "Hold" and not collection.owns("skin.royal_guard")

    player.give(gems=200)
    player.click("skin.royal_guard")
    player.agree()
    assert collection.worn("hero.warrior") == "skin.royal_guard"
    player.click("skin.royal_guard")

    assert collection.worn("hero.warrior") is None


def test_a_worn_title_is_on_the_title_screen(player):
    player.give(unlocks=["title.keeper"])
    player.has(runs=1)

    for name in ("plaque", "rail title", "title.keeper", "back"):
        player.click(name)

    assert "Lantern Keeper" in player.says()


def test_an_event_sells_its_offer_and_starts_its_run(player):
    player.has(gems=200, runs=10)
    player.click("event.midwinter")
    assert "Ends in 13 d 12 h" in player.says()

    player.click("frame.holly")
    player.agree()
    for name in ("Play the event", "Begin"):
        player.click(name)

    assert player.app.profile.collection.owns("frame.holly")
    assert player.run.config.mutators == player.app.content.event["midwinter"].mutators


def test_an_event_that_ends_leaves_the_screen_and_its_run_is_a_plain_one(player):
    player.has(runs=10)
    for name in ("event.midwinter", "Play the event"):
        player.click(name)
    player.clock.now += 14 * 86400

    player.click("Begin")
    assert player.run.config.mutators == ()
    player.app.to_title()
    visit(player, "tab season")

    assert "Midwinter Vigil" not in player.says()


def test_a_row_of_a_board_plays_its_replay(player):
    play_history(player.app.profile, [("idle", 1), ("idle", 0)])

    visit(player, "tab boards", "place 1")

    assert (player.screen, player.run.config.seed) == ("Replay", 1)
    player.tap("escape")
    player.wait(0.1, fps=10)
    assert (player.screen, player.app.top.name, player.run) == ("Hold", "boards", None)
    player.tap("escape", "escape")
    assert player.screen == "Title"


@pytest.mark.slow
def test_the_history_reads_one_page_and_exports_a_replay_that_verifies(
    player, tmp_path, monkeypatch
):
    history, read = player.app.profile.history, []
    play_history(player.app.profile, [("idle", 0)] * 10)
    recent = history.recent
    visit(player)
    monkeypatch.setattr(history, "recent", lambda *page: read.append(page) or recent(*page))

    for name in ("tab history", "history", "export 8", "Continue", "Export all as JSON"):
        player.click(name)

    assert set(read) == {(8, 0), (8, 8)}
    assert (
        verify(player.app.untranslated_content, read_replay(next(tmp_path.glob("replays/*")))).seed
        == 1
    )
    assert len(json.loads((tmp_path / "history.json").read_text("utf-8"))["runs"]) == 9


def test_a_number_opens_its_list_from_the_yard_and_from_any_other(player):
    visit(player)
    seen = []

    for number in range(1, len(TABS) + 1):
        player.tap(str(number))
        seen.append(player.app.top.name)

    assert seen == [*TABS]
