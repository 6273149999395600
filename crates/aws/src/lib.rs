//! AWS credentials, roles, clients and context lookups.
