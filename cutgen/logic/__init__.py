"""Logic grids: reading, proving, explaining, generating and drawing them."""
