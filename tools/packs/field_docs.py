"""Reads the docstring under each field of the schema from its source.

pydantic can gather these itself, but only as each model is defined, which slows every launch.
"""

import ast
import inspect
from functools import cache
from itertools import pairwise

from data.schema.fields import Model


@cache
def field_docs(model: type[Model]) -> dict[str, str]:
    """By attribute, inherited ones included. A frozen build has no source, and so has none."""
    if model is Model:
        return {}
    try:
        [definition] = ast.parse(inspect.getsource(model)).body
    except OSError:
        return {}
    assert isinstance(definition, ast.ClassDef)
    found = {name: text for base in model.__bases__ for name, text in field_docs(base).items()}
    for pair in pairwise(definition.body):
        match pair:
            case ast.AnnAssign(target=ast.Name(id=name)), ast.Expr(ast.Constant(str(text))):
                found[name] = inspect.cleandoc(text)
    return found
