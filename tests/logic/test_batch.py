import random
from concurrent.futures import Executor, Future, ThreadPoolExecutor

import pytest

from cutgen.base.errors import LimitError
from cutgen.logic.batch import generate_batch, run
from cutgen.logic.batch.orders import BatchItem, Order
from cutgen.logic.formats import read_puzzle
from cutgen.logic.genres import find_genre
from cutgen.logic.model.grid import Grid
from cutgen.logic.model.marks import Mark
from cutgen.logic.model.puzzle import Puzzle


class Shuffled(Executor):
    """Holds tasks back until it has a few, and then finishes one of them at random."""

    def __init__(self, seed):
        self.random, self.held, self.finished = random.Random(seed), [], []

    def submit(self, work, *arguments):
        self.held.append((future := Future(), work, arguments))
        return future

    # The batch waits on this in place of its queue.
    def put(self, future):
        self.finished.append(future)

    def get(self, timeout):
        future, work, arguments = self.held.pop(self.random.randrange(len(self.held)))
        future.set_result(work(*arguments))
        return self.finished.pop()


def one_of_twelve(order, number, attempt):
    """A clue from 1 to 12, in one corner or another: the same puzzle, turned."""
    choose = random.Random(f"{number}/{attempt}").choice
    clue = Mark("clues", choose(range(4)), str(choose(range(1, 13))))
    return BatchItem.of(Puzzle(find_genre("nurikabe"), Grid(2, 2), frozenset([clue])))


@pytest.fixture
def small_world(monkeypatch):
    monkeypatch.setattr(run, "make_item", one_of_twelve)


def order(count):
    return Order("nurikabe", Grid(5, 5), count=count)


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def clues(puzzles):
    return [text for puzzle in puzzles for text in puzzle.clues.values()]


@pytest.mark.parametrize("seed", range(6))
def test_the_order_of_finishing_changes_nothing(small_world, monkeypatch, tmp_path, seed):
    alone = generate_batch(order(10), tmp_path / "alone")
    executor = Shuffled(seed)
    monkeypatch.setattr(run, "SimpleQueue", lambda: executor)
    assert generate_batch(order(10), tmp_path / "shared", executor) == alone
    assert contents(tmp_path / "shared") == contents(tmp_path / "alone")
    assert len(set(clues(alone))) == 10


def test_each_file_is_there_when_it_is_reported(small_world, tmp_path):
    seen = []
    generate_batch(
        order(4), tmp_path, None, lambda now: seen.append((now.done, contents(tmp_path)))
    )
    assert [(done, len(files)) for done, files in seen] == [(1, 1), (2, 2), (3, 3), (4, 4)]


def test_an_interrupted_batch_resumes_to_the_same_files(small_world, tmp_path):
    def interrupt(progress):
        if progress.done == 5:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        generate_batch(order(10), tmp_path / "resumed", progress=interrupt)
    reports = []
    generate_batch(order(10), tmp_path / "resumed", progress=reports.append)
    generate_batch(order(10), tmp_path / "whole")
    assert contents(tmp_path / "resumed") == contents(tmp_path / "whole")
    assert [bool(report.kept) for report in reports] == [True] * 5 + [False] * 5


@pytest.mark.parametrize("edit", ['title = "Mine"\n', "half an edit\n"])
def test_an_edited_file_is_never_overwritten(small_world, tmp_path, edit):
    generate_batch(order(2), tmp_path)
    path = min(tmp_path.iterdir())
    path.write_text(edited := edit + path.read_text())
    generate_batch(order(4), tmp_path)
    assert (path.read_text(), len(contents(tmp_path))) == (edited, 4)


def test_files_edited_during_the_run_are_never_taken_back(small_world, monkeypatch, tmp_path):
    def edit(progress):
        for path in progress.written:
            assert path not in edited
            path.write_text('title = "Mine"\n' + path.read_text())
            edited.append(path)

    edited, executor = [], Shuffled(1)
    monkeypatch.setattr(run, "SimpleQueue", lambda: executor)
    generate_batch(order(10), tmp_path, executor, edit)
    puzzles = [read_puzzle(path) for path in tmp_path.iterdir()]
    assert {puzzle.title for puzzle in puzzles} == {"Mine"}
    assert len(set(clues(puzzles))) == 10


def test_a_size_with_too_few_puzzles_ends_and_keeps_what_there_is(small_world, tmp_path):
    with pytest.raises(LimitError, match=r"only 12 of 5000 were made: .* larger size"):
        generate_batch(order(5000), tmp_path)
    assert len(contents(tmp_path)) == 12


@pytest.mark.parametrize(("slow", "asked", "made"), [({3}, 5, 4), (range(99), 1, 0)])
def test_one_slow_puzzle_is_passed_over_but_a_hopeless_order_ends_at_once(
    monkeypatch, tmp_path, slow, asked, made
):
    def sometimes_slow(order, number, attempt):
        numbers.add(number)
        if number in slow:
            raise LimitError("try 5x5")
        return one_of_twelve(order, number, attempt)

    numbers = set()
    monkeypatch.setattr(run, "make_item", sometimes_slow)
    with pytest.raises(LimitError, match="try 5x5"):
        generate_batch(order(5), tmp_path)
    assert (len(numbers), len(contents(tmp_path))) == (asked, made)


def test_real_puzzles_come_alike_from_threads_and_need_no_folder():
    wanted = Order("Trinudo", Grid(5, 4), "easy", count=3)
    with ThreadPoolExecutor(2) as threads:
        puzzles = generate_batch(wanted, executor=threads)
    assert puzzles == generate_batch(wanted)
    assert [(each.grid, each.difficulty) for each in puzzles] == [(Grid(5, 4), "easy")] * 3
