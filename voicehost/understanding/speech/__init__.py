"""Understanding by ear: which words are the speaker's, and when they have finished."""
