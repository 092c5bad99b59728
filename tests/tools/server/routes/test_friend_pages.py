from game.online.api.friend_pages import friend_page, show_titles
from tests.tools.server.short_runs import charging, record_run

WEEK = 7 * 86400


def test_only_a_friend_reads_a_page(player, cause):
    mira, bo = player("Mira"), player("Bo")
    bo.ask_friend(mira.friends().wait().code).wait()
    assert cause(friend_page(bo, mira.id)) == cause(friend_page(bo, "nobody")) == "forbidden"

    mira.accept_friend(bo.id).wait()

    assert friend_page(bo, mira.id).wait().player.name == "Mira"


def test_a_page_has_the_best_run_of_any_week_and_the_titles_won(player, content, host):
    mira, bo = player("Mira"), player("Bo")
    mira.befriend(bo)
    runs = []
    for ticks in (9, 5, 7):  # In one wave, the shorter time ranks higher.
        runs.append(mira.submit(record_run(content, ticks, charging)).run)
        host.now += WEEK
    mira.rewards().wait()

    page = friend_page(bo, mira.id).wait()

    assert {best.board: best.run for best in page.best}["wave"] == runs[1]
    assert (page.won_titles, page.shown_titles, page.own_best) == (["title.night_owl"], None, [])


def test_a_player_shows_only_real_titles_and_can_take_them_back(player):
    mira, bo = player("Mira"), player("Bo")
    mira.befriend(bo)

    show_titles(mira, ["title.reaper", "title.<b>", "hero.mage", "title.reaper"]).wait()
    assert friend_page(bo, mira.id).wait().shown_titles == ["title.reaper"]
    assert friend_page(mira, bo.id).wait().shown_titles is None

    show_titles(mira, None).wait()
    assert friend_page(bo, mira.id).wait().shown_titles is None
