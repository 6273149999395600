"""Serves `Custom::S3BucketNotifications`, also for the resources that aws-cdk-lib deployed."""

import hashlib
import json
import time

import boto3
from botocore.exceptions import ClientError
from respond import ATTEMPTS, Json, serve

LISTS = ("LambdaFunctionConfigurations", "QueueConfigurations", "TopicConfigurations")
EVENT_BRIDGE = "EventBridgeConfiguration"


def meaning(entry: Json) -> str:
    """An entry without its id, and without the case and order that S3 gives its rules."""
    rules = entry.get("Filter", {}).get("Key", {}).get("FilterRules", [])
    targets = [value for key, value in entry.items() if key.endswith("Arn")]
    filters = sorted((rule["Name"].lower(), rule["Value"]) for rule in rules if rule["Value"])
    return json.dumps([targets, sorted(entry["Events"]), filters])


def is_managed(properties: Json) -> bool:
    """Whether the stack owns all notifications of the bucket, or shares it with others."""
    return str(properties.get("Managed", True)).lower() == "true"


def merged(event: Json, current: Json, wanted: Json) -> Json:
    """The bucket's configuration, with this resource's former entries replaced by `wanted`."""
    properties = event["ResourceProperties"]
    before = event.get("OldResourceProperties", {})
    if event["RequestType"] == "Delete":
        before = properties
    if before.get("BucketName") != properties["BucketName"]:
        before = {}
    prefix = f"{event['StackId']}-"
    # S3 made up the ids of entries that were written while the stack owned them all, and an
    # Update by aws-cdk-lib's handler drops the ids of other stacks' entries.
    is_update = event["RequestType"] == "Update"
    former_prefix = "" if is_managed(before) or is_update else prefix

    # Nothing tells who turned EventBridge on, so it is never turned off.
    result: Json = {EVENT_BRIDGE: {}} if EVENT_BRIDGE in {**current, **wanted} else {}
    for name in LISTS:
        former = {meaning(e) for e in before.get("NotificationConfiguration", {}).get(name, [])}
        result[name] = [
            entry
            for entry in current.get(name, [])
            if not (entry.get("Id", "").startswith(former_prefix) and meaning(entry) in former)
        ]
        for entry in wanted.get(name, []):
            digest = hashlib.sha256(meaning(entry).encode()).hexdigest()
            result[name].append({**entry, "Id": prefix + digest[:16]})
    return result


def configure(event: Json) -> None:
    s3 = boto3.client("s3")
    properties = event["ResourceProperties"]
    bucket = properties["BucketName"]
    is_delete = event["RequestType"] == "Delete"
    wanted = {} if is_delete else properties["NotificationConfiguration"]
    skips = str(properties.get("SkipDestinationValidation")).lower() == "true"
    for attempt in range(1, ATTEMPTS + 1):
        try:
            whole = wanted
            if not is_managed(properties):
                current = s3.get_bucket_notification_configuration(Bucket=bucket)
                whole = merged(event, current, wanted)
            s3.put_bucket_notification_configuration(
                Bucket=bucket, NotificationConfiguration=whole, SkipDestinationValidation=skips
            )
            return
        except ClientError as error:
            code = error.response["Error"]["Code"]
            if code == "NoSuchBucket" and is_delete:
                return
            # S3 takes one change to a bucket's settings at a time.
            if code != "OperationAborted" or attempt == ATTEMPTS:
                raise
            time.sleep(0.1 * 3**attempt)


def handler(event: Json, _context: object) -> None:
    serve(event, configure)
