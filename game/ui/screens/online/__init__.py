"""A score server's screens: boards, friends, challenges and clubs."""
