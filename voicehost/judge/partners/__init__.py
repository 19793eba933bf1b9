"""Judging a guess against a partner's answer."""
