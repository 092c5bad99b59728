"""How monsters spawn, move, attack and die."""
