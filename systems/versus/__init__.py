"""One field of a versus match. Rivals reach it only through its inputs."""
