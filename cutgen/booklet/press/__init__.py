"""A book for a print-on-demand service: the terms, the cover, and the check of both PDFs."""
