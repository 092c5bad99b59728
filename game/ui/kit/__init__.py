"""The widgets that every screen is made of, laid out at 1280 × 720 with y running down."""
