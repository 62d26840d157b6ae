"""From kits to sheets: every copy of every part in its place, and the files that hold them."""
