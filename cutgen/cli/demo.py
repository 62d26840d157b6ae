"""`cutgen demo`: a sample of everything, with no questions asked."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Annotated, NamedTuple

import typer

from cutgen.base.documents import read_text
from cutgen.base.storage import write_files
from cutgen.base.templates import shipped
from cutgen.cli.console import clear_progress, show_progress

Files = dict[str, bytes]


class Sample(NamedTuple):
    folder: str
    make: Callable[[Path], Files]
    advice: dict[str, str]
    """What to do with each file, or each group of files."""


def demo(
    output: Annotated[
        Path, typer.Option("-o", "--output", metavar="DIR", help="Where files go.")
    ] = Path("output"),
) -> None:
    """Write a sample of everything that cutgen makes."""
    for done, sample in enumerate(_SAMPLES):
        show_progress(
            done + 1, len(_SAMPLES) + 1, str(Path(sample.folder, next(iter(sample.advice))))
        )
        folder = output / sample.folder
        write_files({folder / name: content for name, content in sample.make(folder).items()})
    clear_progress()
    print(f"Wrote to {output}:")
    for sample in _SAMPLES:
        for name, advice in sample.advice.items():
            print(f"  {Path(sample.folder, name)!s:<25}{advice}")
    print("Print every PDF at 100%. To make your own: cutgen serve, or cutgen --help.")


def _design(name: str, **options: object) -> Callable[[Path], Files]:
    def files(folder: Path) -> Files:
        from cutgen.designs.make import make
        from cutgen.designs.registry import find_design

        return make(find_design(name), options).files

    return files


def _booklet(name: str, folder: Path) -> Files:
    from cutgen.booklet.make import make_booklet
    from cutgen.cli.workers import core_count, worker_pool

    recipe, saved = read_text(shipped("recipes")[name]), folder / f"{name}-puzzles"
    with worker_pool(min(4, core_count())) as pool:
        return {f"{name}.pdf": make_booklet(recipe, saved=saved, executor=pool).pdf}


def _walkthrough(folder: Path) -> Files:
    from cutgen.files.pdf import write_pdf
    from cutgen.logic.confirm import proven_solution
    from cutgen.logic.explain import explain
    from cutgen.logic.formats import read_puzzle
    from cutgen.logic.picture.walkthrough import walkthrough_pages
    from cutgen.paper.formats import A4

    puzzle = read_puzzle(shipped("puzzles")["pata"])
    pages = walkthrough_pages(puzzle, explain(puzzle), proven_solution(puzzle), A4)
    return {"walkthrough.pdf": write_pdf(pages, "Pata, step by step")}


def _ruma_chart(folder: Path) -> Files:
    from cutgen.designs.ruma.chart import chart_pdf
    from cutgen.designs.ruma.table import verdicts

    return {"ruma-table.pdf": chart_pdf(list(verdicts(10, 10)))}


_SAMPLES = (
    Sample(
        "",
        _design("city-square"),
        {
            "city-square.dxf": "Four houses. Laser it: white cuts, red engraves.",
            "city-square.svg": "The same, for laser software that prefers SVG.",
            "city-square.pdf": "Saw them, or print and play. The solution is last.",
        },
    ),
    Sample(
        "",
        _design("ruma"),
        {
            "ruma.dxf, ruma.svg": "A Tchuka Ruma board. Laser it and glue the layers.",
            "ruma.pdf": "Its rules, saw pattern, paper board and solution.",
        },
    ),
    Sample(
        "",
        partial(_booklet, "sampler"),
        {
            "sampler.pdf": "A booklet of all 16 logic genres. Print and solve.",
            "sampler-puzzles": "Its puzzle files. Try cutgen check or explain on one.",
        },
    ),
    Sample("", _walkthrough, {"walkthrough.pdf": "One puzzle solved step by step. Read it."}),
    Sample(
        "more", _design("city-square", goal="plaza"), {"city-square.*": "Houses around a plaza."}
    ),
    Sample("more", _design("ruma", edition="cd"), {"ruma.*": "Tchuka Ruma for a CD case."}),
    Sample("more", _ruma_chart, {"ruma-table.pdf": "Look up which boards can be won."}),
    Sample("more", _design("grid"), {"grid.*": "A logic puzzle as a wooden board. Laser it."}),
    Sample("more", _design("kerf-test"), {"kerf-test.*": "Cut this first, to measure your kerf."}),
    Sample(
        "class-set",
        _design("city-square", village="1-6", sheet="300x300", material="birch-ply-3mm"),
        {"*": "Six villages nested on one sheet, with an answer key."},
    ),
)
