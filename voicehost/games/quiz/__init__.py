"""The quiz: one question each, for any table."""
