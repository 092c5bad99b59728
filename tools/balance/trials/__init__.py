"""The kinds of job that studies run. Each plays a `Run`, and returns numbers."""
