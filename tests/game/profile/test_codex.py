from components.events import CardGained
from tests.game.profile.staging import begin_run, stage_ending


def test_the_codex_shows_what_has_been_met_and_its_recipes(profile):
    session = begin_run(profile)
    session.observe([CardGained("skill.fireball", 1, "common")])
    stage_ending(session, kills=1).finish()

    pages = {page.key: page for kind in profile.collection.codex().values() for page in kind}
    assert [pages[key].met for key in ("skill.fireball", "monster.slime")] == [True, True]
    assert not pages["skill.lightning"].met
    [(_, perk, evolution)] = pages["skill.fireball"].recipes
    assert pages[perk].recipes[0][2] == evolution


def test_the_horde_is_listed_before_it_is_met(profile):
    listed = {page.key for page in profile.collection.codex()["monster"] if not page.met}

    assert listed >= {"monster.gloomling", "monster.husk", "monster.oil_leech"}
