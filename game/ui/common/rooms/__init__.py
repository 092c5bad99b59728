"""What the screens share about rooms: getting into one, its chat, and its messages."""
