"""The planner: browsing builds and cards, and pinning a plan."""
