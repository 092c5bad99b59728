"""Describes what a report was measured on: the rules, the packs and the seeds."""

from game import RULES_VERSION, Content


def provenance(content: Content) -> dict[str, object]:
    return {"rules": RULES_VERSION, "content": content.digest, "packs": content.packs}


def describe_packs(content: Content) -> str:
    return " + ".join(("base", *content.packs)) + f" ({content.digest[:8]})"


def describe_seeds(first: int, count: int) -> str:
    return f"seeds {first}-{first + count - 1}" if count > 1 else f"seed {first}"


def pluralise(number: int, thing: str) -> str:
    return f"{number:,} {thing}" if number == 1 else f"{number:,} {thing}s"
