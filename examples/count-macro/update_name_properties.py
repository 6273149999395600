"""Rewrites handler/name_properties.json from AWS's resource specification.

Usage: python3 update_name_properties.py path/to/@aws-cdk/aws-service-spec/db.json.gz
"""

import gzip
import json
import sys
from pathlib import Path
from typing import Any


def name_property(resource: dict[str, Any]) -> str | None:
    """The property that names a resource of this type, if it has one."""
    kind: str = resource["cloudFormationType"].rpartition("::")[2]
    properties: list[str] = sorted(resource["properties"])
    # A GlobalTable has a TableName, and a LayerVersion has a LayerName.
    stems = [name.removesuffix("Name") for name in properties if name.endswith("Name")]
    shortened = [f"{stem}Name" for stem in stems if kind.endswith(stem) or kind.startswith(stem)]
    candidates = [f"{kind}Name", "Name", f"{kind}Identifier", *shortened]
    identifier: list[str] = resource.get("primaryIdentifier", [])
    if len(identifier) == 1 and identifier[0].endswith("Name"):
        candidates.append(identifier[0])
    return next((name for name in candidates if name in properties), None)


def main(database: Path) -> None:
    resources = json.loads(gzip.decompress(database.read_bytes()))["schema"]["resource"]["entities"]
    names = {resource["cloudFormationType"]: name_property(resource) for resource in resources}
    listed = {kind: name for kind, name in names.items() if name}
    table = Path(__file__).parent / "handler" / "name_properties.json"
    table.write_text(json.dumps(listed, indent=2, sort_keys=True) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
