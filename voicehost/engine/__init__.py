"""History, replay and overruling, for any game's rules. No I/O, no clock and no wording."""
