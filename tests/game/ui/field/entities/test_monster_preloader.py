from game.testing import Arena
from game.ui.art import Art
from game.ui.field.entities.monster_preloader import MonsterPreloader, coming_monsters
from game.ui.field.entities.monster_sprites import MonsterSprites
from game.ui.field.graphics.layers import RenderLayers


def test_a_stage_expects_its_chaff_first_and_its_bosses(base_content):
    arena = Arena(base_content, stage="frost_pass")
    stage, coming = arena.view.stage, coming_monsters(arena.view)
    arena.close()

    assert coming[0] in stage.horde.chaff and {*stage.monsters, *stage.bosses} <= set(coming)
    assert "lantern_eater" not in coming


def test_a_monster_that_was_preloaded_adds_no_picture_as_it_arrives(base_content):
    arena, layers = Arena(base_content, stage="open_field"), RenderLayers(Art(base_content))
    sprites = MonsterSprites(base_content, layers)
    preloader = MonsterPreloader(sprites)
    for _ in range(12):
        preloader.step(arena.view)
    loaded = layers.atlas.sheet._count

    arena.spawn(coming_monsters(arena.view)[0])
    sprites.poses(arena.view.monsters.kind, 0)
    assert layers.atlas.sheet._count == loaded

    arena.spawn("bell_warden")
    sprites.poses(arena.view.monsters.kind, 0)
    arena.close()
    assert layers.atlas.sheet._count > loaded
