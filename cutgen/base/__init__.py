"""What every other package needs: errors, lengths, options, limits and safe file access."""
