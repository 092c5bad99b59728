from pathlib import Path

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from components.ecs.rng import Rng
from data.plugins import installed_features
from data.schema.fields import RARITIES
from data.schema.siege.gear import SLOTS
from game import Run, make_config
from game.profile import ChallengeCodeError, challenge_code, challenge_codes, read_challenge
from game.testing import base_content
from systems import Feature
from systems.siege.gear_rolls import forge
from tests.game.profile.staging import with_kinds

CONTENT = base_content()
CONFIG = make_config(CONTENT, hero="mage", seed=123456789, custom=True)
CODE = challenge_code(CONTENT, CONFIG)
SAMPLE = Path(__file__).parent / "samples" / "challenge_1.txt"


def why(code):
    with pytest.raises(ChallengeCodeError) as refusal:
        read_challenge(CONTENT, code)
    return refusal.value.why


def some_of(options):
    return st.lists(st.sampled_from(list(options)), unique=True, max_size=4)


@settings(max_examples=30)
@given(
    st.fixed_dictionaries(
        {
            **{
                kind: st.sampled_from(list(getattr(CONTENT, kind)))
                for kind in ("mode", "hero", "difficulty")
            },
            **dict.fromkeys(("anchored", "adaptive", "revives", "assist"), st.booleans()),
            "seed": st.integers(0, 2**63 - 1),
            "mutators": some_of(CONTENT.mutator),
            "party": st.lists(st.sampled_from(list(CONTENT.hero)), max_size=3),
            "banned": some_of(CONTENT.cards),
            "locked": some_of(challenge_codes.lockable_keys(CONTENT)).map(
                lambda keys: sorted(keys, key=challenge_codes.lockable_keys(CONTENT).index)
            ),
        }
    )
)
def test_a_code_starts_the_same_run(fields):
    assume(not (fields["party"] and CONTENT.mode[fields["mode"]].versus))
    config = make_config(CONTENT, custom=True, **fields)

    assert read_challenge(CONTENT, challenge_code(CONTENT, config)).config == config


@pytest.mark.parametrize(
    "typed",
    [
        CODE.lower(),
        f'\ufeff "{CODE.replace("-", " ")}"\r\n',
        CODE.replace("0", "o").replace("1", "l"),
        "".join(chr(ord(letter) + 0xFEE0) for letter in CODE),
    ],
    ids=["lower case", "pasted", "lookalikes", "full width"],
)
def test_a_code_reads_the_same_as_people_type_it(typed):
    assert read_challenge(CONTENT, typed) == (CONTENT, CONFIG)


def test_any_one_mistake_is_called_a_typo():
    plain = CODE.replace("-", "")
    places = range(len(plain))
    slips = {plain[:at] + digit + plain[at + 1 :] for at in places for digit in "0123456789ABCXYZ"}
    slips |= {plain[:at] + plain[at : at + 2][::-1] + plain[at + 2 :] for at in places}
    slips |= {plain[:at] for at in places} | {"灯火", "9" * 10**6}

    assert {why(slip) for slip in slips - {plain}} == {"typo"}


def test_a_code_of_a_later_release_says_so():
    later = CONTENT.model_copy(update={"rules_version": CONTENT.rules_version + 1})

    assert why(challenge_code(later, CONFIG)) == "rules"


def test_the_sample_of_format_1_is_known_to_need_other_packs():
    assert why(SAMPLE.read_text("utf-8")) == "content"


@settings(max_examples=15)
@given(st.sampled_from(list(CONTENT.map)), some_of(SLOTS), st.integers(0, 100))
def test_the_code_of_a_siege_has_its_map_gear_and_honours(map_id, slots, number):
    rng, kinds = Rng(number), CONTENT.gear.items()
    names = (rng.pick([name for name, one in kinds if one.slot == slot]) for slot in slots)
    gear = [forge(CONTENT, rng, name, rng.pick(RARITIES)) for name in names]
    terms = {"map": map_id, "gear": gear, "honours": number, "locked": ["tower.mortar"]}
    config = make_config(CONTENT, mode="siege", custom=True, **terms)

    assert read_challenge(CONTENT, challenge_code(CONTENT, config)).config == config


def test_a_challenge_lends_its_hero_and_is_unranked(profile):
    code = challenge_code(profile.content, make_config(profile.content, True, hero="mage"))

    record = profile.runs.begin(Run(*profile.runs.challenge(code))).finish().record

    assert (record.result.hero, record.ranked, len(code) <= 30) == ("mage", False, True)


def test_a_code_names_its_features_and_needs_them_installed(monkeypatch):
    with monkeypatch.context() as patch:
        for name in ("venom", "毒"):
            patch.setitem(installed_features(), name, Feature())
        config = make_config(CONTENT, custom=True)
        code = challenge_code(CONTENT, config)

        assert read_challenge(CONTENT, code).config.features == ("venom", "毒")
        assert read_challenge(CONTENT, CODE).config.features == ()
    assert why(code) == "content"


def test_the_sample_of_format_2_has_its_party():
    config = read_challenge(CONTENT, SAMPLE.with_name("challenge_2.txt").read_text("utf-8")).config

    assert (config.heroes, config.seed) == (("warrior", "mage", "archer"), 7)


def test_a_code_keeps_a_stage_that_is_not_its_modes_own():
    content = with_kinds(CONTENT, stage=CONTENT.stage | {"other": CONTENT.stage["gate_road"]})
    config = make_config(content, stage="other", custom=True)

    assert read_challenge(content, challenge_code(content, config)).config.stage == "other"
