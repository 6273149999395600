//! Walking, fingerprinting, staging and zipping asset folders.
