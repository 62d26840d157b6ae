"""Record what a release offers: `python -P -m tests.released.record`, with the release installed.

Run it for a new release only, and check that the records have lost nothing.
"""

import json
import shlex
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import cutgen
from tests.released import observe
from tests.released.observe import HERE, STORED

RUNS = (
    "genres",
    "genres tapa",
    "recipe",
    "recipe children",
    "recipe book -o mine.toml",
    "check puzzles/nurikabe.toml puzzles/fillomino.toml --json",
    "check puzzles/fillomino.toml --json --spare --time-limit 30",
    "check --json written/ambiguous.toml",
    "check --json written/impossible.toml",
    "check --json missing.toml",
    "explain puzzles --json",
    "explain puzzles/tapa.toml --hint --json",
    "explain puzzles/tapa.toml -o steps.pdf --paper letter --mono",
    "convert puzzles/tapa.toml --to svg --solution",
    "convert puzzles/tapa.toml --to png --mono",
    "convert puzzles/tapa.toml --to pdf --paper letter",
    "convert puzzles/tapa.toml --to link",
    "convert puzzles/tapa.toml -o copy.toml",
    "convert puzzles --to toml -o tidy",
    "convert written/ambiguous.toml --to pdf",
    "generate tapa --size 5x5 --difficulty easy --count 2 --seed 3 --symmetry rotational --jobs 1",
    "generate heyawake --size 6x6 --symmetry none --time-limit 50 --jobs 1 -o mine",
    "generate fillomino --size 5x5 --difficulty easy --symmetry mirror --jobs 1",
    "generate finnish-snake-pair --size 6x6 --jobs 1",
    "generate tsli+heyawake --size 6x6 --jobs 1",
    "generate --harder written/spare.toml",
    "booklet puzzles/tapa.toml puzzles/lits.toml --answer-key --qr --hints --no-cover --jobs 1",
    "booklet puzzles/tapa.toml --fold --duplex long --large-print -o club.pdf",
    "booklet children --jobs 1",
    "ruma solve --json",
    "ruma solve --pits 5 --seeds 2 --json",
    "ruma solve --start 3,1,1,2,3 --time-limit 5 --memory-limit 100 --json",
    "ruma table --max-pits 3 --max-seeds 3 --json -o charts",
    "preflight written/kerf-test.dxf --json",
    "preflight written/kerf-test.dxf --sheet 20x20 --json",
    "preflight missing.dxf --json",
    "make city-square --village 7 --size 4in --tray --tabs 2 --paper letter",
    "make city-square --village 1-6 --sheet 200x200 --material birch-ply-3mm --grain",
    "make city-square --layout shared --kerf 0.2 --kerf-y 0.1 --names Ann,Bo --frame",
    "make city-square --profile service",
    "make ruma --pits 5 --start 3,1,1,2,3",
    "make ruma --shape row --copies 2 --labels numbers --profile red-cut",
    "make ruma --edition cd",
    "make grid puzzles/tapa.toml --profile r12",
    "make kerf-test -o first",
    "make city-square --houses 3",
    "demo",
)

VILLAGES = (
    *({"village": numbers} for numbers in ("0-7", 50, 56, 171, "199-202", 5001, 999_999_999)),
    {"village": "1-3", "straight": True},
    {"village": "1-3", "goal": "plaza"},
    {"village": "1-2", "goal": "plaza", "straight": True},
    {"village": 7, "size": "6in"},
    *(
        {"village": houses + 7 * straight, "houses": houses, "goal": goal, "straight": straight}
        for houses in range(5, 9)
        for goal in ("solid", "plaza")
        for straight in (False, True)
    ),
)


def main():
    functions = [name for name in cutgen.__all__ if name.islower()]
    puzzles = [*STORED.glob("puzzles/*"), *STORED.glob("written/*.toml"), *STORED.glob("*/*.txt")]
    write("flags", dict(commands([])))
    write("runs", {line: outcome(line) for line in RUNS})
    write("functions", {name: observe.parameters(name) for name in functions})
    write("villages", {json.dumps(each): observe.village_outlines(each) for each in VILLAGES})
    write("materials", by_name(STORED.glob("materials/*"), observe.kerf_of))
    write("profiles", by_name(STORED.glob("profiles/*"), observe.look_of))
    write("puzzles", by_name(puzzles, observe.meaning_of))


def run(words, folder=None):
    command = [sys.executable, "-P", "-m", "cutgen", *words]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True)


def commands(words):
    help_text = run([*words, "--help"]).stdout
    yield " ".join(words), observe.flags(help_text)
    for name in observe.subcommands(help_text):
        yield from commands([*words, name])


def outcome(line):
    with TemporaryDirectory() as name:
        folder = Path(shutil.copytree(STORED, name, dirs_exist_ok=True))
        done = run(shlex.split(line), folder)
        return {
            "exit": done.returncode,
            "files": sorted(observe.files_in(folder) - observe.files_in(STORED)),
            "keys": observe.json_keys(done.stdout) if "--json" in line else [],
        }


def by_name(paths, observation):
    return {path.relative_to(STORED).as_posix(): observation(path) for path in sorted(paths)}


def write(name, record):
    lines = [f"{json.dumps(key)}: {json.dumps(value)}" for key, value in record.items()]
    (HERE / f"{name}.json").write_text("{\n" + ",\n".join(lines) + "\n}\n", "utf-8")


if __name__ == "__main__":
    main()
