from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from components.ecs.rng import Rng
from data.schema.fields import RARITIES
from game import ConfigError, Piece, make_config
from game.testing import Arena, edited
from systems.siege import gear_rolls
from systems.siege.gear_rolls import DropQuality


def rolled(content, count, lean=1.0, seed=0):
    stream = Rng(seed)
    return [
        piece for _ in range(count) for piece in gear_rolls.roll(content, stream, DropQuality(lean))
    ]


def legendary_set(content):
    gear = {gear.slot: name for name, gear in content.gear.items() if not gear.named}
    return [Piece(gear=name, rarity="legendary") for name in gear.values()]


def test_pieces_follow_the_odds_and_have_different_affixes_that_fit(content):
    pieces, rules = rolled(content, 2000), content.rules.gear

    shares = Counter(piece.rarity for piece in pieces)
    for rarity in RARITIES:
        odds = rules.rarities[rarity] / sum(rules.rarities.values())
        assert shares[rarity] / 2000 == pytest.approx(odds, abs=0.03)
    for piece in pieces:
        assert len(set(piece.affixes)) == rules.affixes[piece.rarity]
        assert len(piece.rolls) == len(piece.affixes)
        assert content.gear[piece.gear].named == (piece.rarity == "legendary")
        assert all(content.gear[piece.gear].slot in content.affix[a].slots for a in piece.affixes)


def test_deeper_and_harder_sieges_drop_rarer_and_higher_gear(content):
    by_difficulty = [(name, 5) for name in ("easy", "normal", "hard", "hell")]
    for terms in (by_difficulty, [("normal", depth) for depth in (0, 1, 5, 10)]):
        qualities = [gear_rolls.drop_quality(content, "mill_road", *one) for one in terms]
        for numbers in zip(*qualities, strict=True):
            assert list(numbers) == sorted(set(numbers))
    [piece] = gear_rolls.roll(content, Rng(0), qualities[-1])
    assert piece.level == 10


def test_a_pack_may_make_better_gear_bring_stronger_monsters_and_better_drops(content):
    content = edited(content, {"rules.gear": {"luck_per_score": 0.05, "strength_per_score": 0.01}})
    worn = legendary_set(content)
    bare, geared = Arena(content, mode="siege"), Arena(content, mode="siege", gear=worn)
    leans = [
        gear_rolls.drop_quality(content, "mill_road", "normal", 0, gear).luck for gear in ((), worn)
    ]

    healths = [arena.health(arena.spawn("slime")) for arena in (bare, geared)]
    scores = [gear_rolls.score(rolled(content, 300, lean)) for lean in leans]

    assert healths[1] / healths[0] == pytest.approx(1 + 15 * content.rules.gear.strength_per_score)
    assert scores[1] > scores[0] * 1.2


@given(st.integers(0, 1000), st.integers(1, 30))
@settings(max_examples=25)
def test_a_loss_keeps_three_tenths_and_always_the_best(content, seed, count):
    found = rolled(content, count, seed=seed)

    kept = gear_rolls.kept_after_loss(content, found)

    assert abs(len(kept) - max(1, count * 0.3)) <= 0.5
    assert max(map(gear_rolls.grade, kept)) == max(map(gear_rolls.grade, found))
    assert not Counter(kept) - Counter(found)


def test_gear_counts_only_in_a_siege_and_one_piece_to_a_slot(content):
    worn = legendary_set(content)

    assert make_config(content, gear=worn, honours=3, seed=1) == make_config(content, seed=1)
    with pytest.raises(ConfigError, match="only one"):
        make_config(content, mode="siege", gear=[worn[0]] * 2)
