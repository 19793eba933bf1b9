"""Sound to timed words, and the chance that it was any other words."""
