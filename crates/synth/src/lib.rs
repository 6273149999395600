//! Context, running the app, and the synth cache.
