import ast
import hashlib
from pathlib import Path

from systems.maths import COS

ROOT = Path(__file__).parents[2]
UNPORTABLE = {
    "sin",
    "cos",
    "tan",
    "exp",
    "log",
    "pow",
    "power",
    "hypot",
    "arctan2",
    "atan2",
    "dot",
    "argpartition",
    "interp",
    "mean",
}


def test_the_simulation_uses_only_arithmetic_that_is_the_same_everywhere():
    found = []
    paths = [
        p for top in ("systems", "components", "game/bots") for p in (ROOT / top).rglob("*.py")
    ]
    for path in (*paths, ROOT / "data" / "ground_grid.py"):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute):
                unstable = node.func.attr == "argsort" and not node.keywords
                if unstable or (node.func.attr in UNPORTABLE and path.name != "maths.py"):
                    found.append(f"{path.name}:{node.lineno}")
            elif isinstance(node, ast.BinOp) and isinstance(node.op, ast.Pow | ast.MatMult):
                found += (
                    [] if isinstance(node.left, ast.Constant) else [f"{path.name}:{node.lineno}"]
                )

    assert not found


def test_the_direction_table_is_the_same_here_as_everywhere():
    assert hashlib.sha256(COS.astype("<f8").tobytes()).hexdigest()[:12] == "21824de6d5f7"
