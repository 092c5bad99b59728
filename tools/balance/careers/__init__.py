"""A career: a model player's runs, one after another, paid into a scratch profile."""
