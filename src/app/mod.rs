//! Running the app and choosing its stacks.
