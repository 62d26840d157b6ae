"""The command line: with the studio, the only code that prints or exits."""
