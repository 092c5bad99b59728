"""Explains a mistake of TOML's syntax to someone who has not met TOML before."""

import re
import unicodedata

import tomli

_ADVICE_BY_PLACE = (
    (r"\^```", "Take out the lines of ``` around the text"),
    (r"\^[“”‘’]", 'Use straight quotes: "'),
    (r"\^//", "A comment starts with #"),
    (r"\^:", "Write = between a key and its value"),
    (r"\d\^%", "Write a share as a number: 20% is 0.2"),
    (r"\d\^,\d|= *\d+,\d+ *\^", "Write a number with a point, and no comma: 1500.5"),
    (r"\d\^[a-z]", "Write the number alone, with no unit"),
    (r"\^\.\d", "Put a 0 before the point"),
    (r"\^(?i:true|false|yes|no)\b", "Write true or false, in small letters"),
    (r'"[^"]*\\[^"]*\^', "Write / in a path, and \\\\ for a backslash"),
)
"""A pattern for the line, in which ^ is put where the parser stopped, and how to mend it."""
_ADVICE_BY_MESSAGE = (
    ("Unclosed array", "A comma or a ] is missing before this"),
    ("Unclosed inline table", "A comma or a } is missing before this"),
    ("Cannot declare", "This file has that heading already. Join the two"),
    ("Cannot overwrite", "This key is given twice. Keep one"),
    ("Illegal character '\\n'", "The closing quote is missing"),
)
_LOOKED_AT = 200
"""The characters on each side of the mistake that the patterns see."""


def explain_toml_error(error: tomli.TOMLDecodeError) -> str:
    before = error.doc[: error.pos].rpartition("\n")[2][-_LOOKED_AT:]
    after = error.doc[error.pos :].partition("\n")[0][:_LOOKED_AT]
    where = f"at {_name_of(after[:1])} in column {error.colno}"
    advice = _advice(error.msg, before, after)
    return f"is not valid TOML: {error.msg}, {where}" + f". {advice}" * bool(advice)


def _advice(message: str, before: str, after: str) -> str:
    for pattern, advice in _ADVICE_BY_PLACE:
        if re.search(pattern, f"{before.replace('^', '')}^{after.replace('^', '')}"):
            return advice
    if message == "Invalid value" and (word := re.match(r"[^\W\d][^,\]}#]*", after)):
        return f'Put text in quotes: "{word[0].strip()[:40]}"'
    return next((advice for start, advice in _ADVICE_BY_MESSAGE if message.startswith(start)), "")


def _name_of(character: str) -> str:
    """Naming the character shows up curly quotes, and spaces that only look like spaces."""
    if not character:
        return "the line's end"
    if "!" <= character <= "~":
        return f"'{character}'"
    return f"the {unicodedata.name(character, 'control character').lower()}"
