"""The profile's side of a Siege: gear, maps, sweeps, and what a Siege adds to a run."""
