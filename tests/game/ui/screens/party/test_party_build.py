import pytest

from game import Answer, Start
from game.ui.routes.new_run import HeroesRoute


@pytest.fixture
def build(player, fight):
    def start(*seats, **fields):
        fight(*seats, mode="siege", **fields)
        player.wait(0.7, fps=10)
        assert player.screen == "PartyBuild"
        player.run.view.siege.scrap = 5000
        return player.app.top

    return start


def owners(player):
    return sorted(tower.owner.seat for _, tower in player.run.view.towers())


def test_each_builds_their_own_tower_and_the_wave_waits_for_all(player, build, plug_in):
    pad = plug_in()
    screen = build("left", pad, "bot")
    player.app.top.builders[player.app.lineup.left]._open(0)
    player.tap("space")
    screen.builders[player.app.lineup.pad(pad)]._open(1)
    pad.flick(1, 0)
    pad.tap("a")
    assert owners(player) == [0, 1] and len({t.id for _, t in player.run.view.towers()}) == 2

    player.tap("g", "g")
    pad.pull("righttrigger")
    assert player.screen == "PartyBuild"
    player.tap("g")
    player.wait(0.1)

    assert player.screen == "PartyBattle" and player.run.view.waves.number == 1


def test_a_menu_closes_when_a_friend_builds_on_its_plot(player, build):
    screen = build("left", "right")
    for builder in screen.builders.values():
        builder._open(0)

    player.tap("enter", "space")

    assert [(t.owner.seat, t.level) for _, t in player.run.view.towers()] == [(1, 1)]


def test_only_the_first_player_retreats(player, build):
    build("left", "right", start=Start(wave=3))

    player.tap("m")
    assert player.screen == "PartyBuild"
    player.tap("b")
    assert player.screen == "Retreat"
    player.wait(0.5, fps=10)
    player.click("retreat")

    assert player.run.outcome == "retreated" and player.screen == "PartyBattle"


def test_a_party_goes_through_the_map_to_a_siege(player):
    player.app.run_choices["mode"] = "siege"
    player.app.router.push(HeroesRoute())
    player.tap("slash", "enter", "space", "enter")
    player.wait(0.3)

    assert player.screen == "PartyBuild" and len(player.app.top.builders) == 2


@pytest.mark.slow
@pytest.mark.parametrize("language", ["en", "zh"])
def test_every_tower_fits_in_a_quarter_of_the_page(player, build, plug_in, language):
    app = player.app
    app.change_settings(language=language)
    screen = build("left", "right", plug_in(), plug_in(), start=Start(wave=3))
    builder, cut = screen.builders[app.lineup.left], []

    def look_at_actions():
        builder._open(0)
        for action in builder._actions():
            screen.focus.name = action.name
            app.lay_out()
            cut.extend(app.ui.overflows)
        builder.close()

    for plan in range(len(builder.choice.plans)):
        builder.offer(builder.choice.building(0, plan))()
        builder.offer(Answer("upgrade_fully", 0))()
        look_at_actions()
        player.run.view.siege.scrap = 5000
        builder.offer(Answer("dismantle", 0))()
    look_at_actions()

    assert cut == []
