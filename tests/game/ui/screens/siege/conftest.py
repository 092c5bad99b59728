import pytest

from components.checkpoint import Checkpoint, Piece, SiegeCheckpoint, Start
from data.schema.fields import RARITIES


@pytest.fixture
def start_siege(player, base_content):
    """Opens the build screen before wave 2, with a hurt tower on plot 0 and five pieces found."""
    gear = next(iter(base_content.gear))
    usual = {
        "planning": True,
        "scrap": 500,
        "towers": (("arrow", 0, 1, 0.5, "first", 40),),
        "loot": tuple(Piece(gear=gear, rarity=rarity) for rarity in RARITIES),
    }

    def begin(ground="mill_road", wave=2, settle=0.6, **held):
        start = Start(
            wave=wave, carried=Checkpoint(place=(0, 140), siege=SiegeCheckpoint(**usual | held))
        )
        battle = player.fight(mode="siege", map=ground, start=start)
        while player.screen != "Build":
            player.app.update(1 / 60)
        player.wait(settle, fps=10)
        return battle

    return begin
