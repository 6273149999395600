"""Counts a hit on the event's path, and answers with the total."""

import os
from typing import Any

import boto3
from wording import times  # type: ignore[import-not-found]  # From the layer.

dynamodb = boto3.client("dynamodb")


def handler(event: dict[str, Any], _context: object) -> dict[str, Any]:
    """The Lambda function's entry point."""
    path = event.get("path", "/")
    item = dynamodb.update_item(
        TableName=os.environ["TABLE"],
        Key={"path": {"S": path}},
        UpdateExpression="ADD hits :one",
        ExpressionAttributeValues={":one": {"N": "1"}},
        ReturnValues="UPDATED_NEW",
    )
    hits = int(item["Attributes"]["hits"]["N"])
    return {
        "message": f"{os.environ['GREETING']}! {path} was hit {times(hits)}.",
        "hits": hits,
        "zones": os.environ["ZONES"].split(","),
    }
