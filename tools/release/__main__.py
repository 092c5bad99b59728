from pathlib import Path

from game import RULES_VERSION
from tools.release.pin import pin

pin(Path(__file__).parents[2], RULES_VERSION)
