"""Sound to timed words, with calibrated scores."""
