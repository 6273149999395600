//! Plain templates as apps, and running CloudFormation macros.
