"""Any pieces in any target: how many ways they fill it, and how hard that is to find."""
