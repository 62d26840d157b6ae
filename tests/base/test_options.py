import pickle
from dataclasses import dataclass

import pytest

from cutgen.base import deadline
from cutgen.base.errors import InputError, LimitError, OptionError
from cutgen.base.kinds import Choice, Flag, Length, Number, Size, Span, Whole, Wholes, Words
from cutgen.base.options import as_arguments, option, read_options

DIGIT = Whole(0, 9)
SHAPE = Choice(("ring", "long-row"))


@pytest.mark.parametrize(
    ("kind", "text", "value"),
    [
        (DIGIT, " +9 ", 9),
        (Number(0, 1), "0,25", 0.25),
        (Length(0, 5), "1/8in", 3.175),
        (Length(0, 5), "0.00001", 0.00001),
        (Size(Length(1, 500)), "12x8in", (304.8, 203.2)),
        (Wholes(DIGIT, 3), "[3, 1;2]", (3, 1, 2)),
        (Span(DIGIT, 5), "3", (3,)),
        (Span(DIGIT, 5), "1 – 5", (1, 2, 3, 4, 5)),
        (Span(DIGIT, 5), "7, 2-4,1", (7, 2, 3, 4, 1)),
        (SHAPE, "Long_Row", "long-row"),
        (Flag(), "Yes", True),
        (Flag(), "off", False),
        (Words(5), " <b> ", " <b> "),
    ],
)
def test_a_kind_reads_what_is_meant_and_writes_it_back(kind, text, value):
    assert kind.read(text) == value
    assert kind.read(kind.write(value)) == value


@pytest.mark.parametrize(
    ("kind", "text", "cause"),
    [
        (DIGIT, "10", "from 0 to 9, not 10"),
        (DIGIT, "1.5", "not a whole number"),
        (DIGIT, "9" * 5000, "not a whole number"),
        (Number(0, 1), "nan", "from 0 to 1"),
        (Number(0, 1), "half", "not a number"),
        (Length(1, 5), "-2", "from 1 to 5 mm, not -2"),
        (Size(Length(1, 500)), "100x0", "not 0"),
        (Wholes(DIGIT, 3), "1,2,3,4", "at most 3"),
        (Wholes(DIGIT, 3), "1,,2", "not a whole number"),
        (Span(DIGIT, 5), "5-1", "write 1-5"),
        (Span(DIGIT, 5), "1-6", "at most 5"),
        (Span(DIGIT, 5), "1-3,5-7", "at most 5"),
        (Span(DIGIT, 5), "1-3,2", "names 2 twice"),
        (Span(DIGIT, 5), "1,002", "a comma starts another number"),
        (SHAPE, "rign", "did you mean 'ring'"),
        (SHAPE, "x", "one of: ring, long-row"),
        (Flag(), "perhaps", "true or false"),
        (Words(5), "longer", "at most 5"),
    ],
    ids=lambda each: str(each)[:20],
)
def test_a_kind_names_the_cause(kind, text, cause):
    with pytest.raises(InputError, match=cause):
        kind.read(text)


@dataclass(frozen=True)
class Sample:
    source: str = option(Words(), "", "", positional=True)
    tab_width: float = option(Length(0, 5), 1.0, "")
    sheet: tuple | None = option(Size(Length(1, 500)), None, "")
    start: tuple = option(Wholes(DIGIT, 3), (), "")
    village: tuple[int, ...] = option(Span(DIGIT, 5), (1,), "")
    tray: bool = option(Flag(), True, "")


def test_options_come_from_text_toml_and_python_alike():
    typed = {"tab-width": "0,5", "sheet": "45x33.5", "start": "3,1", "village": "2-4", "tray": "no"}
    native = {
        "Tab_Width": 0.5,
        "sheet": [45, 33.5],
        "start": [3, 1],
        "village": range(2, 5),
        "tray": False,
    }
    expected = Sample("", 0.5, (45, 33.5), (3, 1), (2, 3, 4), False)
    assert read_options(Sample, typed) == read_options(Sample, native) == expected
    assert read_options(Sample, {"sheet": None}) == Sample()


def test_a_tiny_number_from_python_is_not_refused_for_its_exponent():
    assert read_options(Sample, {"tab-width": 1e-5}).tab_width == 1e-5


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ({"tab_width": 9}, "tab-width: must be from 0 to 5 mm, not 9"),
        ({"shet": "1x1"}, "shet: this option is not known; did you mean 'sheet'?"),
    ],
)
def test_an_error_names_its_option_even_across_processes(given, message):
    with pytest.raises(OptionError) as caught:
        read_options(Sample, given)
    assert str(pickle.loads(pickle.dumps(caught.value))) == message


def test_only_changed_options_become_arguments():
    assert as_arguments(Sample()) == []
    changed = Sample("a b.toml", sheet=(450, 330.5), tray=False)
    assert as_arguments(changed) == ["a b.toml", "--sheet", "450x330.5", "--no-tray"]


def test_a_deadline_passes_with_the_clock(monkeypatch):
    monkeypatch.setattr(deadline, "monotonic", lambda: 100)
    limit = deadline.Deadline(2)
    limit.check()
    monkeypatch.setattr(deadline, "monotonic", lambda: 103)
    with pytest.raises(LimitError, match="2 s"):
        limit.check()
    with pytest.raises(InputError, match="more than 0"):
        deadline.Deadline(float("nan"))
