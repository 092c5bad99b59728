"""A run in progress: the battle, the prologue, races, replays and the pause screen."""
