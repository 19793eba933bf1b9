"""His and Hers: team trivia with steals and nominations."""
