import shutil

import pytest

from components.choices import Answer
from game import Input, Piece, Run, make_config
from game.profile import challenge_code
from game.profile.store.store import FILE
from tests.game.profile.staging import (
    begin_run,
    finish_siege,
    make_pieces,
    stage_ending,
    with_kinds,
)


def held(profile):
    profile.refresh()
    return [item.piece for item in profile.armoury.items()]


def saved_with(profile, loot, **config):
    """A Siege that has this loot in its checkpoint."""
    session = begin_run(profile, mode="siege", **config)
    session.run.view.siege.loot += loot
    session.observe(session.run.answer(Answer("leave")))
    session.observe(session.run.step(Input()))
    profile.runs.saved()
    return session


def with_room(content, room):
    armoury = content.progress.armoury.model_copy(update={"room": room})
    return with_kinds(content, progress=content.progress.model_copy(update={"armoury": armoury}))


@pytest.fixture
def loot(goalless):
    return make_pieces(goalless, 9) + make_pieces(goalless, 1, "epic")


@pytest.mark.parametrize(("outcome", "kept"), [("won", 10), ("retreated", 10), ("lost", 3)])
def test_a_siege_pays_what_it_keeps_with_the_best_first(launch, loot, outcome, kept):
    summary = finish_siege(launch(), loot, outcome)

    assert (len(summary.loot), summary.loot[0]) == (kept, loot[-1])
    assert sorted(held(launch()), key=repr) == sorted(summary.loot, key=repr)


def from_a_code(profile):
    config = make_config(profile.content, mode="siege", seed=12)
    return profile.runs.challenge(challenge_code(profile.content, config)).config


def from_the_command_line(profile):
    config = make_config(profile.content, mode="siege", difficulty="easy", seed=12)
    assert profile.runs.check_ownership(config, chosen_seed=True)
    return config


def from_the_custom_screen(profile):
    return profile.runs.config(mode="siege", seed=12, custom=True)


@pytest.mark.parametrize("choose", [from_a_code, from_the_command_line, from_the_custom_screen])
def test_a_chosen_seed_keeps_no_loot_however_often_it_is_played(profile, loot, choose):
    config = choose(profile)
    for _ in range(2):
        session = profile.runs.begin(Run(profile.content, config))
        session.run.view.siege.loot += loot

        summary = stage_ending(session, 2, outcome="retreated").finish()

        assert session.forfeits_loot and summary.gold > 0
        assert summary.loot == summary.record.result.siege.loot == held(profile) == []


@pytest.mark.parametrize("continued", [True, False])
def test_a_chosen_seed_keeps_no_loot_after_a_save(launch, loot, continued):
    saved_with(launch(), loot, seed=12)
    later = launch()

    if continued:
        stage_ending(later.runs.resume(), 2, outcome="retreated").finish()
    later.runs.give_up()

    assert (len(later.history), held(later)) == (1, [])


def test_a_seed_that_was_finished_keeps_no_loot_again(launch, loot):
    config = launch().runs.config(mode="siege")

    def play():
        profile = launch()
        session = profile.runs.begin(Run(profile.content, config))
        session.run.view.siege.loot += loot
        return len(stage_ending(session, 2, outcome="retreated").finish().loot)

    assert [play(), play()] == [len(loot), 0]


def test_starting_a_saved_seed_afresh_is_a_second_attempt_and_continuing_is_not(launch, loot):
    config = saved_with(launch(), loot).run.config
    profile = launch()

    assert not profile.runs.resume().forfeits_loot
    assert profile.runs.begin(Run(profile.content, config)).forfeits_loot


def test_a_legendary_falls_due_after_enough_pieces_without_one(profile, goalless):
    wait = goalless.progress.armoury.legendary_after
    named = next(name for name, gear in goalless.gear.items() if gear.named)
    due = []
    for found in (make_pieces(goalless, wait - 1), make_pieces(goalless), [Piece(gear=named)]):
        finish_siege(profile, found)
        due.append(profile.runs.config(mode="siege").legendary_due)

    assert due == [False, True, False]


def test_a_siege_at_another_game_speed_keeps_its_loot(profile, loot):
    assert len(finish_siege(profile, loot, custom=True).loot) == len(loot)


def test_a_saved_siege_that_is_given_up_counts_as_a_loss(profile, loot):
    saved_with(profile, loot)

    profile.runs.give_up()
    profile.runs.give_up()

    assert (len(held(profile)), held(profile)[0]) == (3, loot[-1])


def test_two_copies_that_continue_one_siege_are_paid_each_piece_once(launch, loot):
    saved_with(launch(), loot)
    copies = [launch().runs.resume() for _ in range(3)]
    launch().runs.give_up()

    ends = zip(copies, ("retreated", "lost", "retreated"), strict=True)
    paid = [len(stage_ending(session, 2, outcome=end).finish().loot) for session, end in ends]

    assert paid == [7, 0, 0]
    assert sorted(held(launch()), key=repr) == sorted(loot, key=repr)


def test_two_copies_cannot_both_salvage_a_piece_or_wear_one_that_is_gone(launch, goalless):
    finish_siege(launch(), make_pieces(goalless))
    one, other = launch(), launch()
    [item], before = one.armoury.items(), one.gold

    assert [copy.armoury.salvage([item.id]) for copy in (one, other)] == [10, 0]
    assert not other.armoury.equip(item.id)
    assert other.smithing.reforge(item.id, item.piece.affixes[0]) is None
    assert other.gold == before + 10


def test_what_is_worn_goes_into_a_siege_and_no_other_mode(profile, goalless):
    finish_siege(profile, make_pieces(goalless, 2) + make_pieces(goalless, 1, "rare", "charm"))
    charm, second, first = profile.armoury.items()
    for item in (first, second, charm):
        assert profile.armoury.equip(item.id)

    assert profile.runs.config(mode="siege").gear == (second.piece, charm.piece)
    assert profile.runs.config().gear == ()
    profile.armoury.take_off("weapon")
    assert profile.runs.config(mode="siege").gear == (charm.piece,)


def test_salvage_passes_over_what_is_worn_or_locked(profile, goalless):
    finish_siege(profile, make_pieces(goalless, 4, "rare"))
    armoury, before = profile.armoury, profile.gold
    ids = [item.id for item in armoury.items()]
    armoury.equip(ids[0])
    armoury.lock(ids[1], True)

    assert armoury.salvage(ids) == profile.gold - before == 2 * 45
    assert [item.id for item in armoury.items()] == ids[:2]


def test_an_outfit_is_worn_whole_outlasts_a_launch_and_is_never_salvaged(launch, goalless):
    profile = launch()
    finish_siege(profile, make_pieces(goalless, 2) + make_pieces(goalless, 1, "rare", "charm"))
    charm, second, first = profile.armoury.items()
    profile.armoury.equip(first.id)
    profile.armoury.save_outfit(2)
    for item in (second, charm):
        profile.armoury.equip(item.id)
    armoury = launch().armoury

    assert armoury.salvage([first.id]) == 0
    armoury.wear_outfit(0)
    assert len(armoury.worn()) == 2
    armoury.wear_outfit(2)
    assert armoury.worn() == armoury.outfits()[2] == {"weapon": first}
    armoury.take_off("weapon")
    armoury.delete_outfit(2)
    assert armoury.salvage([first.id]) == 10


def test_going_back_to_a_copy_of_the_file_rolls_the_same(launch, goalless, profile_folder):
    with launch() as profile:
        finish_siege(profile, make_pieces(goalless), "won", wave=10, killed=["hollow_king"] * 4)
    (twin := profile_folder.with_name("twin")).mkdir()
    shutil.copy(profile_folder / FILE, twin)

    def rolls(profile):
        for _ in range(3):
            [item] = profile.armoury.items()
            yield profile.smithing.reforge(item.id, *item.piece.affixes)
            profile.smithing.choose(item.id, True)
        yield profile.maps.sweep("mill_road").pieces

    first = list(rolls(launch()))
    assert all(first)
    assert first == list(rolls(launch(folder=twin)))


def test_a_full_armoury_salvages_the_commonest_and_says_so(launch, goalless):
    profile = launch(with_room(goalless, 4))
    finish_siege(profile, make_pieces(goalless, 4))
    armoury = profile.armoury
    newest, second, third, oldest = armoury.items()
    armoury.lock(newest.id, True)
    armoury.equip(second.id)
    epic = make_pieces(goalless, 1, "epic")

    summary = finish_siege(profile, epic + make_pieces(goalless))

    assert [notice.reward.gold for notice in summary.notices if notice.cause == "overflow"] == [20]
    assert held(profile) == [*epic, newest.piece, second.piece, oldest.piece]
    assert third.id not in [item.id for item in armoury.items()]


def test_however_much_is_found_the_profile_holds_no_more_than_its_room(profile, goalless):
    finish_siege(profile, make_pieces(goalless, 1000))

    assert len(profile._context.state.items) == goalless.progress.armoury.room


@pytest.mark.parametrize("kind", ["gear", "affix"])
def test_pieces_of_a_removed_pack_wait_unworn_and_take_no_room(launch, goalless, kind):
    profile = launch()
    [piece] = finish_siege(profile, make_pieces(goalless)).loot
    [item] = profile.armoury.items()
    profile.armoury.equip(item.id)
    saved_with(profile, [piece])
    gone = (piece.gear, *piece.affixes)
    rest = {name: one for name, one in getattr(goalless, kind).items() if name not in gone}
    without = launch(with_room(with_kinds(goalless, **{kind: rest}), 3))

    assert (held(without), without.armoury.worn(), without.armoury.unavailable_count) == ([], {}, 1)
    assert not (without.armoury.equip(item.id) or without.armoury.salvage([item.id]))
    assert without.runs.saved() is None
    assert Run(without.content, without.runs.config(mode="siege")).config.gear == ()
    summary = finish_siege(without, make_pieces(without.content, 3, slot="charm"))
    assert "overflow" not in [notice.cause for notice in summary.notices]
    assert launch().runs.config(mode="siege").gear == (piece,)
