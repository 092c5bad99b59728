"""Goals, rewards and cosmetics, which last between runs. None of it can change a run."""
