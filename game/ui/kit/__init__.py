"""The widgets that screens are made of. They lay out on the page: 1280 × 720, y running down."""
