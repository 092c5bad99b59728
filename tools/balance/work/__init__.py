"""Runs jobs on this machine or on a cluster, and caches their results."""
