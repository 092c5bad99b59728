"""The base pack's promise that its creatures have drawn frames for what they do."""

from data.sprite_clips import ATTACK, STATES, WALK, WINDUP, clips


def frames_of(content, creature):
    return {name: set(clip.cells) for name, clip in clips(content.sprite[creature.sprite]).items()}


def test_every_hero_has_frames_of_their_own_for_each_state(content):
    for name, hero in content.hero.items():
        frames = frames_of(content, hero)
        assert set(STATES) <= set(frames), name
        assert all(frames[state] - frames[WALK] for state in STATES if state != WALK), name


def test_every_elite_has_its_own_sprite_and_shows_its_attack(content):
    sprites = [monster.sprite for monster in content.monster.values()]
    for name, monster in content.monster.items():
        if monster.rank == "elite":
            assert sprites.count(monster.sprite) == 1, name
            assert {WINDUP, ATTACK} <= set(frames_of(content, monster)), name
