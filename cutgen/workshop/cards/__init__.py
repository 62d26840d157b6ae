"""The player's paper, apart from the maker's."""
