from data.schema.progress.goals import Reward
from tests.game.profile.staging import DAY, NOON, begin_run, finish_run, stage_ending


def paid(profile, cause):
    profile.refresh()
    return [notice.reward.gems for notice in profile.take_notices() if notice.cause == cause]


def board(profile, name):
    return next(table for table in profile.boards.current() if table.key == f"board.{name}")


def test_the_wave_board_ranks_by_wave_and_then_time_and_only_ranked_runs(profile):
    for wave, seconds, outcome in [(4, 200, "lost"), (10, 500, "lost"), (4, 100, "lost")]:
        finish_run(profile, wave, seconds=seconds, outcome=outcome, ranked=True)
    finish_run(profile, 10, seconds=600, outcome="won", ranked=True)
    finish_run(profile, 30)

    rows = [(row.score, row.ticks // 60) for row in board(profile, "wave").rows]
    assert rows == [(10, 600), (10, 500), (4, 100), (4, 200)]
    assert [row.score for row in board(profile, "speed").rows] == [600]
    assert not board(profile, "daily").rows


def test_boards_pay_at_their_turnover_and_never_twice(profile, clock):
    finish_run(profile, 10, seconds=710, outcome="won", ranked=True)
    assert paid(profile, "board") == []

    clock.now = board(profile, "speed").ends
    assert (paid(profile, "board"), board(profile, "speed").rows) == ([10, 15], [])
    clock.now = board(profile, "wave").ends
    assert clock.now == NOON + 4.5 * DAY
    assert (paid(profile, "board"), board(profile, "wave").rows) == ([20, 40], [])

    clock.now = NOON
    finish_run(profile, 10, seconds=700, outcome="won", ranked=True)
    clock.now += 7 * DAY
    assert paid(profile, "board") == []


def test_the_kill_board_adds_up_for_ever_and_pays_at_once(profile, clock):
    finish_run(profile, kills=18_000)
    clock.now += 400 * DAY

    gems = [finish_run(profile, kills=12_000).gems for _ in range(2)]

    assert (gems, board(profile, "kills").best) == ([50, 0], 42_000)


def test_a_daily_counts_on_the_day_that_it_began_and_only_with_that_days_seed(profile, clock):
    finish_run(profile, 9, mode="daily", seed=20270202)
    session = begin_run(profile, mode="daily")
    clock.now += DAY

    summary = stage_ending(session, 3).finish()

    assert summary.record.config.seed == 20270203
    assert [notice.reward.gems for notice in summary.notices if notice.cause == "board"] == [10]
    assert not board(profile, "daily").rows


def test_a_servers_prize_is_paid_once_and_opens_only_titles_and_frames(
    profile, launch, profile_folder
):
    prize = Reward(gems=7, unlocks=("title.keeper", "hero.mage", "frame.unheard_of"))
    profile.take_notices()

    assert all(profile.boards.pay_prize("week 1", "unheard_of", prize) for _ in range(2))

    assert profile.take_notices() == [("board", "", Reward(gems=7, unlocks=("title.keeper",)))]
    nowhere = launch(folder=profile_folder / "profile.sqlite")
    assert not nowhere.boards.pay_prize("week 1", "wave", prize)


def test_anchored_runs_have_boards_of_their_own(profile):
    finish_run(profile, 10, seconds=600, outcome="won", ranked=True, anchored=True, kills=5)
    finish_run(profile, 3, ranked=True, kills=2)

    scores = {
        name: [row.score for row in board(profile, name).rows]
        for name in ("wave", "wave_anchored", "speed", "speed_anchored", "kills")
    }

    assert list(scores.values()) == [[3], [10], [], [600], [7]]
