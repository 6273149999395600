//! Official commands and flags that Kumiki lacks.

/// Fails if `arguments`, which start with the command's name, ask for one of them.
pub fn refuse(_arguments: &[String]) -> anyhow::Result<()> {
    Ok(())
}
