"""Fails, and names the line, if a file's syntax is newer than that of Python 3.5."""

import ast
import sys


def newer_syntax(source: bytes) -> str:
    try:
        tree: ast.AST = ast.parse(source, feature_version=(3, 5))
    except SyntaxError as error:
        return "line {}: {}".format(error.lineno, error.msg)
    # From Python 3.12 on, `feature_version` lets f-strings pass.
    lines = [node.lineno for node in ast.walk(tree) if isinstance(node, ast.JoinedStr)]
    return "line {}: f-strings need Python 3.6".format(min(lines)) if lines else ""


with open(sys.argv[1], "rb") as file:
    sys.exit(newer_syntax(file.read()) or 0)
