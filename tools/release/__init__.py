"""`python -m tools.release` pins a release: it archives the base pack and records sample runs."""
