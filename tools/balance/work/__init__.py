"""Getting jobs done: on this machine or a cluster, and never twice."""
