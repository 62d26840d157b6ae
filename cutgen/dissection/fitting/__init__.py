"""Searching geometrically: pieces are fitted into the free space, exactly or nearly."""
