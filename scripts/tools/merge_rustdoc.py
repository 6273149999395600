"""Prints the rustdoc JSON of the first crate with the other crates' items made its own.

Usage: merge_rustdoc.py FIRST.json OTHER.json...
"""

import json
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

# The keys under which rustdoc writes an item's id, or a list of ids.
ID_KEYS = {"id", "items", "impls", "implementations", "fields", "variants", "tuple"}


def renumber(value: Any, new_id: Callable[[int], int], holds_ids: bool = False) -> Any:
    if isinstance(value, dict):
        return {
            key: {} if key == "links" else renumber(part, new_id, key in ID_KEYS)
            for key, part in value.items()
        }
    if isinstance(value, list):
        return [renumber(part, new_id, holds_ids) for part in value]
    return new_id(value) if holds_ids and isinstance(value, int) else value


def merge(crates: list[dict[str, Any]]) -> dict[str, Any]:
    # An item that has a path is known by it in every crate. Any other is known in one alone.
    ids: dict[object, int] = {}
    index: dict[int, Any] = {}
    paths: dict[int, Any] = {}
    for number, crate in enumerate(crates):

        def new_id(old: int, number: int = number) -> int:
            known = crates[number]["paths"].get(str(old))
            key = (known["kind"], *known["path"]) if known else (number, old)
            return ids.setdefault(key, len(ids))

        for table, merged in ((crate["index"], index), (crate["paths"], paths)):
            for old, entry in table.items():
                if entry["crate_id"] == 0 or new_id(int(old)) not in merged:
                    merged[new_id(int(old))] = renumber(entry, new_id)
        crate["root"] = new_id(crate["root"])
    return {**crates[0], "index": index, "paths": paths}


if __name__ == "__main__":
    print(json.dumps(merge([json.loads(Path(name).read_bytes()) for name in sys.argv[1:]])))
