//! The cloud assembly and stack selection.
