import pytest

from cutgen.base.errors import InputError
from cutgen.base.lengths import format_number, parse_length, parse_size


@pytest.mark.parametrize(
    ("text", "millimetres"),
    [
        ("100", 100),
        (" 100 MM ", 100),
        ("10\N{NO-BREAK SPACE}cm", 100),
        ("4in", 101.6),
        ('4"', 101.6),
        ("4”", 101.6),
        ("1/8in", 3.175),
        ("1 1/8 in", 28.575),
        ("1-1/8in", 28.575),
        ("0,15", 0.15),
        (".5", 0.5),
        ("72pt", 25.4),
        ("-3", -3),
    ],
)
def test_lengths_as_people_type_them(text, millimetres):
    assert parse_length(text) == pytest.approx(millimetres)


@pytest.mark.parametrize(
    "text", ["", "mm", "nan", "inf", "1e3", "1/0", "1.2.3", "3 4", "9" * 400, "٣"]
)
def test_what_is_no_length(text):
    with pytest.raises(InputError, match="is not a length"):
        parse_length(text)


def test_an_unknown_unit_is_named():
    with pytest.raises(InputError, match="unknown unit 'furlong'"):
        parse_length("3furlong")


@pytest.mark.parametrize(
    ("text", "size"),
    [
        ("450x330", (450, 330)),
        ("450 × 330 mm", (450, 330)),
        ("12X8in", (304.8, 203.2)),
        ('12"x8', (304.8, 203.2)),
        ("30cm*8in", (300, 203.2)),
    ],
)
def test_sizes_are_width_first_and_share_a_unit(text, size):
    assert parse_size(text) == pytest.approx(size)


@pytest.mark.parametrize("text", ["450", "1x2x3", "x", "450x"])
def test_what_is_no_size(text):
    with pytest.raises(InputError):
        parse_size(text)


def test_numbers_lose_only_needless_zeros():
    assert [format_number(each) for each in (100, 0.5, -0.001, 1.239)] == [
        "100",
        "0.5",
        "0",
        "1.24",
    ]
    assert format_number(100, 0) == "100"
