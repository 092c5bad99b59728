"""A room's fixed limits. docs/online.md says what each means."""

MAX_MESSAGE_BYTES = 2**17
MAX_FRAME_BYTES = 2 * MAX_MESSAGE_BYTES
"""Past this a message is not even read, and its sender gets only the close code 1009."""
MAX_OPTIONS_BYTES = 2**15
MESSAGES_PER_SECOND = 150
BYTES_PER_SECOND = 2**16
BURST_SECONDS = 10
"""So many seconds' allowance may arrive at once, as it does after a stall."""
MAX_UNSENT_MESSAGES = 8192
HELLO_SECONDS = 10
PING_SECONDS = 5
PONG_SECONDS = 25

CHAT_BURST = 5
CHAT_LINES_PER_SECOND = 0.5
CHAT_HISTORY = 50

EMPTY_SECONDS = 300
ROOM_SECONDS = 12 * 3600
MAX_LOG_BYTES = 16 * 2**20
