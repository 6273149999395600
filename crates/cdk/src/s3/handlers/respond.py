"""Answers CloudFormation for the handlers of this folder."""

import json
import time
import urllib.request
from collections.abc import Callable
from typing import Any

Json = dict[str, Any]

# The id of a resource whose Create failed, and for which a Delete has nothing to undo.
NEVER_CREATED = "AWSCDK::CustomResourceProviderFramework::CREATE_FAILED"
ATTEMPTS = 6


def send(event: Json, outcome: Json) -> None:
    ids = {key: event[key] for key in ("StackId", "RequestId", "LogicalResourceId")}
    body = json.dumps({**ids, **outcome}).encode()
    # The URL's signature covers an empty content type.
    request = urllib.request.Request(event["ResponseURL"], body, {"Content-Type": ""}, method="PUT")
    for attempt in range(1, ATTEMPTS + 1):
        try:
            urllib.request.urlopen(request, timeout=20).close()
            return
        except OSError:
            if attempt == ATTEMPTS:
                raise
            time.sleep(0.1 * 3**attempt)


def fail(event: Json, reason: str) -> None:
    print(f"{event['RequestType']} of {event['LogicalResourceId']} failed: {reason}")
    known_id = event.get("PhysicalResourceId", NEVER_CREATED)
    send(event, {"Status": "FAILED", "Reason": reason[:400], "PhysicalResourceId": known_id})


def serve(event: Json, work: Callable[[Json], Json | None]) -> None:
    """Has `work` carry out the event, and answers with the attributes that it gives."""
    # The id never changes: CloudFormation would follow a new one with a Delete.
    known_id = event.get("PhysicalResourceId", event["LogicalResourceId"])
    try:
        data = None if known_id == NEVER_CREATED else work(event)
    except Exception as error:
        fail(event, str(error) or repr(error))
    else:
        send(event, {"Status": "SUCCESS", "PhysicalResourceId": known_id, "Data": data or {}})
