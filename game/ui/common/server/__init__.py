"""Following a score server's requests and uploads, and showing their state."""
