"""A stack keeps the RoleARN that it was last given, and DescribeStacks tells it."""

import re
from collections.abc import Callable
from typing import Any
from xml.sax.saxutils import escape

Json = dict[str, Any]
Reply = tuple[int, Json, bytes]
Handler = Callable[[Json], Reply]


def install() -> None:
    from ministack.services.cloudformation import _stacks, handlers
    from ministack.services.cloudformation.helpers import _p

    # By the change set's ARN, and by its name.
    proposed: dict[str, tuple[str, str]] = {}

    def assign(stack_name: str, role: str) -> None:
        stack = _stacks.get(stack_name.split("/")[1] if "/" in stack_name else stack_name)
        if stack and role:
            stack["_role"] = role

    def submitted(request: Json, body: bytes) -> bytes:
        assign(_p(request, "StackName"), _p(request, "RoleARN"))
        return body

    def prepared(request: Json, body: bytes) -> bytes:
        for name in [_p(request, "ChangeSetName"), *re.findall("<Id>(.*?)</Id>", body.decode())]:
            proposed[name] = (_p(request, "StackName"), _p(request, "RoleARN"))
        return body

    def executed(request: Json, body: bytes) -> bytes:
        assign(*proposed.get(_p(request, "ChangeSetName"), ("", "")))
        return body

    def described(_request: Json, body: bytes) -> bytes:
        def with_role(found: re.Match[bytes]) -> bytes:
            role = _stacks.get(found[1].decode(), {}).get("_role")
            return found[0] + (f"<RoleARN>{escape(role)}</RoleARN>".encode() if role else b"")

        return re.sub(rb"<StackName>(.*?)</StackName>", with_role, body)

    def followed(handler: Handler, after: Callable[[Json, bytes], bytes]) -> Handler:
        def handle(request: Json) -> Reply:
            status, headers, body = handler(request)
            return status, headers, after(request, body) if status == 200 else body

        return handle

    for action, after in (
        ("CreateStack", submitted),
        ("UpdateStack", submitted),
        ("CreateChangeSet", prepared),
        ("ExecuteChangeSet", executed),
        ("DescribeStacks", described),
    ):
        handlers._ACTION_HANDLERS[action] = followed(handlers._ACTION_HANDLERS[action], after)
