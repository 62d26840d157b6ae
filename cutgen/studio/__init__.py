"""The studio: a thin front on the library, in the browser."""
