"""Small screens that open over any other: notices, questions, prompts, ads and share cards."""
