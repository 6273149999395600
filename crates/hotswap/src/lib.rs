//! Updating resources in place, without CloudFormation.
