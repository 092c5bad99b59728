from game.ui.field import FieldOptions
from game.ui.field.effects.screen_effects import ScreenEffects


def test_hit_stop_is_rationed_however_often_it_is_earned():
    jolts, stops = ScreenEffects(), []

    for _ in range(600):
        jolts.stop()
        stops.append(jolts.take_stop())
        jolts.update(1 / 60)

    assert set(stops) == {0, 0.05}
    assert sum(stops) < 10 * 0.04


def test_shake_and_flashes_can_be_turned_off():
    jolts, calm = ScreenEffects(), FieldOptions(shake=0, flashes=False)

    jolts.shake(6)
    jolts.flash((1, 1, 1), 0.7)
    jolts.update(0.02)

    assert jolts.offset(FieldOptions()) != (0, 0) == jolts.offset(calm)
    assert jolts.glare(FieldOptions())[1] > 0 == jolts.glare(calm)[1]


def test_the_screen_flashes_at_most_three_times_a_second():
    jolts, last, flashes = ScreenEffects(), 0, 0

    for _ in range(60):
        jolts.flash((1, 1, 1), 0.7)
        strength = jolts.glare(FieldOptions())[1]
        flashes += strength > last
        last = strength
        jolts.update(1 / 60)

    assert flashes == 3
