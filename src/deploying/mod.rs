//! The terminal's side of a deploy.
