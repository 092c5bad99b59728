import pytest

from components.events import GearFound
from game import Piece
from game.ui.routes.new_run import MapsRoute
from tests.game.profile.staging import finish_siege, stage_ending

LEGENDARY = Piece(gear="kingslayer", rarity="legendary", affixes=("rime",), level=3, rolls=(80,))


def begin_at_depth(player, depth):
    for cleared in range(depth):
        finish_siege(player.app.profile, [], "won", 10, depth=cleared)
    player.app.run_choices.update(depth=0, map="mill_road")
    player.app.router.push(MapsRoute())
    player.app.top.focus.name = "depth"
    player.tap(*["right"] * depth)
    said = player.says()
    player.click("Begin")
    return said


def test_a_depth_is_shown_before_the_run_and_in_it(player):
    said = begin_at_depth(player, 3)

    assert "Forced March" in said and "×2.25" in said
    assert player.run.config.depth == 3


def test_the_weekly_siege_shows_what_it_lends_and_starts_ranked(player):
    player.app.router.push(MapsRoute())
    player.click("weekly")
    content, config = player.app.content, player.app.top.config
    lent = [content.map[config.map], *(content.gear[piece.gear] for piece in config.gear)]
    assert all(entry.name in player.says() for entry in lent) and "Ranked" in player.says()

    player.tap("enter")

    assert player.run.config == config


@pytest.mark.slow
def test_a_legendary_is_announced_as_it_drops_and_again_once_kept(player):
    begin_at_depth(player, 1)
    player.wait(0.1)
    player.wait(1, fps=10)
    player.tap("g")
    player.wait(0.1)
    battle = player.app.top
    player.run.view.siege.loot.append(LEGENDARY)
    battle.on_events([GearFound(LEGENDARY, 0, 0)])
    assert "Kingslayer" in player.says()

    stage_ending(battle.session, 10, outcome="won")
    battle.finish()
    player.wait(2, fps=10)
    assert player.screen == "Legendary" and "1 of 24" in player.says()

    player.tap("enter")
    player.wait(0.6, fps=10)
    player.click("deeper")
    assert player.run.config.depth == 2
