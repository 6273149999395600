//! The terminal's side of publishing assets.
