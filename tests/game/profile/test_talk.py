"""What the residents say, and the order of their tale."""

import re
from random import Random

import pytest
from pydantic import ValidationError

from data.schema.progress.talk import RemarkDef
from tests.game.profile.staging import (
    begin_run,
    change_state,
    finish_run,
    free_residents,
    stage_ending,
    with_kinds,
)


def open_chapters(profile):
    return [status.id for status in profile.talk().chapters() if status.is_open]


def test_only_the_free_speak_except_from_a_cage(profile):
    finish_run(profile)
    assert profile.talk().lines("run") == profile.talk().lines("visit") == []
    assert profile.talk().line("cage", "smith")

    free_residents(profile, "smith")

    assert {line.resident for line in profile.talk().lines("run")} == {"smith"}


@pytest.mark.parametrize(
    ("when", "fits"),
    [
        ({"outcome": "lost"}, True),
        ({"outcome": "won"}, False),
        ({"having": ["hero.warrior", "stage.gate_road", "mode.survival"]}, True),
        ({"having": ["hero.warrior", "mode.siege"]}, False),
        ({"hurt_most_by": ["slime"]}, True),
        ({"hurt_most_by": ["skeleton"]}, False),
        ({"least": {"wave": 4, "kills": 50, "hurt": 40, "runs": 1, "losses": 1}}, True),
        ({"least": {"wave": 5}}, False),
        ({"most": {"wave": 3}}, False),
        ({"least": {"step": 1}}, False),
        ({"owns": ["resident.smith"]}, True),
        ({"owns": ["achievement.every_light_home"]}, False),
        ({"met": ["monster.lantern_eater"]}, False),
    ],
)
def test_a_remark_on_the_last_run_needs_its_conditions(launch, goalless, when, fits):
    remark = RemarkDef(by="smith", on="run", when=when, lines=("Hm.",))
    profile = launch(with_kinds(goalless, remark={"hm": remark}))
    free_residents(profile, "smith")
    session = begin_run(profile)
    session.run.view.damage.taken.update({"monster.skeleton": 10, "monster.slime": 30})
    stage_ending(session, wave=4, kills=50).finish()

    assert (profile.talk().line("run") == ("smith", "Hm.")) == fits


def test_a_pointed_remark_comes_first_and_plain_ones_take_turns(profile):
    free_residents(profile)
    finish_run(profile, wave=2)
    assert profile.talk().line("run", "innkeeper").text.startswith("Back so soon")

    said = set()
    for runs in range(4):
        change_state(profile, runs=runs)
        said.add(profile.talk().line("visit", "smith"))

    assert len(said) > 1


def test_a_card_goes_to_the_patron_of_its_rarest_tag_who_is_free(profile):
    assert {"fire", "projectile"} <= set(profile.content.skill["fireball"].tags)
    assert profile.talk().card_line("skill.fireball", 0) is None

    free_residents(profile, "smith")
    lines = {profile.talk().card_line("skill.fireball", turn) for turn in range(8)}
    assert {line.resident for line in lines} == {"smith"} and len(lines) > 1

    free_residents(profile)
    assert profile.talk().card_line("skill.frost_nova", 0).resident == "scribe"


def test_the_tale_is_told_in_order_whatever_order_things_happen_in(profile):
    content, rng = profile.content, Random(4)
    whole = [status.id for status in profile.talk().chapters()]
    steps = [lambda name=name: free_residents(profile, name) for name in content.resident]
    steps += [
        lambda: change_state(profile, runs=40),
        lambda: change_state(profile, met={f"monster.{name}" for name in content.monster}),
        lambda: change_state(profile, done={"achievement.every_light_home": 0}),
    ]
    rng.shuffle(steps)

    for step in steps:
        assert len(open_chapters(profile)) < len(whole)
        step()
        assert open_chapters(profile) == whole[: len(open_chapters(profile))]

    assert open_chapters(profile) == whole


def test_a_chapter_that_was_read_stays_read_at_the_next_launch(launch):
    profile = launch()
    free_residents(profile, "smith")

    profile.talk().mark_read(profile.talk().unread_chapter())
    profile.close()

    assert launch().talk().chapters()[0] == ("ember", True, True)


def test_a_pack_adds_lines_and_a_tale_of_its_own(launch, cookbook):
    profile = launch(cookbook)
    free_residents(profile, "smith", "cookbook:herbalist")
    assert "cookbook:sage" not in open_chapters(profile)

    change_state(profile, restored={"cookbook:apothecary": 1})

    assert set(open_chapters(profile)) == {"ember", "cookbook:sage"}
    assert profile.talk().card_line("perk.cookbook:bitter_tonic", 0).text == "Hold your nose."


def test_tags_on_a_remark_that_is_not_for_cards_are_refused():
    with pytest.raises(ValidationError, match='need on = "card"'):
        RemarkDef(by="smith", tags=("fire",), lines=("Hm.",))


def test_every_patron_tag_is_on_a_card_and_every_resident_has_every_occasion(content):
    remarks, tags = content.remark.values(), {t for c in content.cards.values() for t in c.tags}

    assert {tag for remark in remarks for tag in remark.tags} <= tags
    assert len({(remark.by, remark.on) for remark in remarks}) == 6 * len(content.resident)


def test_every_line_has_its_chinese(content):
    chinese = content.translated("zh")

    for kind in ("remark", "chapter"):
        for name, english in getattr(content, kind).items():
            lines = getattr(chinese, kind)[name].lines
            texts = [getattr(line, "text", line) for line in lines]
            assert len(texts) == len(english.lines), name
            assert all(re.search(r"[\u4e00-\u9fff]", text) for text in texts), name
