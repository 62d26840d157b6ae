"""The board, the pieces and the proof, in whole cells."""
