"""Visual effects that events start. They run in real time, and never affect the run."""
