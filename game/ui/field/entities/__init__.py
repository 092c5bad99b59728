"""Renderers for what is in a run's view: the hero, monsters, shots, pickups and markers."""
