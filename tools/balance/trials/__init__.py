"""The kinds of job. Each plays through a `Run`, and gives plain figures."""
