"""What all pages share: measures, small pieces of type, references, order and footers."""
