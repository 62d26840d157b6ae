"""What a program or a user can see of cutgen, read through its public surface alone.

`record.py` stores these observations for a release, and the tests make them again.
"""

import inspect
import json
import re
import warnings
from io import BytesIO
from pathlib import Path

import pypdf

import cutgen
from tests.cut_readers import Dxf, size

HERE = Path(__file__).parent
STORED = HERE / "stored"


def recorded(name):
    return json.loads((HERE / f"{name}.json").read_text("utf-8"))


def flags(help_text):
    """Each flag that the help lists, and whether it takes a value."""
    found = {}
    for line in help_text.splitlines():
        if listed := re.match(r"  (-[\w-]+(?:(?:,| /) -[\w-]+)*)( \S)?", line):
            found |= dict.fromkeys(re.findall(r"-[\w-]+", listed[1]), bool(listed[2]))
    return found


def subcommands(help_text):
    return re.findall(r"^  (\S+)", help_text.partition("\nCommands:\n")[2], re.MULTILINE)


def json_keys(printed):
    """Every key in lines of JSON with the types of its values, as `steps[].rule: str`."""

    def walk(value, path):
        yield f"{path}: {type(value).__name__}"
        if isinstance(value, dict):
            for key, each in value.items():
                # A chain holds steps, and how deep they nest is no promise.
                yield from walk(each, f"{path}.{key}") if key != "chain" else [f"{path}.chain"]
        elif isinstance(value, list):
            for each in value:
                yield from walk(each, f"{path}[]")

    return sorted({key for line in printed.splitlines() for key in walk(json.loads(line), "")})


def files_in(folder):
    return {path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()}


def parameters(name):
    """Of a public function: name, kind and default."""
    return [
        [each.name, each.kind.name, None if each.default is each.empty else repr(each.default)]
        for each in inspect.signature(getattr(cutgen, name)).parameters.values()
    ]


def made(design, **options):
    with warnings.catch_warnings(action="ignore"):
        return cutgen.make(design, **options)


def village_outlines(options):
    """Each house's x, y and bulge at every corner, from the lower left of its own file."""
    files = made("city-square", profile="service", margin=0, **options)
    drawings = [Dxf(content) for name, content in files.items() if name.endswith(".dxf")]
    return [
        [[round(number, 3) + 0 for number in vertex] for vertex in drawing.entities[-1].vertices]
        for drawing in drawings
    ]


def kerf_of(material):
    """How much wider and higher a grid board's last cut is drawn than without a material."""
    with_it, without = (
        size(Dxf(made("grid", **options)["grid.dxf"]).on("CUT")[-1].line.bounds)
        for options in ({"material": str(material)}, {})
    )
    return [round(drawn - meant, 3) for drawn, meant in zip(with_it, without, strict=True)]


def look_of(profile):
    """The files of a job, and the DXF's version, layers and colours."""
    files = made("city-square", profile=str(profile))
    drawing = Dxf(files[min(name for name in files if name.endswith(".dxf"))])
    return {
        "files": sorted(files),
        "version": drawing.header["$ACADVER"],
        "colours": {each.layer: each.colour for each in drawing.entities},
    }


def meaning_of(path):
    puzzle = cutgen.read_puzzle(path)
    verdict, solution = cutgen.check(puzzle)
    return [puzzle.title, puzzle.author, puzzle.difficulty, verdict, solution]


def pages_of(pdf):
    return pypdf.PdfReader(BytesIO(pdf)).pages
