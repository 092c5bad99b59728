"""A Siege between runs: the choice of map, sweeps and the armoury."""
