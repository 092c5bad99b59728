"""The server's limits of size, time and rate."""

from typing import NamedTuple

from game.online.protocol import MAX_REPLAY_BYTES


class ServerLimits(NamedTuple):
    """Each can be changed with `--limit`, and docs/server.md says what each means."""

    replay_bytes: int = MAX_REPLAY_BYTES
    upload_seconds: int = 60
    play_minutes: int = 60
    verify_seconds: int = 600
    worker_megabytes: int = 1024
    queue: int = 200
    queue_per_player: int = 20
    daily_grace_hours: int = 24
    requests_per_minute: int = 1200
    players_per_hour: int = 60
    runs_per_hour: int = 120
    changes_per_minute: int = 30
    attempt_minutes: int = 120
    entrants: int = 1000
    club_tournaments: int = 2
    guides: int = 20
    figures: int = 1000
    figures_per_hour: int = 240
    friends: int = 200
    ignored: int = 200
    reports: int = 50
    reports_per_hour: int = 10
    challenges: int = 20
    attempt_hours: int = 24
    members: int = 100
    wall: int = 100
    rooms: int = 100
    rooms_per_hour: int = 30
    pack_bytes: int = 16 * 2**20
    pack_seconds: int = 120
    packs_per_player: int = 20
    pack_megabytes_per_player: int = 200
    pack_megabytes: int = 5000
    packs_per_hour: int = 60
    downloads_per_hour: int = 300
