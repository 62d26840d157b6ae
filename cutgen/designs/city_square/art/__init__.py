"""From bare outlines to houses with doors and windows, their frame, and pictures of them."""
