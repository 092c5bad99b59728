from hypothesis import given, settings
from hypothesis import strategies as st

from game.profile.siege import stars
from game.profile.store.state import MapRecord, ProfileState
from game.testing import base_content
from tests.game.profile.staging import begin_run, change_state, finish_siege, stage_ending


def win(profile, lantern=1.0, tally=0, difficulty="easy"):
    session = begin_run(profile, mode="siege", difficulty=difficulty)
    view = session.run.view
    view.lantern.current *= lantern
    view.tally.amount = tally
    return stage_ending(session, 10, outcome="won").finish()


def test_stars_add_up_over_runs_and_open_the_next_maps(launch, content):
    profile = launch(content)
    assert finish_siege(profile, wave=9).new_stars == 0

    assert win(profile, lantern=0.99).new_stars == 1
    assert win(profile, lantern=0.5, tally=10).new_stars == 1
    assert profile.maps.stars("mill_road", "easy") == {"clear", "challenge"}
    assert profile.maps.next_star_unlocks().stars == 4

    assert win(profile, difficulty="normal").new_stars == 3
    assert profile.maps.stars("mill_road", "normal") == {"clear", "lantern"}
    assert profile.maps.next_star_unlocks() == (6, ["map.powder_quarry"])

    assert win(profile, tally=10, difficulty="normal").new_stars == 1
    assert not profile.collection.unlock_options("map.powder_quarry")


def test_clears_from_before_stars_get_those_that_the_history_shows(launch, content):
    profile = launch(content)
    win(profile)
    win(profile, lantern=0.5, difficulty="normal")
    cleared = {name: MapRecord(waves=10, ticks=9) for name in ("mill_road", "moon_well")}
    change_state(profile, stands=cleared, owned={"map.moon_well"})
    profile.close()

    maps = launch(content).maps

    assert maps.stars("mill_road", "easy") == {"clear", "lantern"}
    assert maps.stars("mill_road", "normal") == maps.stars("moon_well", "easy") == {"clear"}
    assert maps.next_star_unlocks().stars > maps.star_count() == 4
    assert not maps.statuses()[-1].locked


EARNED = st.dictionaries(
    st.sampled_from(["easy", "normal", "hard", "hell", "gone"]),
    st.sets(st.sampled_from(["clear", "lantern", "challenge", "unknown"])),
)


@settings(max_examples=30)
@given(EARNED)
def test_an_easier_difficulty_never_holds_fewer_stars(earned):
    content, state = base_content(), ProfileState(stands={"mill_road": MapRecord(stars=earned)})

    held = [stars.held(content, state, "mill_road", one) for one in ("hell", "normal", "easy")]

    assert held[0] <= held[1] <= held[2] <= {"clear", "lantern", "challenge"}
    assert len(held[2]) <= stars.total(content, state) <= 12
