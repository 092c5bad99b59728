"""`pack test`: plays the `[test.ID]` scenes of a pack in an `Arena`."""
