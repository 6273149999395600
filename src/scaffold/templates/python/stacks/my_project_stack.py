from typing import Any

from aws_cdk import Stack
from constructs import Construct


class MyProjectStack(Stack):
    def __init__(self, scope: Construct, construct_id: str, **props: Any) -> None:
        super().__init__(scope, construct_id, **props)

        # Add resources here, with `self` as their scope.
