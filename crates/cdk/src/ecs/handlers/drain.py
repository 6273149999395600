"""Holds back the termination of an instance until ECS has moved its tasks away."""

import json
import os
import time
from typing import Any

import boto3

PAUSE_SECONDS = 10


def is_busy(ecs: Any, cluster: str, instance: str) -> bool:
    """Whether a task is still there. One that was told to stop may be finishing its requests."""
    for wanted in ("RUNNING", "STOPPED"):
        pages = ecs.get_paginator("list_tasks").paginate(
            cluster=cluster, containerInstance=instance, desiredStatus=wanted
        )
        for arns in filter(None, (page["taskArns"] for page in pages)):
            tasks = ecs.describe_tasks(cluster=cluster, tasks=arns)["tasks"]
            if any(task["lastStatus"] != "STOPPED" for task in tasks):
                return True
    return False


def drain(instance_id: str) -> None:
    ecs, cluster = boto3.client("ecs"), os.environ["CLUSTER"]
    found = ecs.list_container_instances(cluster=cluster, filter=f"ec2InstanceId=={instance_id}")
    for instance in found["containerInstanceArns"]:
        ecs.update_container_instances_state(
            cluster=cluster, containerInstances=[instance], status="DRAINING"
        )
        while is_busy(ecs, cluster, instance):
            time.sleep(PAUSE_SECONDS)


def lambda_handler(event: dict[str, Any], _context: object) -> None:
    for record in event["Records"]:
        notice = json.loads(record["Sns"]["Message"])
        # A new hook sends a test, which names no instance.
        if "EC2InstanceId" not in notice:
            continue
        drain(notice["EC2InstanceId"])
        action = ("AutoScalingGroupName", "LifecycleHookName", "LifecycleActionToken")
        boto3.client("autoscaling").complete_lifecycle_action(
            LifecycleActionResult="CONTINUE", **{key: notice[key] for key in action}
        )
