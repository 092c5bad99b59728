from dataclasses import replace

import pytest

from components.choices import ForecastGroup, PendingChoices
from components.config import Input
from components.events import MonstersDamaged
from game.testing import Arena
from game.ui.input.bindings import DIRECTIONS

ARMOURED = "Armour \N{MULTIPLICATION SIGN}7"


def plot(player, index=0):
    return player.run.choice.plots[index]


@pytest.mark.parametrize(
    ("device", "confirm", "right", "start"),
    [("keys", "enter", "right", "g"), ("pad", "a", "cross right", "righttrigger")],
)
def test_keys_or_a_pad_alone_build_and_start_the_wave(
    player, start_siege, device, confirm, right, start
):
    start_siege(towers=())
    second = player.run.choice.plans[1]

    player.tap(confirm, right, confirm, device=device)

    assert [one.tower for one in player.run.choice.plots if one.tower] == [second.tower]
    assert player.run.choice.scrap == 500 - second.price
    player.tap(start, device=device)
    player.wait(0.1)
    assert (player.screen, player.run.view.waves.number) == ("Battle", 2)
    assert player.app.field.build_overlay is None


def test_a_mouse_alone_repairs_aims_upgrades_and_dismantles(player, start_siege):
    start_siege()
    player.click("repair")
    player.click("plot 0")
    player.click("aim")
    player.click("upgrade")
    assert (plot(player).health, plot(player).priority, plot(player).level) == (1, "nearest", 2)

    scrap, refund = player.run.choice.scrap, plot(player).refund
    player.click("plot 0")
    player.click("dismantle")
    assert plot(player).tower
    player.click("dismantle")
    assert (plot(player).tower, player.run.choice.scrap) == (None, scrap + refund)


@pytest.mark.parametrize("levels", [1, 2])
def test_upgrading_fully_costs_what_it_shows(player, start_siege, base_content, levels):
    price = round(sum(base_content.tower["arrow"].prices[1 : 1 + levels]))
    start_siege(scrap=price + 1)
    player.click("plot 0")
    player.point_at("upgrade_fully")
    assert {str(price), f"Level {1 + levels}"} <= set(
        player.says().replace("  ·  ", "\n").split("\n")
    )

    player.tap("e")

    assert (plot(player).level, player.run.choice.scrap) == (1 + levels, 1)


def test_mashing_as_it_opens_spends_nothing_and_starts_nothing(player, start_siege):
    start_siege(settle=0)
    before = player.run.choice

    for _ in range(4):
        player.tap("space", "enter", "g", "e", "r", "b")
        player.wait(0.2, fps=10)

    assert (player.screen, player.run.choice) == ("Build", before)


def test_the_arrows_reach_everything_on_every_map_from_anywhere(player, start_siege, base_content):
    for ground in base_content.map:
        start_siege(ground, wave=8)
        player.app.lay_out()
        focus = player.app.top.focus
        names = {target.name for target in focus.targets if not target.mouse_only}
        steps = {name: set() for name in names}
        for name in names:
            for way in DIRECTIONS.values():
                focus.name = name
                focus.move(*way)
                steps[name].add(focus.name)
        for name in names:
            reached = {name}
            while fresh := set().union(*(steps[one] for one in reached)) - reached:
                reached |= fresh
            assert reached == names, (ground, name)


def test_the_field_overlay_shows_the_range_and_the_lanes(player, start_siege):
    start_siege()
    player.click("plot 1")
    player.app.lay_out()
    choice, survey = player.run.choice, player.app.field.build_overlay

    assert (survey.plot, survey.planned) == (1, choice.plans[0].tower)
    assert survey.planned_reach == choice.plans[0].reach
    assert survey.ground_lanes | survey.flying_lanes == {one.lane for one in choice.coming}


def test_the_numbers_are_those_that_the_tower_fights_with(base_content):
    arena = Arena(base_content, mode="siege")
    arena.grant("perk.rapid_arrows")
    arena.build("arrow", 2, 200, 40)
    shown = arena.view.tower_numbers("arrow", 2)
    arena.spawn("slime", 220, 60, health=1e6, speed=0)
    events = [event for _ in range(4 * 60) for event in arena.game.step(Input())]
    arena.close()
    hits = [
        one.damage[0]
        for one in events
        if isinstance(one, MonstersDamaged) and one.source.role == "tower"
    ]

    assert hits[0] == pytest.approx(shown.damage)
    assert len(hits) == pytest.approx(4 / shown.seconds, abs=1.5)


@pytest.mark.parametrize("language", ["en", "zh"])
def test_every_screen_of_a_siege_fits_its_text(player, start_siege, base_content, language):
    app, cut = player.app, []
    app.change_settings(language=language, text_size=1.3)
    if app.language_error:
        pytest.skip(app.language_error)

    def look():
        app.lay_out(1)
        cut.extend(app.ui.overflows)

    towers = [
        (name, n, 1, n % 2 / 2, "strongest", 999) for n, name in enumerate(base_content.tower)
    ]
    battle = start_siege(wave=10, scrap=12_345, towers=tuple(towers))
    build = app.top
    look()
    for index in range(len(towers) + 1):
        build.open(index)
        look()
        for target in [one for one in build.focus.targets if not one.mouse_only]:
            build.focus.name = target.name
            look()
    player.tap("b")
    look()
    battle.pause()
    look()
    battle.finish()
    look()

    assert not cut


def test_keys_choose_a_branch_and_undo_it(player, start_siege):
    start_siege(towers=(("arrow", 0, 3, 1, "first", 325),))
    player.point_at("plot 0")

    player.tap("e", "right", "enter")
    assert (plot(player).branch, player.run.choice.scrap) == ("fowler", 200)

    player.tap("enter", "right", "enter")
    assert (plot(player).branch, plot(player).level, player.run.choice.scrap) == (None, 3, 500)


def test_the_forecast_gives_a_counter_in_numbers_and_names_its_answers(player, start_siege):
    start_siege()
    coming = (ForecastGroup(0, "ironclad", 7, 120), ForecastGroup(0, "slime_king", 1, 900))
    pending = player.run.view.hero.get(PendingChoices)
    pending.open = replace(pending.open, coming=coming)

    player.point_at("lane 0 ironclad")
    assert all(text in player.says() for text in ("stops 95% of damage", ARMOURED, "ELITE"))
    player.point_at("threat armour")
    assert "Fire Tower" in player.says()


def test_the_forecasts_of_lanes_that_start_together_do_not_cover_each_other(player, start_siege):
    start_siege("twin_lights")
    kinds = ("slime", "rat", "bat", "wolf", "husk")
    coming = tuple(ForecastGroup(lane, kind, 3, 50) for lane in (0, 1) for kind in kinds)
    pending = player.run.view.hero.get(PendingChoices)
    pending.open = replace(pending.open, coming=coming)

    player.app.lay_out(1)

    upper, lower = (
        [one.box for one in player.app.top.focus.targets if one.name.startswith(f"lane {lane}")]
        for lane in (0, 1)
    )
    assert max(box.bottom for box in upper) <= min(box.y for box in lower)


def test_the_forecast_says_what_a_monster_does_in_a_siege(player, start_siege):
    start_siege()
    coming = (ForecastGroup(0, "tallow_man", 7, 120), ForecastGroup(0, "catapult", 1, 900))
    pending = player.run.view.hero.get(PendingChoices)
    pending.open = replace(pending.open, coming=coming)

    player.point_at("lane 0 tallow_man")
    assert "Fire melts it" in player.says() and "in the light" not in player.says()
    player.point_at("lane 0 catapult")
    assert "shells the lantern after 10 s" in player.says()
    player.point_at("threat bombarding")
    assert "break it yourself" in player.says()


@pytest.mark.slow
@pytest.mark.parametrize("language", ["en", "zh"])
def test_every_branch_fits_its_text(player, start_siege, base_content, language):
    app, cut = player.app, []
    app.change_settings(language=language, text_size=1.3)
    if app.language_error:
        pytest.skip(app.language_error)
    towers = [(name, n, 3, 0.5, "crowd", 999) for n, name in enumerate(base_content.tower)]
    start_siege(towers=tuple(towers))

    for index, (name, *_) in enumerate(towers):
        app.top.open(index)
        for branch in base_content.tower[name].branches:
            app.top.focus.name = f"branch {branch}"
            app.lay_out(1)
            cut.extend(app.ui.overflows)

    assert not cut


def test_a_planned_banner_labels_the_towers_that_it_would_reach(player, start_siege):
    start_siege()
    player.click("plot 1")

    player.point_at("build banner")

    assert player.says().count("+25%") == 2  # In its numbers, and on the tower.
