"""Everything that the seeded test edits reaches the assembly."""

import json
import os
import sys

import aws_cdk as cdk
from aws_cdk.aws_s3_assets import Asset
from aws_cdk.aws_sqs import CfnQueue

from settings import delay

# As under conda, the packages are in a place that no variable names.
sys.path.append(os.path.expanduser("~/packages"))

app = cdk.App()
stack = cdk.Stack(app, "App")
CfnQueue(stack, "Queue", delay_seconds=delay)
Asset(stack, "Beside", path="../asset")
seen = [os.environ.get(name) for name in ("FLAVOUR", "NODE_OPTIONS", "PYTHONPATH")]
with open("../shared/value.json") as file:
    seen += [app.node.try_get_context("n"), __import__("dependency").value, json.load(file)]
cdk.CfnOutput(stack, "Seen", value=json.dumps(seen))
app.synth()
