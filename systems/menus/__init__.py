"""Systems that stop the run at a choice."""
