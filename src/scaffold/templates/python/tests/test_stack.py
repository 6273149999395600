import unittest

from aws_cdk import App
from aws_cdk.assertions import Template

from stacks.my_project_stack import MyProjectStack


class StackTest(unittest.TestCase):
    def test_makes_no_long_lived_access_keys(self) -> None:
        template = Template.from_stack(MyProjectStack(App(), "Test"))

        template.resource_count_is("AWS::IAM::AccessKey", 0)
