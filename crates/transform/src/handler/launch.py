"""Calls a Lambda handler once: the event comes on stdin and the result goes to stdout.

Arguments: the handler as `module.function`, and the milliseconds that it may take.
"""

import importlib
import json
import logging
import os
import sys
import time
import uuid


class Context:
    """Lambda's context object, with stand-ins for what logging libraries read from it."""

    def __init__(self, milliseconds: int) -> None:
        self.function_name: str = os.environ["AWS_LAMBDA_FUNCTION_NAME"]
        self.function_version: str = "$LATEST"
        self.invoked_function_arn: str = self.function_name
        self.memory_limit_in_mb: str = "128"
        self.log_group_name: str = f"/aws/lambda/{self.function_name}"
        self.log_stream_name: str = "local"
        self.aws_request_id: str = str(uuid.uuid4())
        self._deadline: float = time.monotonic() + milliseconds / 1000

    def get_remaining_time_in_millis(self) -> int:
        return max(0, int((self._deadline - time.monotonic()) * 1000))


def main(entry: str, milliseconds: str) -> None:
    event = json.load(sys.stdin.buffer)
    context = Context(int(milliseconds))

    # Whatever the handler or its children print is a log, not the reply.
    reply = os.fdopen(os.dup(1), "w", encoding="utf-8")
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    # Lambda gives the root logger a handler, so functions only set its level.
    logging.basicConfig()

    sys.path[0] = os.getcwd()
    module, _, function = entry.replace("/", ".").rpartition(".")
    handler = getattr(importlib.import_module(module), function)
    with reply:
        json.dump(handler(event, context), reply)


if __name__ == "__main__":
    main(sys.argv[1], sys.argv[2])
