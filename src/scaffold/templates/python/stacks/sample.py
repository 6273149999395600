from typing import Any

from aws_cdk import Stack
from aws_cdk.aws_sns import Topic
from aws_cdk.aws_sns_subscriptions import SqsSubscription
from aws_cdk.aws_sqs import Queue
from constructs import Construct


class MyProjectStack(Stack):
    def __init__(self, scope: Construct, construct_id: str, **props: Any) -> None:
        super().__init__(scope, construct_id, **props)

        orders = Topic(self, "Orders")
        work = Queue(self, "Work", enforce_ssl=True)
        orders.add_subscription(SqsSubscription(work))
