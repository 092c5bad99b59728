import pytest

from game.online import ApiError
from game.online.api.tournaments import TournamentRules
from game.online.tournament_configs import attempt_config
from tools.server.tournaments.attempts import AttemptTerms


def test_a_refused_run_is_told_which_of_the_terms_it_broke(content):
    terms = AttemptTerms(TournamentRules(seconds=20), seed=5)
    config = attempt_config(content, *terms, "mage", None, False)

    terms.check(content, config)
    with pytest.raises(ApiError, match=r"\(see seed, seconds\)"):
        terms.check(content, config.model_copy(update={"seed": 6, "seconds": None}))
