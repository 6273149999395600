//! The terminal's side of a hotswap.
