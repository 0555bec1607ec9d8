"""One to three characters, in any script."""

import pytest

from simon_core.records.names import InitialsError, TooLongError, read_initials

FAMILY = "👨\u200d👩\u200d👧\u200d👦"
SCOTLAND = "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"


@pytest.mark.parametrize(
    ("typed", "initials"),
    [
        ("a", "A"),
        ("  abc\n", "ABC"),
        ("\u3000j k\xa0", "J K"),
        ("<b>", "<B>"),
        ("e\u0301n\u0303o\u0308", "ÉÑÖ"),
        ("жωա", "ЖΩԱ"),
        ("ßßß", "ßßß"),
        ("ǰΐ", "J\u030cΪ\u0301"),
        ("\u1112\u1161\u11ab글날", "한글날"),
    ],
)
def test_initials_are_trimmed_and_upper_cased(typed, initials):
    assert read_initials(typed) == initials


@pytest.mark.parametrize(
    "character",
    ["王", "ش", "ه\u200c", "שָׁ", "कि", "श्री", "ශ්\u200dරී", "น้ำ", "ｶﾞ", "👍🏽", "🇳🇿", SCOTLAND, FAMILY],
)
def test_a_character_is_what_a_reader_would_count_as_one(character):
    assert read_initials(character * 3) == character * 3
    with pytest.raises(TooLongError):
        read_initials(character * 4)


@pytest.mark.parametrize(
    "typed",
    [
        "",
        "   ",
        "\u200b",
        "\u3164",
        "\u2800\u2800",
        "\uffa0 \u115f",
        "\u200d",
        "\u0301",
        "a\nb",
        "a\u2028b",
        "a\u2029b",
        "\u202eab",
        "a\ud800",
    ],
)
def test_nothing_to_see_and_control_characters_are_no_initials(typed):
    with pytest.raises(InitialsError) as error:
        read_initials(typed)
    assert error.type is InitialsError


def test_marks_cannot_be_piled_on_without_end():
    assert len(read_initials("x" + "\u0301" * 39)) == 40
    with pytest.raises(TooLongError):
        read_initials("x" + "\u0301" * 40)
