"""Ornament in the manner of batik, the house that marks the Ruma, and letters of one line."""
