"""What only a party has: raising the fallen, tougher bosses, and the words of its cards."""
