import pytest

from components import events
from game.ui.input.input_mapper import field_to_page


def lines(player):
    return player.says().splitlines()


@pytest.mark.parametrize(
    ("oil", "drinkers", "label"),
    [
        (0.9, 0, "OIL FULL"),
        (0.5, 0, "OIL"),
        (0.1, 0, "LOW OIL"),
        (0.5, 2, "2 DRINKING"),
        (0, 0, "BLACKOUT"),
    ],
)
def test_the_gauge_names_the_state_of_the_oil(player, oil, drinkers, label):
    light = player.fight().view.light
    light.oil, light.drinkers = oil, drinkers

    assert label in lines(player)


def test_a_siege_has_no_oil_and_ignores_the_key_that_calls_a_wave(player):
    player.fight(mode="siege")
    player.wait(1)
    player.tap("g")
    player.wait(0.1)
    player.tap("g")
    player.wait(0.1)

    assert "OIL" not in player.says()
    assert not any(controls.call_wave for _, controls in player.run.recording.inputs[0])


@pytest.mark.parametrize("device", ["keys", "pad", "mouse"])
def test_calling_a_wave_pays_the_gold_that_its_prompt_shows(player, device):
    view = player.fight().view
    player.wait(0.15)
    assert "Call the next wave" not in player.says()
    view.horde.may_call = True
    shown, gold = view.call_gold(), view.progression.gold
    assert {"Call the next wave", f"+{shown}"} <= set(lines(player))

    if device == "mouse":
        player.click("sally")
    else:
        player.tap({"keys": "g", "pad": "righttrigger"}[device], device=device)
    player.wait(0.05)

    assert view.progression.gold - gold == shown > 0


@pytest.mark.parametrize(("device", "name"), [("keys", "c"), ("pad", "b"), ("mouse", "wheel")])
def test_each_device_can_cycle_the_lock(player, device, name):
    player.fight()

    player.tap(name, device=device)
    player.wait(0.05)

    assert sum(controls.cycle_lock for _, controls in player.run.recording.inputs[0]) == 1


def test_mana_is_marked_as_slow_only_in_the_dark(player):
    view = player.fight(hero="warrior").view
    assert "SLOW" not in lines(player)

    view.position.x = view.light.front + 50

    assert "SLOW" in lines(player)


def test_a_second_flare_soon_after_gets_a_note_and_no_banner(player):
    battle = player.fight()

    battle.banners.on_events([events.FlareStarted(), events.FlareStarted()])

    assert [banner.title for banner in battle.banners.banners] == ["Flare!"]
    assert [note.title for note in battle.banners.notes] == ["Flare!"]


def test_nothing_solid_is_drawn_over_the_hero_wherever_they_stand(player):
    battle = player.fight()
    player.wait(0.5)
    battle.banners.on_events([events.ComboBroken(5000)] * 4)
    battle.animate(0.4)
    view, ui, bounds = battle.view, player.app.ui, battle.view.bounds
    covering = []

    def check(draw):
        def checked(box, *rest, **more):
            x, y = field_to_page(view.position.x, view.position.y)
            if box.shifted(ui._x, ui._y).contains(x, y - 12) and ui._alpha > 0.3:
                covering.append(box)
            draw(box, *rest, **more)

        return checked

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(ui, "reuse", lambda draw, *arguments: draw(ui, *arguments))
        patch.setattr(ui, "panel", check(ui.panel))
        patch.setattr(ui, "rect", check(ui.rect))
        for x in range(int(bounds.left), int(bounds.right), 48):
            for y in (-bounds.top, -110, -95, 0, 80, 110, bounds.top):
                view.position.x, view.position.y = x, y
                player.app.lay_out()

    assert not covering


def test_mana_is_not_called_slow_for_a_hero_who_makes_up_for_the_dark(player):
    battle = player.fight(hero="dhampir")
    battle.view.position.x = battle.view.light.front + 100

    player.wait(0.5)

    assert not battle.view.in_light() and "SLOW" not in lines(player)
