//! CloudFormation templates as JSON and YAML, and their transforms.
