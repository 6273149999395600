"""Calls the hit counter twice, and fails unless it counted both calls.

Usage: call.py OUTPUTS, the file that `deploy --outputs-file` wrote.
"""

import json
import os
import sys
from pathlib import Path
from typing import Any

import boto3


def call(client: Any, function: str) -> int:
    """Prints the function's message, and gives its count."""
    response = client.invoke(FunctionName=function, Payload=json.dumps({"path": "/demo"}))
    answer = json.load(response["Payload"])
    if "FunctionError" in response:
        sys.exit(f"{function} failed: {answer}")
    print(answer["message"])
    return int(answer["hits"])


def main() -> None:
    """Reads the function's name from the outputs, and calls it."""
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    endpoint = os.environ.get("AWS_ENDPOINT_URL")
    if not endpoint:
        sys.exit("Set AWS_ENDPOINT_URL to the emulator's address.")
    try:
        function = json.loads(Path(sys.argv[1]).read_bytes())["Site"]["FunctionName"]
    except (OSError, ValueError, KeyError) as error:
        sys.exit(f"{sys.argv[1]} does not hold the outputs of the stack Site: {error!r}")
    client = boto3.client("lambda", endpoint_url=endpoint)
    first, second = call(client, function), call(client, function)
    if second != first + 1:
        sys.exit(f"The count went from {first} to {second}.")


if __name__ == "__main__":
    main()
