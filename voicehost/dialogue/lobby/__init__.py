"""Setting a game up by conversation."""
