"""Logic puzzles to solve in a browser: as one page that stands alone, or in the studio."""
