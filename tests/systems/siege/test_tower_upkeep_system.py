from components.ecs.handles import Health
from game.testing import Arena, edited
from systems import TowerUpkeepSystem


def test_standing_towers_follow_the_stats_and_mend_but_wrecks_do_not(content):
    stats = {"stat.tower_mending": {"base": 0.2}}
    arena = Arena(edited(content, stats), mode="siege")
    hurt, wreck = (arena.of(arena.build("arrow"), Health) for _ in range(2))
    usual = hurt.maximum
    hurt.current, wreck.current = usual / 2, 0
    arena.view.sheet.base["tower_health"] = 2
    arena.view.sheet.cache.clear()

    arena.grant("perk.tenacity")
    arena.run(TowerUpkeepSystem)

    assert (hurt.maximum, hurt.share, wreck.current) == (2 * usual, 0.6, 0)
