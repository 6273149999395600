//! What differs between two CloudFormation templates, and what is risky.
