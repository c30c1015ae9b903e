import ast
from pathlib import Path

ROOT = Path(__file__).parents[1]
LAYERS = ["cli", "simulation", "agent", "strategies", "world"]


def test_imports_point_down_only():
    crossings = {
        (layer, (node.module or node.names[0].name).partition(".")[0])
        for layer in LAYERS
        for path in (ROOT / layer).rglob("*.py")
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.ImportFrom) and node.level == len(path.relative_to(ROOT).parts)
    }
    assert ("cli", "agent") in crossings
    assert [(upper, lower) for upper, lower in crossings if LAYERS.index(upper) > LAYERS.index(lower)] == []
