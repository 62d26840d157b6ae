"""The words and pages of the PDF."""
