"""Each kind of file, read into sheets. `kinds.py` decides which kind a file is."""
