"""Which RGB games earn a high score, and how the scores are listed."""

from simon_core.records.high_scores import best_ten, last_ten, with_games
from tests.core.rows import high_score, rgb_game


def rounds(scores):
    return [score["rounds"] for score in scores]


def is_high_score(scores, difficulty, score):
    return with_games(scores, [rgb_game(difficulty, score)]) != scores


def last_initials(scores):
    return with_games(scores, [rgb_game("hard", 1)])[-1]["initials"]


def test_any_round_won_is_a_high_score_while_there_is_room_but_zero_is_none():
    nine = [high_score(20, minute) for minute in range(9)]
    assert is_high_score(nine, "easy", 1)
    assert not is_high_score([], "easy", 0)


def test_a_full_ten_must_be_beaten_not_tied_and_only_on_its_own_difficulty():
    scores = [high_score(number, minute=number) for number in range(1, 13)]
    assert not is_high_score(scores, "easy", 3)
    assert is_high_score(scores, "easy", 4)
    assert is_high_score(scores, "hard", 1)
    assert rounds(best_ten(scores, "easy")) == [12, 11, 10, 9, 8, 7, 6, 5, 4, 3]


def test_a_tie_goes_to_the_earlier_score_however_its_date_is_written():
    first = high_score(5, date="2026-03-14T13:00:00+02:00")
    second = high_score(5, date="2026-03-14T11:30:00")  # with no zone, UTC
    third = high_score(5, date="2026-03-14T12:00:00.000Z")
    assert best_ten([third, first, second], "easy") == [first, second, third]


def test_the_last_ten_are_the_latest_of_any_difficulty_sorted_by_rounds():
    latest = [high_score(n, minute=n, difficulty=["easy", "hard"][n % 2]) for n in range(1, 11)]
    old, unknown = high_score(99, minute=0), high_score(50, minute=20, difficulty="nightmare")
    assert rounds(last_ten([*latest, old, unknown])) == [10, 9, 8, 7, 6, 5, 4, 3, 2, 1]


def test_the_initials_given_last_are_offered_again():
    given = {2: "MID", 3: "NEW", 1: "OLD", 4: ""}
    scores = [high_score(1, minute, initials=initials) for minute, initials in given.items()]
    assert last_initials(scores) == "NEW"
    assert last_initials([*scores, high_score(1, initials="RE", named=1)]) == "RE"
    assert last_initials([high_score(1)]) == ""
