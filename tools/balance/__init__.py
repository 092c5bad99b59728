"""The balance lab, which measures the game with bots.

Each command runs a study (`studies/`). A study makes jobs (`trials/`), has them run (`work/`),
turns their results into figures (`measures/`), and gives a report (`report/`).
"""
