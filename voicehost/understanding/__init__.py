"""What a player meant: an answer, a request or talk."""
