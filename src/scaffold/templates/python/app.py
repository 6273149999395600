from aws_cdk import App

from stacks.my_project_stack import MyProjectStack

app = App()

# With no `env`, the stack goes to the account and region of whoever deploys it.
# Lookups need one, such as env=Environment(account="111122223333", region="eu-west-1").
MyProjectStack(app, "MyProjectStack")

app.synth()
