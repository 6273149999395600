"""CloudFormation's stack refactoring for MiniStack, which lacks it.

It has to move resources inside the emulator's own state, so it is here and not in the relay,
which still checks these calls against botocore's model and the caller's role. The rules are a
reading of AWS's user guide, not evidence of what AWS does: a refactor spans at most five stacks,
creates, deletes and changes no resource, adds or changes no parameter, condition or mapping,
leaves no stack empty, breaks no import, and takes neither some types nor a stack with a policy.

Each refactor shows one state in progress before it ends, and its actions come one to a page.
"""

import copy
import json
import uuid
from dataclasses import dataclass, field
from typing import Any
from xml.sax.saxutils import escape

from ministack.core.responses import get_account_id, get_region, now_iso
from ministack.services import cloudformation
from ministack.services.cloudformation import engine, handlers, helpers, provisioners, stacks

Json = dict[str, Any]
Place = tuple[str, str]

MAX_STACKS = 5
UNSUPPORTED = ("Custom::", "AWS::DynamoDB::GlobalTable", "AWS::CloudFormation::", "AWS::Route53::R")


class Refused(Exception):
    """The reason for CREATE_FAILED."""


@dataclass
class Refactor:
    moves: dict[Place, Place]
    # The stacks as they are after the execution, and the exports of all stacks.
    after: dict[str, Json] = field(default_factory=dict)
    exports: Json = field(default_factory=dict)
    # The template of each stack when the refactor was made; None for a new stack.
    before: dict[str, str | None] = field(default_factory=dict)
    # What DescribeStackRefactor says, in turn. The last one stays.
    states: list[Json] = field(default_factory=list)


refactors: dict[str, Refactor] = {}
# Where each moved resource was created.
origins: dict[Place, Place] = {}


def members(request: Json, name: str) -> list[Json]:
    """The parameters of each member of a list, as a request of its own."""
    found: dict[int, Json] = {}
    for key, value in request.items():
        if key.startswith(f"{name}.member."):
            _, _, number, rest = key.split(".", 3)
            found.setdefault(int(number), {})[rest] = value
    return [found[number] for number in sorted(found)]


def live(name: str) -> Json | None:
    stack: Json | None = cloudformation._stacks.get(name)
    return stack if stack and stack["StackStatus"] != "DELETE_COMPLETE" else None


def new_stack(name: str, template: Json) -> Json:
    arn = f"arn:aws:cloudformation:{get_region()}:{get_account_id()}:stack/{name}/{uuid.uuid4()}"
    return {
        "StackName": name,
        "StackId": arn,
        "StackStatus": "CREATE_COMPLETE",
        "CreationTime": now_iso(),
        "Parameters": [],
        "Tags": [],
        "_region": get_region(),
        "_resources": {},
        "_template": {**template, "Resources": {}},
        "_resolved_params": {},
        "_conditions": engine._evaluate_conditions(template, {}),
    }


def scope(stack: Json) -> tuple[Any, ...]:
    """What MiniStack needs beside the resources to evaluate an expression in a stack."""
    mappings = stack["_template"].get("Mappings", {})
    known = (stack["_resolved_params"], stack.get("_conditions", {}), mappings)
    return (*known, stack["StackName"], stack["StackId"])


def configuration(stack: Json, logical_id: str) -> Json:
    """All of a resource that a refactor may not change, evaluated."""
    definition = copy.deepcopy(stack["_template"]["Resources"][logical_id])
    for name in ("DependsOn", "Metadata"):
        definition.pop(name, None)
    evaluated: Json = engine._resolve_refs(definition, stack["_resources"], *scope(stack))
    return evaluated


def read_stacks(refactor: Refactor, request: Json) -> dict[str, Json]:
    """Notes each stack with its new template, and gives them as they are now."""
    definitions, now = members(request, "StackDefinitions"), {}
    if len(definitions) > MAX_STACKS:
        raise Refused(f"A refactor can span at most {MAX_STACKS} stacks")
    for definition in definitions:
        name = helpers._p(definition, "StackName")
        body, error = helpers._resolve_template(definition)
        if error or not body:
            raise Refused(f"The template of {name} is unusable")
        template, stack = json.loads(body), live(name)
        refactor.before[name] = stack["_template_body"] if stack else None
        if not stack and helpers._p(request, "EnableStackCreation") != "true":
            raise Refused(f"Stack {name} does not exist")
        now[name] = stack = stack or new_stack(name, template)
        if stack.get("_stack_policy"):
            raise Refused(f"Stack {name} has a stack policy")
        if not template.get("Resources"):
            raise Refused(f"Stack {name} would be empty")
        for section in ("Parameters", "Conditions", "Mappings"):
            if template.get(section) != stack["_template"].get(section):
                raise Refused(f"The {section} of {name} would change")
        fresh = {"_template": template, "_template_body": body, "_resources": {}}
        refactor.after[name] = {**stack, **fresh}
    return now


def place_resources(refactor: Refactor, now: dict[str, Json]) -> dict[Place, Json]:
    """Puts each resource in its new stack, and gives the configuration that it must have there."""
    expected = {}
    for name, stack in now.items():
        for logical_id, definition in stack["_template"]["Resources"].items():
            source = (name, logical_id)
            home, new_id = refactor.moves.get(source, source)
            if source in refactor.moves and definition["Type"].startswith(UNSUPPORTED):
                raise Refused(f"Stack Refactor does not support {definition['Type']}.")
            if home not in now or (home, new_id) in expected:
                raise Refused(f"{logical_id} has no destination of its own")
            expected[home, new_id] = configuration(stack, logical_id)
            if record := stack["_resources"].get(logical_id):
                refactor.after[home]["_resources"][new_id] = {**record, "LogicalResourceId": new_id}
    templates = {name: stack["_template"] for name, stack in refactor.after.items()}
    declared = {(name, it) for name, template in templates.items() for it in template["Resources"]}
    if declared != set(expected):
        raise Refused(f"Resources would be created or deleted: {declared ^ set(expected)}")
    return expected


def set_exports(exports: Json) -> None:
    for name in list(cloudformation._exports.keys()):
        cloudformation._exports.pop(name)
    cloudformation._exports.update(exports)


def check_values(refactor: Refactor, expected: dict[Place, Json]) -> None:
    """Evaluates the new templates among the exports that they would leave."""
    old = dict(cloudformation._exports.items())
    replaced = {stack["StackId"] for stack in refactor.after.values()}
    refactor.exports = {name: it for name, it in old.items() if it["StackId"] not in replaced}
    try:
        # An output may import from a stack that comes later, so each round may settle one more.
        waiting = list(refactor.after.values())
        for _ in range(MAX_STACKS):
            for stack in list(waiting):
                set_exports(refactor.exports)
                parameters, conditions, *rest = scope(stack)
                outputs = stack["_template"].get("Outputs", {})
                try:
                    stack["Outputs"], exports = stacks._resolve_stack_outputs(
                        outputs, conditions, stack["_resources"], parameters, *rest
                    )
                except ValueError:
                    continue
                refactor.exports.update(exports)
                waiting.remove(stack)
        if waiting:
            raise Refused(f"The outputs of {waiting[0]['StackName']} cannot be resolved")
        set_exports(refactor.exports)
        for (name, logical_id), before in expected.items():
            if configuration(refactor.after[name], logical_id) != before:
                raise Refused(f"Resource {logical_id} of {name} would be changed")
        for name, stack in cloudformation._stacks.items():
            if live(name) and name not in refactor.after:
                for export in handlers._imported_export_names(stack, name):
                    if refactor.exports.get(export, {}).get("Value") != old[export]["Value"]:
                        raise Refused(f"Export {export} is in use by {name}")
    finally:
        set_exports(old)


def reply(action: str, result: str) -> object:
    return helpers._xml(200, f"{action}Response", f"<{action}Result>{result}</{action}Result>")


def tags(values: Json) -> str:
    return "".join(f"<{name}>{escape(value)}</{name}>" for name, value in values.items())


def create(request: Json) -> object:
    def place(mapping: Json, end: str) -> Place:
        return mapping[f"{end}.StackName"][0], mapping[f"{end}.LogicalResourceId"][0]

    mappings = members(request, "ResourceMappings")
    refactor = Refactor({place(it, "Source"): place(it, "Destination") for it in mappings})
    end = {"Status": "CREATE_COMPLETE", "ExecutionStatus": "AVAILABLE"}
    try:
        check_values(refactor, place_resources(refactor, read_stacks(refactor, request)))
    except (Refused, ValueError) as reason:
        end = {"Status": "CREATE_FAILED", "ExecutionStatus": "UNAVAILABLE"}
        end["StatusReason"] = str(reason)
    refactor.states = [{"Status": "CREATE_IN_PROGRESS", "ExecutionStatus": "UNAVAILABLE"}, end]
    refactor_id = str(uuid.uuid4())
    refactors[refactor_id] = refactor
    return reply("CreateStackRefactor", tags({"StackRefactorId": refactor_id}))


def describe(refactor: Refactor, _request: Json) -> object:
    state = refactor.states.pop(0) if len(refactor.states) > 1 else refactor.states[0]
    return reply("DescribeStackRefactor", tags(state))


def list_actions(refactor: Refactor, request: Json) -> object:
    def location(end: str, place: Place) -> str:
        return f"<{end}>{tags({'StackName': place[0], 'LogicalResourceId': place[1]})}</{end}>"

    created = [name for name, body in refactor.before.items() if body is None]
    actions = [tags({"Action": "CREATE", "Entity": "STACK"}) for _ in created]
    for source, destination in refactor.moves.items():
        ends = location("Source", source) + location("Destination", destination)
        kind = tags({"Action": "MOVE", "Entity": "RESOURCE", "Detection": "MANUAL"})
        actions.append(f"{kind}<ResourceMapping>{ends}</ResourceMapping>")
    page, token, error = helpers._page(actions, request, "ListStackRefactorActions", 1)
    listed = "".join(f"<member>{action}</member>" for action in page)
    result = f"<StackRefactorActions>{listed}</StackRefactorActions>{token}"
    return error or reply("ListStackRefactorActions", result)


def execute(refactor: Refactor, _request: Json) -> object:
    now = {name: (live(name) or {}).get("_template_body") for name in refactor.before}
    if refactor.states[0]["ExecutionStatus"] != "AVAILABLE" or now != refactor.before:
        return helpers._error("ValidationError", "The stack refactor is not available")
    for name, stack in refactor.after.items():
        status = "UPDATE_COMPLETE" if live(name) else "CREATE_COMPLETE"
        cloudformation._stacks[name] = {
            **stack,
            "StackStatus": status,
            "LastUpdatedTime": now_iso(),
        }
        if not cloudformation._stack_events.get(stack["StackId"]):
            cloudformation._stack_events[stack["StackId"]] = []
    origins.update({to: origins.get(source, source) for source, to in refactor.moves.items()})
    set_exports(refactor.exports)
    ends = ("EXECUTE_IN_PROGRESS", "EXECUTE_COMPLETE")
    refactor.states = [{"Status": "CREATE_COMPLETE", "ExecutionStatus": it} for it in ends]
    return reply("ExecuteStackRefactor", "")


def of_existing(request: Json) -> object:
    refactor = refactors.get(helpers._p(request, "StackRefactorId"))
    if refactor is None:
        return helpers._error("StackRefactorNotFoundException", "No such stack refactor", 404)
    return ACTIONS[helpers._p(request, "Action")](refactor, request)


ACTIONS = {
    "DescribeStackRefactor": describe,
    "ListStackRefactorActions": list_actions,
    "ExecuteStackRefactor": execute,
}


def install() -> None:
    physical_name = provisioners._physical_name

    def name_as_created(stack_name: str, logical_id: str, **options: object) -> object:
        """MiniStack derives names anew in each update, and replaces what then has another."""
        place = (stack_name, logical_id)
        return physical_name(*origins.get(place, place), **options)

    provisioners._physical_name = name_as_created
    handlers._ACTION_HANDLERS.update(dict.fromkeys(ACTIONS, of_existing))
    handlers._ACTION_HANDLERS["CreateStackRefactor"] = create
