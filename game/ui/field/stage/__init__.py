"""What only a stage has: its light, the lantern, beacons, flasks and omens."""
