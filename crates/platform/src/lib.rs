//! Files, processes and everything that differs between operating systems.
