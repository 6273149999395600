"""Runs MiniStack on a free loopback port until standard input closes.

The first line on standard output is the endpoint's URL. Tying the emulator to a pipe
means that it ends with whoever started it, even if that process is killed outright.

These gaps of MiniStack's are closed through its private names, so its version is pinned:

1. ECR's DescribeImages answers ImageNotFoundException for an unknown tag, as AWS does.
2. ECR's BatchDeleteImage by tag removes only that tag from an image that has others.
3. AWS::CloudFormation::Macro, Transform and Fn::Transform call the macro's function.
   This is a reading of the documented protocol, not evidence of what AWS does. The
   function runs while the server's event loop waits, so it must not call the emulator.
4. DescribeStacks and ListStacks give a nested stack's ParentId and RootId, and the
   first gives a stack's RoleARN.
5. Stack refactoring works, as stack_refactoring.py describes.
6. NAT gateways, their addresses and separate security group rules deploy, as plain records:
   each gets an id, and nothing checks its properties or acts on them.
7. A stack can hold an AWS::CodePipeline::Pipeline. It never runs: its resolved properties are
   kept in the SSM parameter /pipelines/<its name>, for a test to play.
8. Only ApiId replaces an HTTP API's route or integration, as CloudFormation's reference says.
"""

import asyncio
import gc
import json
import os
import re
import signal
import socket
import sys
import tempfile
import threading
import uuid
from collections.abc import Callable
from typing import Any

Json = dict[str, Any]


def end_with_standard_input() -> None:
    """Kills the process group, Lambda workers included, once standard input closes."""
    if sys.platform != "win32" and os.getpgrp() != os.getpid():
        os.setpgid(0, 0)
    # Workers must not inherit the pipe and take bytes from it.
    pipe = os.dup(0)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)

    def watch() -> None:
        while os.read(pipe, 4096):
            pass
        if sys.platform == "win32":
            os._exit(0)
        # A pending custom resource makes MiniStack outlive SIGTERM.
        os.killpg(os.getpid(), signal.SIGKILL)

    threading.Thread(target=watch, daemon=True).start()


def configure(port: int) -> None:
    """Sets what MiniStack reads when it is imported, and what its workers inherit."""
    os.environ.update(
        BIND_HOST="127.0.0.1",
        GATEWAY_PORT=str(port),
        MINISTACK_HOST="127.0.0.1",
        MINISTACK_ACCOUNT_ID="123456789012",
        SFTP_ENABLED="0",
        IOT_MTLS_ENABLED="0",
        LAMBDA_EXECUTOR="local",
        # Never touch the developer's container engine.
        DOCKER_HOST=f"unix://{tempfile.gettempdir()}/no-docker.sock",
        AWS_ENDPOINT_URL=f"http://127.0.0.1:{port}",
        AWS_EC2_METADATA_DISABLED="true",
    )


def refuse_unknown_images() -> None:
    """Without this every image looks published, and none is ever built."""
    from ministack.core.responses import error_response_json
    from ministack.services import ecr

    describe_images = ecr._describe_images

    def describe_strictly(request: Json) -> object:
        name = request.get("repositoryName", "")
        wanted = request.get("imageIds") or []
        if name in ecr._repositories and not all(ecr._find_image(name, i) for i in wanted):
            message = f"The image does not exist within the repository with name '{name}'"
            return error_response_json("ImageNotFoundException", message, 400)
        return describe_images(request)

    ecr._describe_images = describe_strictly


def delete_single_tags() -> None:
    """Without this, taking one tag off an image deletes the image."""
    from ministack.services import ecr

    delete_images = ecr._batch_delete_image

    def untag(repository: str, image_id: Json) -> bool:
        image = repository in ecr._repositories and ecr._find_image(repository, image_id)
        if not image or "imageDigest" in image_id or len(image["imageTags"]) < 2:
            return False
        image["imageTags"].remove(image_id["imageTag"])
        return True

    def delete_or_untag(request: Json) -> object:
        rest = [i for i in request["imageIds"] if not untag(request["repositoryName"], i)]
        return delete_images({**request, "imageIds": rest})

    ecr._batch_delete_image = delete_or_untag


def macro_calls(declared: Any, values: Json) -> list[tuple[str, Json]]:
    """The name and params of each macro in a name, a {Name, Parameters} or a list of those."""
    calls = []
    for entry in declared if isinstance(declared, list) else filter(None, [declared]):
        transform: Json = {"Name": entry} if isinstance(entry, str) else entry
        params = {
            key: values.get(value.get("Ref", ""), value) if isinstance(value, dict) else value
            for key, value in transform.get("Parameters", {}).items()
        }
        if not transform["Name"].startswith("AWS::"):
            calls.append((transform["Name"], params))
    return calls


def support_macros() -> None:
    """Without this a template with a macro deploys successfully, unexpanded."""
    from ministack.core.responses import AccountRegionScopedDict, get_account_id, get_region
    from ministack.services import lambda_svc
    from ministack.services.cloudformation import changesets, engine, handlers, provisioners

    functions = AccountRegionScopedDict()

    def create(_logical_id: str, properties: Json, _stack: str) -> tuple[str, Json]:
        functions[properties["Name"]] = properties["FunctionName"]
        return properties["Name"], {}

    def delete(name: str, _properties: Json) -> None:
        functions.pop(name, None)

    def call(name: str, fragment: object, params: Json, values: Json) -> Any:
        transform_id = f"{get_account_id()}::{name}"
        if name not in functions:
            raise ValueError(f"No transform named {transform_id} found.")
        record, config, _ = lambda_svc._get_func_record_for_ref(functions[name])
        event = {
            "region": get_region(),
            "accountId": get_account_id(),
            "transformId": transform_id,
            "requestId": str(uuid.uuid4()),
            "fragment": fragment,
            "params": params,
            "templateParameterValues": values,
        }
        function = lambda_svc._execution_record_for_config(record, config)
        reply = lambda_svc._execute_function_with_config_scope(function, event)["body"]
        if str(reply.get("status")).lower() != "success":
            raise ValueError(f"Transform {transform_id} failed with: {reply.get('errorMessage')}")
        return reply["fragment"]

    def expand_snippets(node: object, values: Json) -> Any:
        """Calls each Fn::Transform, innermost first."""
        if isinstance(node, list):
            return [expand_snippets(item, values) for item in node]
        if not isinstance(node, dict):
            return node
        expanded = {key: expand_snippets(value, values) for key, value in node.items()}
        calls = macro_calls(expanded.get("Fn::Transform"), values)
        if calls:
            del expanded["Fn::Transform"]
        for name, params in calls:
            expanded = call(name, expanded, params, values)
        return expanded

    def apply_transforms(template: Json, provided: object = None, previous: object = None) -> Any:
        values = engine._transform_parameters(template, provided, previous)
        template = expand_snippets(template, values)
        for name, params in macro_calls(template.get("Transform"), values):
            template = call(name, engine._without_transform(template, name), params, values)
        return engine._apply_transforms(template, provided, previous)

    macro = {"create": create, "delete": delete}
    provisioners._RESOURCE_HANDLERS["AWS::CloudFormation::Macro"] = macro
    handlers._apply_transforms = changesets._apply_transforms = apply_transforms


def keep_pipelines() -> None:
    """Without this a template with a pipeline is refused."""
    from ministack.services import ssm
    from ministack.services.cloudformation import provisioners

    def keep(name: str, properties: Json) -> tuple[str, Json]:
        value = json.dumps(properties)
        parameter = {"Name": f"/pipelines/{name}", "Value": value, "Type": "String"}
        ssm._put_parameter({**parameter, "Overwrite": True})
        return name, {}

    provisioners._RESOURCE_HANDLERS["AWS::CodePipeline::Pipeline"] = {
        "create": lambda logical_id, properties, stack: keep(f"{stack}-{logical_id}", properties),
        "update": lambda name, _old, properties, *_: keep(name, properties),
        "delete": lambda name, _: ssm._delete_parameter({"Name": f"/pipelines/{name}"}),
    }


def update_routes_in_place() -> None:
    """Without this a change set says that a function's new code may replace its routes."""
    from ministack.services.cloudformation import provisioners

    for name in ("Integration", "Route"):
        provisioners._REPLACING_PROPERTIES[f"AWS::ApiGatewayV2::{name}"] = ("ApiId",)


def name_parents() -> None:
    """Without this a nested stack passes for one that stands alone."""
    from ministack.services.cloudformation import _stacks, handlers

    Reply = tuple[int, Json, bytes]

    def with_parents(found: re.Match[bytes]) -> bytes:
        stack = _stacks.get(found[1].decode(), {})
        above = []
        while stack := _stacks.get(stack.get("_parent_stack_name", "")):
            above.append(stack["StackId"])
        ids = f"<ParentId>{above[0]}</ParentId><RootId>{above[-1]}</RootId>" if above else ""
        return found[0] + ids.encode()

    def mended(handler: Callable[[Json], Reply]) -> Callable[[Json], Reply]:
        def handle(request: Json) -> Reply:
            status, headers, body = handler(request)
            return status, headers, re.sub(rb"<StackName>(.*?)</StackName>", with_parents, body)

        return handle

    for action in ("DescribeStacks", "ListStacks"):
        handlers._ACTION_HANDLERS[action] = mended(handlers._ACTION_HANDLERS[action])


def record_networking() -> None:
    """Without this a VPC with private subnets, or a connection between groups, is refused."""
    from ministack.services.cloudformation import provisioners

    def record(prefix: str, attribute: str) -> Json:
        def create(_logical_id: str, _properties: Json, _stack: str) -> tuple[str, Json]:
            physical_id = f"{prefix}-{uuid.uuid4().hex[:17]}"
            return physical_id, {attribute: physical_id}

        return {"create": create, "delete": lambda _physical_id, _properties: None}

    for name, prefix, attribute in [
        ("EIP", "eipalloc", "AllocationId"),
        ("NatGateway", "nat", "NatGatewayId"),
        ("SecurityGroupEgress", "sgr", "Id"),
        ("SecurityGroupIngress", "sgr", "Id"),
    ]:
        provisioners._RESOURCE_HANDLERS[f"AWS::EC2::{name}"] = record(prefix, attribute)


def main() -> None:
    end_with_standard_input()
    sys.dont_write_bytecode = True
    # Listening before anything is imported leaves no race for the port, and makes early
    # requests wait in the backlog instead of failing.
    listener = socket.create_server(("127.0.0.1", 0), backlog=1024)
    port = listener.getsockname()[1]
    configure(port)
    print(f"http://127.0.0.1:{port}", flush=True)
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())

    # The imports make no garbage, and looking for it would take a fifth of their time.
    gc.disable()
    import stack_refactoring
    import stack_roles
    from hypercorn.asyncio import serve
    from hypercorn.config import Config
    from ministack.app import app

    refuse_unknown_images()
    delete_single_tags()
    support_macros()
    keep_pipelines()
    update_routes_in_place()
    name_parents()
    stack_roles.install()
    record_networking()
    stack_refactoring.install()
    gc.freeze()
    gc.enable()
    config = Config()
    config.bind = [f"fd://{listener.detach()}"]
    config.backlog = 1024
    config.keep_alive_timeout = 3600
    config.keep_alive_max_requests = sys.maxsize
    asyncio.run(serve(app, config))


if __name__ == "__main__":
    main()
