import pytest

from cutgen.base.documents import check_keys, decode, parse_toml, read_text
from cutgen.base.errors import InputError

TEXT = 'title = "Café – crème"\nsize = 3\n'


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_every_way_of_saving_gives_the_same_text(encoding, ending):
    assert decode(TEXT.replace("\n", ending).encode(encoding)) == TEXT


@pytest.mark.parametrize("title", ["ÅÄÖ", "ÀÉÎÕÜ×÷±§¶", "a\u200bb", "数独", "Zażółć", "Загадка"])
@pytest.mark.parametrize(
    "rest", ["", "kerf=1\n", "# coding: cp1252\n", "# A note.\n" * 70], ids=len
)
def test_a_short_or_odd_title_does_not_change_how_a_file_is_read(title, rest):
    text = f'title = "{title}"\n{rest}'
    for encoding in ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]:
        assert decode(text.encode(encoding), pytest.fail) == text


@pytest.mark.parametrize(
    ("title", "encoding"), [("ÅÄÖ", "cp1252"), ("Zażółć gęślą", "cp1250"), ("Загадка", "cp1251")]
)
def test_any_other_file_is_read_as_windows_1252_with_a_warning(tmp_path, title, encoding):
    content, warnings = f'title = "{title}"\n'.encode(encoding), []
    (tmp_path / "a.toml").write_bytes(content)
    assert read_text(tmp_path / "a.toml", warn=warnings.append) == content.decode("cp1252")
    assert "a.toml: is not UTF-8, so it was read as Windows-1252" in warnings[0]


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff" + TEXT,
        TEXT.replace("title", "TITLE"),
        TEXT.replace("size = ", "\u00a0size\u00a0=\u00a0"),
        f"```toml\n{TEXT}```\n",
    ],
)
def test_harmless_slips_are_read_through(text):
    assert parse_toml(text, "a.toml") == {"title": "Café – crème", "size": 3}


def test_keys_are_lowered_at_every_depth_but_values_are_not():
    assert parse_toml('[[Part]]\nName = "A"', "a.toml") == {"part": [{"name": "A"}]}


def test_curly_quotes_inside_a_string_are_just_text():
    assert parse_toml('title = "“Hi”"', "a.toml") == {"title": "“Hi”"}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("a = 1\nb = “x”\n", "line 2: has curly quotes"),
        ('a = 1\nb = "x”\n', "line 2: has curly quotes"),
        ('a = """\n1 2\n”””\nb = """\n3\n"""\n', "line 3: has curly quotes"),
        ('a = 1\nb = """\n1 2\n3 4\n', 'line 2: a block lacks its opening or closing """'),
        ('a = """\n1\nb = """\n2\n"""\n', "line 1: a block lacks"),
        ('a = "\n1 2\n"\n', "line 1: a quote is not closed"),
        ("\ngenre = pata\n", 'line 2: text needs quotes, as in genre = "pata"'),
        ("a = 1\na = 2\n", "line 2: this key is given twice"),
        ("a = 1\nA = 2\n", "the key 'a' is given twice"),
        ('a = "C:\\Users"\n', "line 1: a backslash"),
        ("genre: pata\n", "line 1: is not TOML"),
        ("a = " + "[" * 5000, "holds a value too long or too deeply nested"),
    ],
    ids=lambda value: value[:24],
)
def test_a_mistake_is_named_with_its_line(text, message):
    with pytest.raises(InputError) as error:
        parse_toml(text, "a.toml")
    assert str(error.value).startswith(f"a.toml: {message}")


def test_a_misspelt_key_gets_its_line_and_the_nearest_key():
    with pytest.raises(InputError, match=r"a\.toml: line 2: 'titel' .* did you mean 'title'"):
        check_keys(["size", "titel"], ["size", "title"], "a.toml", "size = 1\n  Titel = 2")


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (None, "there is no such file"),
        (b"#" * (2**20 + 1), "is larger than the limit of 1 MB"),
        (b"PK\3\4\0\0\x81\x8d", "is not a text file"),
    ],
    ids=["missing", "large", "binary"],
)
def test_a_file_that_cannot_be_read_is_named(tmp_path, content, message):
    path = tmp_path / "a.toml"
    if content:
        path.write_bytes(content)
    with pytest.raises(InputError, match=rf"a\.toml: {message}"):
        read_text(path)


def test_a_file_at_the_limit_is_read(tmp_path):
    (tmp_path / "a.toml").write_bytes(b"#" * 2**20)
    assert len(read_text(tmp_path / "a.toml")) == 2**20


@pytest.mark.parametrize("padding", ["", "\n"])
@pytest.mark.parametrize(("title", "encoding"), [("Źdźbło", "cp1250"), ("Ѓорѓи", "cp1251")])
def test_another_code_page_is_not_taken_for_utf_16(title, encoding, padding):
    with pytest.raises(InputError, match="in UTF-8"):
        decode(f'genre = "tapa"\ntitle = "{title}"\n{padding}'.encode(encoding))
