"""The choices that a party's players make side by side, each in a column of their own."""
