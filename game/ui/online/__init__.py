"""The screens of a score server: shared boards, friends, challenges and clubs."""
