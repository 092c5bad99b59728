"""The Hold: the player's quests, collection, boards and history."""
