"""The game itself: its rules, its solver and its challenges. Nothing here draws."""
