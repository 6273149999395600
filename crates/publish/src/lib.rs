//! Publishing assets to S3 and ECR, and collecting unused ones.
