//! A diff as text, JSON or Markdown.
