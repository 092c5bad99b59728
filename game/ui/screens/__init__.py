"""The screens, one folder for each area. They reach each other only through `game.ui.routes`."""
