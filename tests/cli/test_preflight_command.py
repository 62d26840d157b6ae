import json

import pytest

from tests.foreign_dxf import bare, dxf, square


@pytest.fixture(autouse=True)
def _files(tmp_path):
    (tmp_path / "good.dxf").write_bytes(dxf([square()], circles=[((35, 35), 5)]))
    (tmp_path / "open.dxf").write_bytes(dxf(opened=[square(60 * n) for n in range(12)]))


def test_a_good_file_is_summed_up_in_one_line(cli):
    assert cli("preflight", "good.dxf") == (0, "good.dxf: passed: 50 x 50 mm, 1 part, 1 hole\n", "")


def test_findings_have_positions_and_a_long_list_is_cut_short(cli):
    code, out, _ = cli("preflight", "open.dxf")
    lines = out.splitlines()
    assert (code, len(lines)) == (1, 12)
    assert lines[0].startswith("open.dxf: FAILED")
    assert "error [open] at (0, 10): a cut runs from here to (0, 60)" in lines[1]
    assert "2 more" in lines[-1]


def test_every_file_is_checked_and_the_highest_code_returned(cli):
    code, out, err = cli("preflight", "lost.dxf", "open.dxf", ".", "good.dxf", "--json")
    lost, broken, folder, good = map(json.loads, out.splitlines())
    assert (code, len(err.splitlines())) == (2, 2)
    assert (lost["passed"], lost["source"]) == (False, "lost.dxf")
    assert "is a folder" in folder["error"]
    assert len(broken["findings"]) == 12
    first = broken["findings"][0]
    assert (first["check"], first["severity"], first["at"]) == ("open", "error", [0, 10])
    sizes = {"unit": "mm", "width": 50, "height": 50, "parts": 1, "holes": 1, "tabs": 0}
    assert good == {"source": "good.dxf", "passed": True, "findings": [], **sizes}


def test_a_wildcard_is_expanded_where_the_shell_does_not(cli):
    out = cli("preflight", "*.dxf", "--json").out
    assert [json.loads(line)["source"] for line in out.splitlines()] == ["good.dxf", "open.dxf"]


@pytest.mark.parametrize(
    ("flags", "code"),
    [
        (["--sheet", "3x3in"], 0),
        (["--sheet", "55x80"], 1),
        (["--sheet", "-5x80"], 2),
        (["--unit", "in"], 1),
        (["--engrave", "red, white"], 1),
    ],
)
def test_options(cli, flags, code):
    assert cli("preflight", "good.dxf", *flags).code == code


def test_what_was_taken_as_engraving_is_named(cli, tmp_path):
    lines = [f"0 LINE {style} 10 25 20 25 11 30 21 30" for style in ("8 Score", "8 0 420 16711680")]
    (tmp_path / "art.dxf").write_text(bare("0 CIRCLE 8 0 10 30 20 30 40 20", *lines))
    out = cli("preflight", "art.dxf", "--engrave", "red").out
    assert out.splitlines()[1:] == ["  taken as engraving: colour red, layer Score"]
    assert json.loads(cli("preflight", "art.dxf", "--json").out)["engraving"] == ["layer Score"]


def test_a_stray_dot_only_warns(cli, tmp_path):
    (tmp_path / "dot.dxf").write_bytes(dxf([square()], [[(30, 30), (30.06, 30)]]))
    code, out, _ = cli("preflight", "dot.dxf")
    assert (code, "warning [dots] at (30, 30)" in out) == (0, True)
