from components.choices import Answer, PendingChoices, ShopChoice, Ware
from components.config import Input
from game import BOTS
from game.seats import BotSeat, CompanionSeat, Seat, take_answers
from game.testing import Arena


class ScriptedSeat(Seat):
    def next_input(self):
        return Input()


def shopping_pair(gold):
    arena = Arena(party=["mage"])
    arena.view.progression.gold = gold
    for hero in arena.heroes:
        arena.of(hero, PendingChoices).open = ShopChoice(
            (Ware(next(iter(arena.content.buff)), 100),), 50
        )
    return arena


def test_an_answer_that_a_friend_has_made_unaffordable_is_dropped():
    arena = shopping_pair(150)
    seats = [ScriptedSeat(arena.game, number) for number in range(2)]
    for seat in seats:
        seat.give(Answer("buy"))

    assert len(list(take_answers(seats))) == 1
    assert arena.view.progression.gold == 50 and all(seat.run.choice for seat in seats)


def test_a_bot_among_people_leaves_the_gold_that_one_among_bots_would_spend():
    for kind, spends in ((BotSeat, True), (CompanionSeat, False)):
        arena = shopping_pair(9000)
        seats = [ScriptedSeat(arena.game, 0), kind(arena.game, 1, BOTS["skilled"](1))]

        list(take_answers(seats))

        assert (arena.view.progression.gold < 9000) == spends
        assert [bool(seat.run.choice) for seat in seats] == [True, False]
