"""The rules of tournaments, which the routes and the host's commands share."""
