"""What a Siege leaves between runs: gear, the maps held, and sweeps."""
