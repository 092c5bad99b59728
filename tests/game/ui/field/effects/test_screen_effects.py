from game.ui.field import FieldOptions
from game.ui.field.effects.screen_effects import ScreenEffects


def test_hit_stop_is_rate_limited():
    screen_effects, stops = ScreenEffects(), []

    for _ in range(600):
        screen_effects.hit_stop()
        stops.append(screen_effects.take_hit_stop())
        screen_effects.update(1 / 60)

    assert set(stops) == {0, 0.05}
    assert sum(stops) < 10 * 0.04


def test_shake_and_flashes_can_be_turned_off():
    screen_effects, calm = ScreenEffects(), FieldOptions(shake=0, flashes=False)

    screen_effects.shake(6)
    screen_effects.flash((1, 1, 1), 0.7)
    screen_effects.update(0.02)

    assert screen_effects.offset(FieldOptions()) != (0, 0) == screen_effects.offset(calm)
    assert (
        screen_effects.current_flash(FieldOptions())[1] > 0 == screen_effects.current_flash(calm)[1]
    )


def test_the_screen_flashes_at_most_three_times_a_second():
    screen_effects, last, flashes = ScreenEffects(), 0, 0

    for _ in range(60):
        screen_effects.flash((1, 1, 1), 0.7)
        strength = screen_effects.current_flash(FieldOptions())[1]
        flashes += strength > last
        last = strength
        screen_effects.update(1 / 60)

    assert flashes == 3
