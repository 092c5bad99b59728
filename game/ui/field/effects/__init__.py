"""What lingers after an event, in real time."""
