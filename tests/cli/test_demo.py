import re
from pathlib import Path

from cutgen.logic.genres import all_genres
from tests.readers import page_texts


def test_the_demo_lists_what_it_wrote_and_shows_every_genre(cli):
    run = cli("demo", "-o", "shown")
    assert run.code == 0
    listed = [
        re.split(r"\s{2,}", line)[1] for line in run.out.splitlines() if line.startswith("  ")
    ]
    matches = [list(Path("shown").glob(name)) for names in listed for name in names.split(", ")]
    assert all(matches)
    written = {path for path in Path("shown").rglob("*") if path.suffix in (".dxf", ".svg", ".pdf")}
    assert written <= {path for match in matches for path in match}
    sampler = " ".join(page_texts(Path("shown/sampler.pdf").read_bytes()))
    assert all(genre.title in sampler for genre in all_genres())


def test_a_folder_that_cannot_be_written_is_bad_input(cli):
    Path("taken").write_text("mine")
    run = cli("demo", "-o", "taken")
    assert (run.code, Path("taken").read_text()) == (2, "mine")
    assert "cannot be written" in run.err
