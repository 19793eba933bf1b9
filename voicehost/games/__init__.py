"""A folder for each game. Only the registry is imported from outside."""
