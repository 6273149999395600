//! The bootstrap stack that deployments rely on.
