"""Written and spoken English: spelling, sound and numbers."""
