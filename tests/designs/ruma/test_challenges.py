import pytest

from cutgen.designs.ruma.game import challenges
from cutgen.designs.ruma.game.proof import prove
from cutgen.designs.ruma.game.solver import Limits
from tests.designs.ruma import plain_game


def test_the_six_cell_board_gets_all_its_ten_seed_starts():
    game = prove((2,) * 5)
    winnable = filter(plain_game.solutions, plain_game.all_starts(5, 10))
    assert sorted(card.start for card in game.cards) == sorted(winnable)
    assert "cannot be won" in game.verdict


@pytest.mark.parametrize("start", [(2,) * 4, (2,) * 5, (6,) * 4, (2,) * 7, (9, 9), (3, 1, 1, 2, 3)])
def test_cards_are_rated_truly_and_run_from_easy_to_hard(start):
    game = prove(start)
    assert game.cards
    for card in game.cards:
        assert card.start != start
        assert (len(card.start), sum(card.start)) == (len(start), sum(start))
        assert [pick.pit for pick in card.picks] == plain_game.winning_picks(
            card.start, card.choices
        )
        assert card.solutions == plain_game.solutions(card.start)
        assert card.chance == plain_game.luck(card.start)
    order = [(card.solutions > 1, -card.chance) for card in game.cards]
    assert order == sorted(order)


@pytest.mark.parametrize("start", [(2,) * 4, (2,) * 5, (5,) * 3, (2,) * 7])
def test_the_largest_pile_of_a_small_board_covers_every_game(start):
    game = prove(start)
    starts = [start, *(card.start for card in game.cards)]
    assert game.largest_pile == max(map(plain_game.top_pile, starts))


@pytest.mark.parametrize(("asked", "made"), [(0, 0), (1, 1), (5, 5), (100, 10)])
def test_the_number_of_cards_can_be_chosen(asked, made):
    assert len({card.start for card in prove((2,) * 4, asked).cards}) == made


def test_a_lost_start_is_never_left_without_a_winnable_one():
    assert prove((2,) * 5, cards=0).cards


def test_without_a_count_the_luck_is_never_overstated(monkeypatch):
    monkeypatch.setattr(challenges, "_RATED_IN_ALL", 0)
    cards = prove((6,) * 4).cards
    assert [card.solutions for card in cards] == [None] * 12
    assert all(0 < card.chance <= plain_game.luck(card.start) for card in cards)


def test_an_undecided_start_is_not_called_lost_and_gets_proven_cards(monkeypatch):
    monkeypatch.setattr(challenges, "_SEARCH", Limits(megabytes=1))
    game = prove((3,) * 16, cards=2)
    assert "undecided" in game.advice
    assert "cannot be won" not in game.advice
    assert len(game.cards) == 2
    assert all(plain_game.winning_picks(card.start, card.choices) for card in game.cards)
