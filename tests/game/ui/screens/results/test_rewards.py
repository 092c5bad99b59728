from functools import partial
from heapq import nlargest
from typing import get_args

import arcade
import pytest
from PIL import Image

from components.choices import ReviveChoice
from components.hero import DamageRecord
from data.schema.progress.goals import Reward
from game.profile import Highlight, RewardNotice, read_challenge
from game.profile.core.goals import GoalSource
from game.profile.core.transaction import RewardSource
from game.profile.core.unlocks import unlock_rules
from game.ui.common.rewards.ads import show_ad
from game.ui.common.rewards.text import NOTICE_STYLES, describe_notice
from game.ui.routes.dialogs import ShareCardRoute
from game.ui.routes.run import PrologueRoute, ResultsRoute
from game.ui.screens.run.prologue_end import LIGHT_RETURNS, THEFT_STARTS
from tools.screenshots.autoplay import start_battle


def finished(player, kills=0, cleared=False):
    battle = start_battle(player.app, lambda: player.app.profile.runs.config(seed=5))
    battle.view.run_stats.kills, battle.view.status.cleared_at = kills, 1 if cleared else None
    player.wait(0.05)
    battle.finish()
    player.wait(0.5, fps=10)
    return battle.session.finish()


def test_every_cause_has_its_words(base_content):
    causes = {word for part in get_args(RewardSource) for word in get_args(part)}
    news = RewardNotice(
        "quest", f"quest.{min(base_content.quest)}", Reward(gems=5, unlocks=("hero.mage",))
    )

    assert set(NOTICE_STYLES) == (causes | set(get_args(GoalSource))) - {"hint"}
    assert describe_notice(base_content, news)[2] == "Quest complete  ·  +5 gems  ·  Hero: Mage"


def test_a_new_difficulty_has_a_row_of_its_own(player):
    finished(player, cleared=True)
    rewards = player.app.top.rewards

    assert "Difficulty: Normal" in [row.title for row in rewards.rows]
    assert "difficulty.normal" not in rewards.unlocks


def test_a_record_is_shared_as_a_picture_and_a_code_and_pays_once(player, tmp_path, monkeypatch):
    copied = []
    monkeypatch.setattr(arcade.get_window(), "set_clipboard_text", copied.append)
    finished(player)
    finished(player, kills=9)
    player.click("reward 0")
    gems = player.app.profile.gems

    player.tap("enter")
    paid = player.app.profile.gems - gems
    player.tap("enter", "escape")

    [file] = tmp_path.glob("cards/*.png")
    with Image.open(file) as picture:
        assert picture.size == (1200, 630)
        assert len(picture.getcolors(10**6)) > 500
    assert read_challenge(player.app.content, copied[0]).config.seed == 5
    assert 50 <= paid == player.app.profile.gems - gems
    assert "Thanks for sharing" in player.says()


def test_a_card_that_cannot_be_saved_pays_nothing(player, tmp_path):
    finished(player)
    finished(player, kills=9)
    (tmp_path / "cards").touch()
    player.click("reward 0")
    gems = player.app.profile.gems

    player.tap("enter")

    assert player.app.profile.gems == gems
    assert "cards" in player.app.warning


def test_a_spot_opens_the_chest_of_a_clear(player):
    player.app.change_settings(tips=True)
    finished(player, cleared=True)
    assert "It opens in 1:00:00." in player.says()

    player.click("Open it now")
    player.clock.now += 5
    player.wait(0.1)

    assert not player.app.profile.collection.chests
    assert "A chest of gems opens" in player.says()


def test_a_run_is_rated_by_keys_or_by_a_click(player):
    finished(player)
    player.point_at("power")
    player.tap("right", "right", "right", "left", "down", *["right"] * 12)
    [record] = player.app.profile.history.recent()
    assert record.rating == {"power": 2, "frustration": 10}

    marks = [t.box for t in player.app.top.focus.targets if t.name == "power" and t.mouse_only]
    player.app.point(marks[6].cx, marks[6].cy)
    player.tap("left", device="mouse")

    assert player.app.profile.history.recent()[0].rating["power"] == 7


def test_the_arrows_reach_all_of_the_results(player):
    finished(player, cleared=True)
    player.app.lay_out()
    focus = player.app.top.focus
    reached, edge = set(), [focus.name]
    while edge:
        reached.add(name := edge.pop())
        for way in ((0, 1), (0, -1), (1, 0), (-1, 0)):
            focus.name = name
            if not (way[0] and focus.target.adjust) and focus.move(*way):
                edge += {focus.name} - reached

    assert reached == {target.name for target in focus.targets if not target.mouse_only}


def test_the_prologue_never_stops_for_a_choice_and_ends_at_the_title(player):
    player.app.router.replace(PrologueRoute())
    assert player.run.view.monsters.count > 400
    player.run._pending[0].drafts.append(player.app.content.rules.levels.draft)
    player.wait(0.1)
    assert (player.screen, player.run.tick > 0, player.run.choice) == ("Prologue", True, None)

    player.app.top.finish()
    player.wait(1, fps=10)
    player.app.lay_out()
    player.tap("space")
    assert player.screen == "PrologueEnd"
    player.wait(LIGHT_RETURNS, fps=10)
    player.tap("enter")

    assert (player.screen, len(player.app.profile.history)) == ("Title", 0)


@pytest.mark.parametrize(("key", "device"), [("escape", "keys"), ("b", "pad"), ("start", "pad")])
def test_the_prologue_can_be_skipped(player, key, device):
    player.app.router.replace(PrologueRoute())

    player.tap(key, device=device)

    assert player.screen == "Title"


def screens(player):
    """Every hint and tip, and the longest rewards, unlocks, toasts and share cards."""
    app, content, big = player.app, player.app.content, Reward(gems=150, gold=2000)
    summary = finished(player, kills=12_345, cleared=True)
    yield "chest"
    news = [RewardNotice(cause, "", Reward(gems=100)) for cause in ("gift", "day", "chest", "spot")]
    longest = partial(nlargest, 3, key=lambda one: len(content.entry(one.key).name))
    for kind in ("achievement", "quest"):
        news += longest(
            RewardNotice(kind, f"{kind}.{n}", e.reward) for n, e in getattr(content, kind).items()
        )
    news += [
        RewardNotice("bank", "", big),
        *(RewardNotice("unlock", key, Reward()) for key in unlock_rules(content)),
    ]
    code, record = summary.highlights[0].code, summary.record
    moments = [
        Highlight("achievement", f"achievement.{n}", code, record) for n in content.achievement
    ]
    summary = summary._replace(notices=news, highlights=moments, chest=False)
    app.router.replace(ResultsRoute(record.result, app.run, summary=summary, toggle_assist=print))
    rewards = app.top.rewards
    for _ in range(len(rewards.rows) // 5):
        rewards._pages.turn(1)
        yield "rewards"
    for way in longest(app.profile.goals.unlocks()):
        rewards.next_goal._next_unlock = way
        yield way.key
    for moment in (
        *longest(moments),
        *(Highlight("record", k, code, record) for k in ("kills", "clear")),
    ):
        app.router.push(ShareCardRoute(moment))
        yield moment.key
    battle = start_battle(app, app.profile.runs.config)
    battle.view.ads.until = {"wave": 600}
    player.wait(0.05)
    hints = list(content.hint.values())
    for index, one in enumerate([*news[:4], *longest(one for one in news if one.key)] * 2):
        battle.toasts.waiting.appendleft(one)
        battle.hints.shown = hints[index % len(hints)]
        yield one.key
    player.meet(ReviveChoice(16_000, 10, 3))
    yield "revive"
    for _ in content.tip:
        show_ad(app, "wave")
        yield "tip"
    app.router.replace(PrologueRoute())
    yield "prologue"
    app.top.finish()
    for app.top.age in (THEFT_STARTS, LIGHT_RETURNS + 1):
        yield "fall"


@pytest.mark.slow
@pytest.mark.parametrize("language", ["en", "zh"])
def test_every_reward_fits_its_box(player, language):
    player.app.change_settings(tips=True)
    player.app.change_settings(language=language, text_size=1.3)
    if player.app.language_error:
        pytest.skip(player.app.language_error)
    cut = {}
    for name in screens(player):
        player.app.lay_out(1)
        cut |= dict.fromkeys(player.app.ui.overflows, name)

    assert not cut


@pytest.mark.parametrize(("health", "told"), [(0, True), (1, False)])
def test_the_results_of_a_clear_list_the_last_hits_if_the_hero_then_fell(player, health, told):
    battle = player.fight()
    view = battle.view
    view.damage.last_hits.append(DamageRecord(0, "monster.slime", 9))
    view.health.current, view.status.cleared_at, view.status.outcome = health, 1, "won"

    battle.finish()

    assert "Dawn breaks" in (said := player.says())
    assert ("The killing blow" in said) == told
