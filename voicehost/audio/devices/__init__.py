"""A real sound card, each device held open by a child process."""
