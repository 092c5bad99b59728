from components.events import CardGained
from tests.game.profile.staging import begin_run, finish_run, stage_ending


def test_sharing_pays_once_for_a_record_a_legendary_pick_and_a_new_hero(profile):
    assert not finish_run(profile, gold=2000).highlights
    assert profile.collection.buy("hero.mage")
    session = begin_run(profile)
    session.observe([CardGained("enhancement.attack", 2, "legendary")])
    highlights = [
        *stage_ending(session, wave=2).finish().highlights,
        profile.sharing.highlight("hero.mage"),
    ]

    [record], [pick], [hero] = map(profile.sharing.share, highlights)

    assert record.reward.gems == 50
    assert pick.reward.unlocks[0] in profile.content.progress.sharing.draw
    assert hero.reward.unlocks == ("title.herald",)
    assert not any(map(profile.sharing.share, highlights))
