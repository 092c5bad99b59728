"""What is seen, heard and read. None of it can change a run."""
