"""Sketch a draft, revise it until it can be solved, and thin its clues."""

from itertools import islice

from cutgen.logic.generate.drafter import Drafter
from cutgen.logic.generate.trial import TestSolver, Trial
from cutgen.logic.model.bits import Mask
from cutgen.logic.model.deduction import Board
from cutgen.logic.model.puzzle import Draft, Puzzle
from cutgen.logic.model.symmetry import Orbit
from cutgen.logic.solve.diagnosis import loosened

_ROUGHENING_PATIENCE = 300
# Where what-ifs guide the revisions, they take over once only this share is unsolved.
_HANDOVER = 0.6
# Among so many places for the next clue, or the next given, the most telling is taken.
_CLUE_CHOICES = 3
_GIVEN_CHOICES = 40


class Reviser:
    def __init__(self, drafter: Drafter) -> None:
        difficulty, deadline = drafter.difficulty, drafter.deadline
        self._drafter, self._easy = drafter, difficulty == "easy"
        self._symmetry, self._random, self._deadline = drafter.symmetry, drafter.random, deadline
        self._solver = TestSolver(difficulty, self._drafter.persistence, deadline)
        self._failed_drafts = 0
        # A hard puzzle is rare enough as it is.
        self._drafts_without_givens = (
            0 if difficulty == "hard" else self._drafter.drafts_without_givens
        )

    def attempt(self) -> Draft | None:
        """A puzzle of exactly the grade, or None when this draft comes to nothing."""
        if (sketch := self._drafter.sketch()) is None:
            return None
        if (draft := self._make_solvable(sketch)) is None:
            self._failed_drafts += 1
            return None
        draft = Draft(self._thin(draft), draft.solution)
        if self._solver.needs_its_grade(draft):
            return draft
        return None if self._drafter.thins else self._roughen(draft)

    def _make_solvable(self, draft: Draft) -> Draft | None:
        """Revise the draft where the solver sticks, and as a last resort add givens."""
        drafter, longest = self._drafter, None
        if drafter.revises_by_what_ifs and not self._easy:
            # Direct steps are cheap to try, so they still guide the first part of the way.
            goal = draft.puzzle.variables.all.bit_count() * _HANDOVER
            draft, _ = self._climb(draft, None, goal, drafter.patience)
            longest = self._solver.longest
        while True:
            patience = drafter.patience // (4 if longest else 1)
            draft, stuck = self._climb(draft, longest, 0, patience)
            if not stuck:
                return draft
            if (helped := self._with_a_given(draft, stuck)) is None:
                return None
            draft = helped

    def _climb(
        self, draft: Draft, longest: int | None, goal: float, patience: int
    ) -> tuple[Draft, Mask]:
        """Keep each revision that leaves no more unsolved than before."""
        stuck, idle = self._solver.stuck(draft, longest), 0
        # Direct steps guide the way, but what-ifs may finish the puzzle long before they do.
        may_stop_early = not (longest or goal or self._easy)
        while stuck.bit_count() > goal and idle < patience:
            if may_stop_early and idle == 0 and self._solver.solves(draft):
                return draft, 0
            idle += 1
            if revised := self._revise(draft, self._front(draft.puzzle, stuck)):
                now_stuck = self._solver.stuck(revised, longest)
                if now_stuck.bit_count() < stuck.bit_count():
                    idle = 0
                if now_stuck.bit_count() <= stuck.bit_count():
                    draft, stuck = revised, now_stuck
        return draft, stuck

    def _front(self, puzzle: Puzzle, stuck: Mask) -> Mask:
        """The unsolved cells: more often than not, only those next to solved ones."""
        bits = self._drafter.bits
        cells = puzzle.variables.cells(stuck)
        front = cells & bits.halo(bits.all ^ cells)
        return front if front and self._random.random() < 0.6 else cells

    def _revise(self, draft: Draft, where: Mask) -> Draft | None:
        """The drafter's revision, with the givens that still fit it."""
        self._deadline.check()
        revised = self._drafter.revise(draft, where)
        if revised is None or not (givens := draft.puzzle.layer("givens")):
            return revised
        fitting = [orbit for orbit in self._givens(revised) if set(orbit) <= set(givens)]
        return Draft(revised.puzzle.with_marks(sum(fitting, ())), revised.solution)

    def _givens(self, draft: Draft) -> list[Orbit]:
        givens = draft.puzzle.genre.answer.true_givens(*draft)
        return self._symmetry.orbits(
            each for each in givens if each.place not in draft.puzzle.clues
        )

    def _with_a_given(self, draft: Draft, stuck: Mask) -> Draft | None:
        puzzle = draft.puzzle
        room = self._drafter.most_givens - len(puzzle.layer("givens"))
        if room < 1 or self._failed_drafts < self._drafts_without_givens:
            return None
        board, _ = self._solver.plain_trial(puzzle)
        unsolved = puzzle.variables.cells(stuck)
        useful = [
            orbit
            for orbit in self._drafter.shuffled(self._givens(draft))
            if len(orbit) <= room and any(unsolved >> given.place & 1 for given in orbit)
        ]
        if not useful:
            return None
        best, _ = self._most_telling(puzzle, board, useful[:_GIVEN_CHOICES])
        return Draft(puzzle.with_marks(best), draft.solution)

    def _most_telling(
        self, puzzle: Puzzle, board: Board, orbits: list[Orbit]
    ) -> tuple[Orbit, Trial]:
        trials = [(orbit, self._solver.further_trial(puzzle, board, orbit)) for orbit in orbits]
        return min(trials, key=lambda tried: tried[1].unsolved.bit_count())

    def _thin(self, draft: Draft) -> Puzzle:
        """Take away marks, givens and zeros first, while the puzzle stays within its grade."""
        puzzle = self._just_enough(draft.puzzle) if self._drafter.clues_most_cells else draft.puzzle
        orbits = self._drafter.shuffled(self._symmetry.orbits(self._drafter.spare(puzzle)))
        orbits.sort(key=lambda orbit: (orbit[0].layer != "givens", orbit[0].text != "0"))
        for orbit in orbits[: self._drafter.easy_trims if self._easy else None]:
            if self._solver.solves(Draft(fewer := loosened(puzzle, orbit), draft.solution), orbit):
                puzzle = fewer
        return puzzle

    def _just_enough(self, full: Puzzle) -> Puzzle:
        """Start from a blank grid, and add clues where the solve has got to, so that it flows."""
        bits = self._drafter.bits
        unused = self._drafter.shuffled(self._symmetry.orbits(self._drafter.spare(full)))
        puzzle = full.without(sum(unused, ()))
        board, stuck = self._solver.plain_trial(puzzle)
        while stuck and unused:
            front = self._front(puzzle, stuck)
            for area in (front, bits.halo(front), bits.all):
                nearby = (each for each in unused if any(area >> mark.place & 1 for mark in each))
                if choices := list(islice(nearby, _CLUE_CHOICES)):
                    break
            orbit, (board, stuck) = self._most_telling(puzzle, board, choices)
            unused.remove(orbit)
            puzzle = puzzle.with_marks(orbit)
        return puzzle

    def _roughen(self, draft: Draft) -> Draft | None:
        """With no clues to take away, revise the draft until no short what-if gets on."""
        solver, bits = self._solver, self._drafter.bits
        (rest, ease), idle = solver.after_direct_steps(draft), 0
        while (idle := idle + 1) < _ROUGHENING_PATIENCE:
            near_it = rest and self._random.random() < 0.8
            around = bits.halo(draft.puzzle.variables.cells(rest))
            revised = self._revise(draft, around if near_it else bits.all)
            if revised is None:
                continue
            new_rest, new_ease = solver.after_direct_steps(revised, ease)
            if new_ease > ease or not solver.solves(revised):
                continue
            idle = 0 if new_ease < ease else idle
            draft, rest, ease = revised, new_rest, new_ease
            if rest and solver.needs_its_grade(draft):
                thinned = Draft(self._thin(draft), draft.solution)
                return thinned if thinned == draft or solver.needs_its_grade(thinned) else draft
        return None
