"""A stage: the lantern's light, its oil, beacons, prizes in the dark, and the horde."""
