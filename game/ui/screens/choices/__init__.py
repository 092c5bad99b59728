"""The screens at which a run waits for an answer: drafts, the shop, offers and revives."""
