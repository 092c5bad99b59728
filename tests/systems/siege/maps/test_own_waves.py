from systems.waves import wave_plan


def coming(arena, number):
    arena.game.enter()
    return {group.monster for groups in wave_plan.arrivals(number) for group in groups}


def test_its_waves_may_name_a_stages_monsters_and_the_last_wins(on_map):
    arena = on_map(waves=["scouts", "first_snow"])

    assert arena.view.last_wave == 2
    scripted = {group.monster for group in arena.content.wave["first_snow"].groups}
    assert {name for name in scripted if not arena.content.admits(None, name)} & coming(arena, 2)


def test_its_bosses_come_in_turn_and_its_elites_replace_the_usual(on_map):
    bosses = [{"monster": "forgemaster", "health": 0.5}, {"monster": "old_tusk"}]
    arena = on_map(bosses=bosses, elites=["pass_yeti"])

    def specials(number):
        return {name for name in coming(arena, number) if monsters[name].rank != "normal"}

    monsters = arena.content.monster
    assert (specials(5), specials(10)) == ({"forgemaster"}, {"old_tusk", "pass_yeti"})
    assert arena.health(arena.spawn("forgemaster")) == monsters["forgemaster"].health / 2
