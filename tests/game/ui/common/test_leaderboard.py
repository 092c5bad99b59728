from types import SimpleNamespace

import pytest

from game.profile.core.scoring import score_of
from game.ui.common.leaderboard import format_score
from game.ui.i18n.formatting import format_ticks


@pytest.mark.parametrize(("ticks", "time"), [(27720, "7:42"), (27721, "7:43"), (27779, "7:43")])
def test_a_clear_has_the_same_time_as_a_score_and_on_a_clock(content, ticks, time):
    board = next(board for board in content.board.values() if board.by == "clear")
    result = SimpleNamespace(mode=next(iter(board.modes), ""), party=())

    score = score_of(board, result, True, ticks)

    assert format_score(board, score.value) == format_ticks(ticks) == time
