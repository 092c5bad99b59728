"""Elo ratings for any number of players: a match counts as a duel between each pair."""

from collections.abc import Sequence
from itertools import combinations

FIRST_RATING = 1000
MOST_CHANGE = 32
"""What one match can move a rating by, however many play."""
SCALE = 400
"""A player who is rated this much higher is expected to win ten times as often."""


def rating_changes(ratings: Sequence[int], places: Sequence[int]) -> list[int]:
    """Returns each player's change. They add up to zero."""
    changes = [0] * len(ratings)
    for one, other in combinations(range(len(ratings)), 2):
        expected = 1 / (1 + 10 ** ((ratings[other] - ratings[one]) / SCALE))
        score = 0.5 if places[one] == places[other] else float(places[one] < places[other])
        points = round(MOST_CHANGE / (len(ratings) - 1) * (score - expected))
        changes[one] += points
        changes[other] -= points
    return changes
