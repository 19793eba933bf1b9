"""He & She: couples guess each other's answers."""
