import pytest

from game.ui.routes.menus import HoldRoute
from game.ui.routes.new_run import HeroesRoute, MarksRoute, PactsRoute, PlannerRoute
from tests.game.profile.staging import change_state, restore_to_step, stage_ending
from tools.screenshots.fixtures.pacts import make_veteran

NORMAL = "difficulty.normal"


@pytest.fixture
def sworn(player):
    """At the hero screen, with every pact."""
    restore_to_step(player.app.profile, "shrine", 3)
    change_state(player.app.profile, owned=player.app.profile._context.state.owned | {NORMAL})
    player.app.router.push(HeroesRoute())
    return player


def test_a_new_player_sees_no_pacts_marks_or_plan(player):
    player.app.router.push(HeroesRoute())
    player.app.lay_out()

    assert not {"pacts", "marks", "plan"} & {target.name for target in player.app.top.focus.targets}


@pytest.mark.parametrize(
    ("device", "opens", "confirm", "right", "back"),
    [("keys", "p", "enter", "right", "escape"), ("pad", "start", "a", "cross right", "b")],
)
def test_pacts_are_chosen_and_played_without_a_mouse(sworn, device, opens, confirm, right, back):
    sworn.tap(opens, device=device)
    assert sworn.screen == "Pacts"

    sworn.tap(confirm, confirm, right, confirm, device=device)
    assert "Heat 5" in sworn.says()
    sworn.tap(back, device=device)
    assert sworn.screen == "Heroes" and "Heat 5" in sworn.says()

    sworn.tap(confirm, device=device)
    assert dict(sworn.run.config.pacts) == {"thick_hides": 2, "twin_terrors": 1}
    sworn.app.lay_out()
    [badge] = [target for target in sworn.app.top.focus.targets if target.name == "heat"]
    assert badge.tip().title == "Heat 5"


def test_escape_leaves_the_hero_screen_and_does_not_open_the_pacts(sworn):
    sworn.tap("escape")

    assert sworn.screen == "Title"


def test_a_rank_wraps_round_and_none_clears_them_all(sworn):
    sworn.click("pacts")
    for name in ("fearless", "fearless", "sealed_fate", "narrow_hand"):
        sworn.click(f"pact.{name}")
    assert sworn.app.profile.pacts.chosen() == {"narrow_hand": 1, "sealed_fate": 1}

    sworn.tap("b")
    assert sworn.app.profile.pacts.chosen() == {}


def test_lots_go_one_above_the_mark_and_the_prize_shows_where_heat_counts(sworn):
    change_state(sworn.app.profile, marks={"warrior": {"gate_road": 6}})
    sworn.app.run_choices["difficulty"] = "normal"
    sworn.click("pacts")
    assert "Go above your mark" in sworn.says()

    sworn.tap("r")
    assert sworn.app.top.heat == 7 and "A win would pay" in sworn.says()

    sworn.tap("escape")
    sworn.app.run_choices["difficulty"] = "easy"
    sworn.click("pacts")
    assert "Heat counts on Normal or harder" in sworn.says()


@pytest.mark.parametrize(
    ("choices", "pacts"),
    [({"anchored": True}, ["fearless"]), ({"ranked": True}, []), ({"mode": "siege"}, [])],
)
def test_remembered_pacts_stay_out_of_runs_that_cannot_have_them(sworn, choices, pacts):
    sworn.app.profile.pacts.choose({"fearless": 1, "hungry_dark": 1})
    sworn.app.run_choices.update(choices)

    assert [name for name, _ in sworn.app.top.options.config().pacts] == pacts


def test_a_locked_pact_says_how_to_open_it(player):
    restore_to_step(player.app.profile, "shrine", 1)
    player.app.router.push(PactsRoute())
    player.click("pact.last_breath")

    assert player.app.top.heat == 0 and "Restore the Shrine to step 3." in player.says()
    player.click("go on")
    assert player.screen == "Heroes"


def test_a_win_shows_its_heat_and_its_mark(sworn):
    sworn.app.profile.pacts.choose({"narrow_hand": 1})
    sworn.app.run_choices["difficulty"] = "normal"
    sworn.tap("enter")
    stage_ending(sworn.app.top.session, 10, outcome="won")
    sworn.app.top.finish()
    sworn.wait(8, fps=5)
    assert "Heat 2" in sworn.says()
    assert "A new mark" in [row.label for row in sworn.app.top.rewards.rows]

    sworn.app.to_title()
    sworn.app.router.push(HeroesRoute())
    sworn.click("marks")
    assert "1 of 80 won  ·  2 heat in all" in sworn.says()


def test_rumours_hint_at_secrets_without_naming_them(player):
    player.app.router.push(HoldRoute("achievements"))
    player.click("kind rumours")

    assert "whistle for more" in player.says() and "Who Needs" not in player.says()


@pytest.mark.slow
@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize("text_size", [1.0, 1.3])
def test_every_text_fits(player, language, text_size):
    app, cut = player.app, []
    app.change_settings(language=language, text_size=text_size)
    if app.language_error:
        pytest.skip(app.language_error)

    def look(focus=None):
        app.top.focus.name = focus
        app.lay_out(1)
        cut.extend(app.ui.overflows)

    app.router.push(PactsRoute())
    look()
    make_veteran(app, app.profile.runs.config())
    app.profile.pacts.choose(dict.fromkeys(app.content.pact, 9))
    for route in (PactsRoute(), MarksRoute(), HeroesRoute()):
        app.router.push(route)
        look()
    for name in app.content.build:
        app.profile.planner.pin_build(name)
        look()
    app.router.push(HoldRoute("achievements"))
    player.click("kind rumours")
    look()
    app.router.push(PlannerRoute())
    for name in app.content.build:
        look(f"build.{name}")
    for shelf in ("skills", "perks", "wares"):
        app.top.shown = shelf
        for key in app.top._shelves[shelf]._all if text_size == 1 else ():
            app.top._shelves[shelf]._shown = key
            look("shelf")

    assert not cut
