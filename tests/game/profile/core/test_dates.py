from datetime import date, timedelta

from game.profile.core.dates import active_on, period_of


def test_every_day_has_an_event_and_one_season_whose_weeks_are_its_own(content):
    for day in (date(2025, 1, 1) + timedelta(days) for days in range(8 * 366)):
        [season] = active_on(content.season, day).values()
        week = period_of(content, content.board["wave"], day)
        assert season.first <= week.first <= day < week.after <= season.after
        assert period_of(content, content.board["wave"], week.first) == week
        assert active_on(content.event, day)
