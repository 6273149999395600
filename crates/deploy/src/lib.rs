//! Planning and deploying CloudFormation stacks.
