"""The Hold's yard, and its residents on other screens."""

import pytest

from components.events import LandmarkOpened
from data.schema.progress.hold import BuildingDef, BuildingStep
from game import Start
from game.profile.talk import SpokenLine
from game.ui.common.speech import draw_speech
from game.ui.kit.box import Box
from game.ui.kit.quads import ATLAS_SIZE
from game.ui.routes.menus import HoldRoute
from game.ui.screens.choices.party.draft_panel import PATRON_HEIGHT
from game.ui.screens.choices.patron_line import CORNER
from game.ui.screens.hold.tabs import TABS
from game.ui.screens.hold.yard.layout import lay_out_yard, plot_numbers
from game.ui.screens.hold.yard.yard import SPEECH
from game.ui.screens.results.results import REMARK
from game.ui.screens.run.hud.captive_signs import SIZE
from tests.game.profile.staging import with_kinds
from tools.screenshots.fixtures.hold import WHOLE, restore_hold

IN_A_PARTY_OF_FOUR = Box(0, 0, 288, PATRON_HEIGHT)


def layout(player):
    return lay_out_yard(player.app, player.app.content.progress.yard)[0]


def test_it_starts_in_ruins_and_says_where_the_first_resident_is(player):
    player.click("The Hold")

    assert "Brann is lost in the dark" in player.says()
    assert all(one.look.sprite.endswith("_ruin") for one in layout(player).buildings)
    assert [person.resident for person in layout(player).people] == [None]


def test_every_step_looks_different_and_the_yard_grows_with_them(player):
    layouts = []
    for step in range(4):
        restore_hold(player.app.profile, [step] * 6)
        layouts.append(layout(player))

    pictures = {player.app.art.image(b.look.sprite).tobytes() for x in layouts for b in x.buildings}
    assert len(pictures) == 24
    assert len({one.props for one in layouts}) == 4 and len({one.ground for one in layouts}) == 3


@pytest.mark.parametrize(("device", "press"), [("keys", "enter"), ("pad", "a")])
def test_two_presses_restore_a_step_and_input_goes_on_during_the_show(player, device, press):
    profile = player.app.profile
    player.has(owned={"resident.smith"}, gold=profile.hold.building("forge").next_step.gold)
    assert "Restore" in player.says()
    player.click("The Hold")

    player.tap(press, device=device)
    assert profile.hold.building("forge").restored == 0
    player.tap(press, device=device)

    assert (profile.hold.building("forge").restored, player.app.top.panel) == (1, None)
    assert "A fire and half a roof" in player.says()
    player.wait(2, fps=10)
    assert "Forge, step 1" in player.says()
    player.tap("escape")
    assert player.screen == "Title"


def test_a_step_that_is_too_dear_says_how_much_is_missing_and_is_not_bought(player):
    hold = player.app.profile.hold
    player.has(owned={"resident.smith"}, gold=hold.building("forge").next_step.gold - 7)
    player.click("The Hold")

    player.click("building.forge")
    assert "Bank 7 more gold" in player.says()
    player.tap("enter")

    assert hold.building("forge").restored == 0


def test_the_arrows_reach_everything(player):
    player.click("The Hold")
    player.app.lay_out()
    focus, reached, todo = player.app.top.focus, set(), ["gate"]

    while todo:
        reached.add(here := todo.pop())
        for direction in ("up", "down", "left", "right"):
            focus.name = here
            player.tap(direction)
            todo += {focus.name} - reached - set(todo)

    assert reached == {target.name for target in focus.targets}
    focus.name = "gate"
    player.tap("down")
    assert focus.name == "fire"


@pytest.mark.parametrize(("key", "tab"), [(str(n), tab) for n, tab in enumerate(TABS, 1)])
def test_each_list_is_two_presses_from_the_title(player, key, tab):
    player.click("The Hold")
    player.tap(key)

    assert (player.screen, player.app.top.name) == ("Hold", tab)


@pytest.mark.parametrize(
    ("building", "screen"), [("shrine", "Pacts"), ("shrine", "Marks"), ("library", "Planner")]
)
def test_a_restored_building_leads_to_its_screens(player, building, screen):
    restore_hold(player.app.profile, [1] * 6)

    for name in ("The Hold", f"building.{building}", screen):
        player.click(name)

    assert player.screen == screen


def test_talking_goes_to_the_next_line_and_keeps_the_focus(player):
    restore_hold(player.app.profile, [1])
    player.app.router.push(HoldRoute(building="forge"))
    first = player.says()

    player.tap("e")

    assert player.says() != first and player.app.top.focus.name == "building.forge"


def test_the_fire_tells_the_new_chapter_and_hints_at_the_next(player):
    player.has(owned={"resident.smith"})
    assert "A new tale" in player.says()
    player.click("The Hold")

    player.tap("enter")
    assert "Here it left an ember." in player.says()
    player.tap("down")
    assert "Old Tam knows this part" in player.says()
    player.tap("escape", "escape")

    assert player.screen == "Title" and "A new tale" not in player.says()


def test_added_buildings_take_free_plots_and_then_further_pages(player):
    content = player.app.content
    shed = BuildingDef(name="Shed", steps=(BuildingStep(gold=1),), plot=1, order=-1)
    added = {f"pack:shed_{n}": shed for n in range(4)}
    content = with_kinds(content, building=content.building | added)
    plots = plot_numbers(content, [*added, *player.app.content.building])
    assert (plots["forge"], [plots[name] for name in added]) == (0, [6, 7, 8, 9])

    player.app.content = player.app.profile.content = content
    player.app._language = None  # So that the next test is given the usual content again.
    player.has(gold=1)
    for name in ("The Hold", "page", "building.pack:shed_3", "restore"):
        player.click(name)

    assert player.app.profile.hold.building("pack:shed_3").restored == 1


def test_a_cage_is_announced_and_so_is_the_rescue(player):
    battle = player.fight(captive="smith", start=Start(wave=2))
    said = ""
    for _ in range(6):
        player.wait(1, fps=10)
        said += player.says()
    assert "Brann is caged in the dark" in said

    cage = next(mark for mark in battle.view.landmarks() if mark.id == "cage")
    battle.view.position.x, battle.view.position.y = cage.x, cage.y
    player.wait(0.3, fps=10)

    assert "Brann is free" in player.says()


def test_a_step_whose_prizes_need_a_deed_says_so_and_says_how(player):
    player.has(owned={"resident.smith"}, gold=10**4)
    player.click("The Hold")
    player.tap("enter", "enter")
    player.wait(2, fps=10)
    assert "still to be earned" in player.says()

    player.tap("enter")
    player.point_at("skill.chain_axe")

    assert "Whirling" in player.says()


def test_the_results_tell_of_a_rescue_and_lead_to_the_hold(player):
    player.tap("enter", "enter")
    player.app.top.session.observe([LandmarkOpened("cage", 0, 0)])
    player.app.top.finish()
    player.wait(2, fps=10)
    assert "Freed, and waiting in the Hold" in player.says()

    player.click("The Hold")
    player.point_at("building.forge")

    assert any(
        line in player.says() for line in player.app.content.remark["smith_visit_ruin"].lines
    )


@pytest.mark.parametrize("hero", ["warrior", "gambler"])
def test_a_patron_speaks_in_a_draft_and_a_resident_on_the_results(player, hero):
    restore_hold(player.app.profile, WHOLE)
    player.give(unlocks=(f"hero.{hero}",))
    player.app.run_choices["hero"] = hero
    names = {resident.name for resident in player.app.content.resident.values()}
    player.tap("enter", "enter")
    battle = player.app.top
    player.meet(draft="level")
    assert bool(player.app.top.drawbacks) == (hero == "gambler")
    spoke = set()
    for index in range(3):
        player.app.top.focus.name = f"card {index}"
        spoke |= names & set(player.says().split("\n"))
    assert spoke

    battle.finish()

    assert names & set(player.says().split("\n"))


@pytest.mark.parametrize("language", ["en", "zh"])
def test_every_line_and_panel_fits(player, language):
    app = player.app
    app.change_settings(language=language)
    if app.language_error:
        pytest.skip(app.language_error)
    restore_hold(app.profile, [1] * 6)
    player.has(chapters_read=set(app.content.chapter))
    boxes, cut = {"card": CORNER, "run": REMARK, "cage": Box(0, 0, *SIZE)}, []

    app.ui.begin(1, 1, app.font_families)
    for remark in app.content.remark.values():
        for text in remark.lines:
            draw_speech(app.ui, app, boxes.get(remark.on, SPEECH), SpokenLine(remark.by, text))
            if remark.on == "card":
                draw_speech(app.ui, app, IN_A_PARTY_OF_FOUR, SpokenLine(remark.by, text))
    cut += app.ui.overflows
    app.router.push(HoldRoute())
    visits = [(f"building.{name}", ()) for name in app.content.building]
    for place, pages in [*visits, ("fire", app.content.chapter)]:
        player.point_at(place)
        for act in (
            str,
            player.click,
            *(lambda _, page=page: player.click(page) for page in pages),
        ):
            act(place)
            app.lay_out(1)
            cut += app.ui.overflows
        player.tap("escape")

    assert not cut


def test_the_yard_is_whole_on_a_frame_that_fills_the_atlas(player):
    ui = player.app.ui
    player.app.lay_out()
    ui.atlas._used = int(ATLAS_SIZE * 0.89)

    player.app.router.push(HoldRoute())
    player.app.lay_out()

    assert (0, 0, 0, 0) not in ui.atlas._regions.values()


def test_the_yard_opens_on_the_building_with_the_fewest_steps(player):
    restore_hold(player.app.profile, [1, 1, 0])
    player.has(gold=99_999)

    player.click("The Hold")

    assert player.app.top.focus.name == "building.market"
