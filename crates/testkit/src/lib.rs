//! Sandboxes, the emulator and loopback servers for tests and benchmarks.
