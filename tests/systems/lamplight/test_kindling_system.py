from components.stage import Light


def test_only_a_burning_lantern_opens_what_is_kindled(circle):
    arena = circle(breakable={"places": [(-40, 0)], "hits": 3, "kindled_within": 30})
    light = arena.the(Light)

    arena.cast("frost_nova")
    arena.play(0.7)
    light.x, light.y, light.oil = -60, 0, 0
    arena.play(0.7)
    assert [one.hits_left for one in arena.view.breakables()] == [3]
    light.oil = 0.5
    arena.play(0.7)
    assert arena.view.breakables() == []
