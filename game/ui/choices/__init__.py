"""The screens at which a run waits for an answer."""
