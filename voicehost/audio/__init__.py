"""Sound in and out, with no knowledge of words."""
