"""The Count macro: turns one resource into several.

A resource asks for copies with an attribute beside its `Type`:

    Names: [a, b]   one copy for each name, with that name in its name property
    Count: 3        that many copies; a name, if it has one, gets -1, -2 and -3

`NameProperty: SomeName` says which property holds the name, for a type of your own.

Run as a program, it reads the event from stdin and writes the response to stdout.
"""

import json
import re
import sys
from pathlib import Path
from typing import Any

Mapping = dict[str, Any]

# CloudFormation allows no more resources in a stack.
MOST_COPIES = 500

ATTRIBUTES = ("Names", "Count", "NameProperty")

VARIABLE = re.compile(r"\$\{([\w.]+)\}")

# The property that names each of AWS's types, such as a queue's `QueueName`.
NAME_PROPERTIES: dict[str, str] = json.loads(
    Path(__file__).with_name("name_properties.json").read_bytes()
)


class TemplateError(Exception):
    """A mistake in the template, which is reported to its author."""


def handler(event: Mapping, _context: object) -> Mapping:
    """The Lambda function's entry point."""
    response = {"requestId": event["requestId"]}
    try:
        fragment = expand(event["fragment"], event["templateParameterValues"])
    except TemplateError as error:
        return {**response, "status": "failure", "errorMessage": str(error)}
    return {**response, "status": "success", "fragment": fragment}


def expand(template: Mapping, parameters: Mapping) -> Mapping:
    """The template with each repeated resource replaced by its copies."""
    originals: Mapping = template.get("Resources", {})
    resources: Mapping = {}
    copies_of: dict[str, list[str]] = {}
    for logical_id, resource in originals.items():
        if "Names" not in resource and "Count" not in resource:
            resources[logical_id] = resource
            continue
        copies_of[logical_id] = []
        for suffix, copy in copies(logical_id, resource, parameters):
            copy_id = logical_id + suffix
            if copy_id in originals or copy_id in resources:
                raise TemplateError(
                    f"a copy of {logical_id} needs the logical id {copy_id}, "
                    "which another resource or copy has; rename one of them"
                )
            resources[copy_id] = copy
            copies_of[logical_id].append(copy_id)

    expanded = {
        **template,
        "Resources": {
            logical_id: depending_on_copies(resource, copies_of)
            for logical_id, resource in resources.items()
        },
    }
    refuse_references(expanded, copies_of)
    return expanded


def copies(logical_id: str, resource: Mapping, parameters: Mapping) -> list[tuple[str, Mapping]]:
    """Each copy of a resource, with what it adds to the logical id."""
    if "Names" in resource and "Count" in resource:
        raise TemplateError(f"{logical_id} has both Names and Count; keep one")
    base = {key: value for key, value in resource.items() if key not in ATTRIBUTES}
    properties: Mapping = base.get("Properties") or {}
    key = resource.get("NameProperty") or name_property(resource.get("Type", ""))

    def named(name: object) -> Mapping:
        if key is None:
            raise TemplateError(
                f"no property is known to name {logical_id}, an {resource['Type']}; "
                "give one as NameProperty, or use Count"
            )
        return {**base, "Properties": {**properties, key: name}}

    if "Names" in resource:
        names = read_names(logical_id, resolve(resource["Names"], parameters))
        return [(pascal_case(name), named(name)) for name in names]
    count = read_count(logical_id, resolve(resource["Count"], parameters))
    return [
        (str(number), named(numbered(properties[key], number)) if key in properties else base)
        for number in range(1, count + 1)
    ]


def name_property(kind: str) -> str | None:
    """A custom or third-party type is taken to have a `Name`."""
    return NAME_PROPERTIES.get(kind) if kind.startswith("AWS::") else "Name"


def resolve(value: object, parameters: Mapping) -> object:
    """The value of a Ref to a parameter. Anything else stays as it is."""
    if isinstance(value, dict) and isinstance(value.get("Ref"), str):
        return parameters.get(value["Ref"], value)
    return value


def read_names(logical_id: str, names: object) -> list[str]:
    if (
        not isinstance(names, list)
        or len(names) > MOST_COPIES
        or not all(isinstance(name, str) and pascal_case(name) for name in names)
    ):
        raise TemplateError(
            f"Names of {logical_id} must be a list of up to {MOST_COPIES} strings, "
            f"each with a letter or a digit, but is {json.dumps(names)}"
        )
    return names


def read_count(logical_id: str, count: object) -> int:
    digits = str(count).removesuffix(".0")
    if not re.fullmatch(r"[0-9]{1,3}", digits) or int(digits) > MOST_COPIES:
        raise TemplateError(
            f"Count of {logical_id} must be a whole number from 0 to {MOST_COPIES}, "
            f"but is {json.dumps(count)}"
        )
    return int(digits)


def pascal_case(name: str) -> str:
    """`app-logs` gives `AppLogs`. An id made from the name survives reordering the list."""
    return "".join(word[0].upper() + word[1:] for word in re.findall(r"[A-Za-z0-9]+", name))


def numbered(name: object, number: int) -> object:
    if not isinstance(name, str):
        return {"Fn::Join": ["-", [name, str(number)]]}
    # The name of a FIFO queue or topic has to keep its ending.
    stem = name.removesuffix(".fifo")
    return f"{stem}-{number}{name[len(stem) :]}"


def depending_on_copies(resource: Mapping, copies_of: dict[str, list[str]]) -> Mapping:
    """A resource that waited for an original waits for all its copies."""
    if "DependsOn" not in resource:
        return resource
    targets = resource["DependsOn"]
    targets = targets if isinstance(targets, list) else [targets]
    if not any(target in copies_of for target in targets):
        return resource
    replaced = [copy for target in targets for copy in copies_of.get(target, [target])]
    return {**resource, "DependsOn": replaced}


def refuse_references(value: object, copies_of: dict[str, list[str]]) -> None:
    """Fails on a reference to an original, since it could mean any copy."""
    if isinstance(value, dict):
        for target in referred_to(value):
            original = target.partition(".")[0]
            if original in copies_of:
                raise TemplateError(
                    f"{original} is replaced by its copies; "
                    f"refer to one of {json.dumps(copies_of[original])}"
                )
        value = list(value.values())
    if isinstance(value, list):
        for item in value:
            refuse_references(item, copies_of)


def referred_to(call: Mapping) -> list[str]:
    """What a Ref, an Fn::GetAtt or an Fn::Sub names."""
    match call:
        case {"Ref": str(name)} | {"Fn::GetAtt": str(name) | [str(name), *_]}:
            return [name]
        case {"Fn::Sub": str(text)}:
            return VARIABLE.findall(text)
        case {"Fn::Sub": [str(text), dict(own)]}:
            return [name for name in VARIABLE.findall(text) if name not in own]
    return []


if __name__ == "__main__":
    json.dump(handler(json.load(sys.stdin.buffer), None), sys.stdout)
