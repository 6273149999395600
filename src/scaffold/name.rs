//! A project's name, in the forms that files, packages and stacks need.

use std::path::Path;

use anyhow::{Result, anyhow};

use crate::hint::Hint;

/// Leaves room within CloudFormation's 128 characters for a stack's name.
const MAX_LENGTH: usize = 100;

/// Lower-case ASCII words, the first of which starts with a letter.
pub struct Name(Vec<String>);

impl Name {
    /// The name that was given, else the folder's.
    pub fn of(given: Option<&str>, folder: &Path) -> Result<Self> {
        let folder = folder.file_name().unwrap_or_default().to_string_lossy();
        let text = given.unwrap_or(&folder);
        let words = words(text);
        let starts_with_letter = |word: &String| word.starts_with(|c: char| c.is_alphabetic());
        let problem = if !text.is_ascii() {
            "a stack's name can hold only ASCII letters and digits".to_owned()
        } else if !words.first().is_some_and(starts_with_letter) {
            "a stack's name must start with a letter".to_owned()
        } else if text.len() > MAX_LENGTH {
            format!("it is over the limit of {MAX_LENGTH} characters")
        } else {
            return Ok(Self(words));
        };
        let error = anyhow!("`{text}` cannot name the project: {problem}");
        Err(error.hint("choose another name with --project-name"))
    }

    pub fn joined(&self, separator: &str) -> String {
        self.0.join(separator)
    }

    /// The class and the stack. As in the official CLI, a letter after a digit is a capital too.
    pub fn stack(&self) -> String {
        let mut name = String::new();
        for word in &self.0 {
            let mut capital = true;
            for letter in word.chars() {
                name.push(if capital { letter.to_ascii_uppercase() } else { letter });
                capital = letter.is_ascii_digit();
            }
        }
        name + "Stack"
    }
}

/// Splits at punctuation, and at the humps of `myApp` and `HTTPServer`.
fn words(text: &str) -> Vec<String> {
    let letters: Vec<char> = text.chars().collect();
    let mut spaced = String::new();
    for (index, letter) in letters.iter().enumerate() {
        let after_capital = index > 0 && letters[index - 1].is_ascii_uppercase();
        let before_small = letters.get(index + 1).is_some_and(char::is_ascii_lowercase);
        if letter.is_ascii_uppercase() && (!after_capital || before_small) {
            spaced.push(' ');
        }
        spaced.push(if letter.is_ascii_alphanumeric() { letter.to_ascii_lowercase() } else { ' ' });
    }
    spaced.split_whitespace().map(String::from).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_spelling_gives_identifiers() {
        for (text, kebab, stack) in [
            ("hello-cdk", "hello-cdk", "HelloCdkStack"),
            ("My Shop (copy)", "my-shop-copy", "MyShopCopyStack"),
            ("HTTPServer_v2", "http-server-v2", "HttpServerV2Stack"),
            ("s3site", "s3site", "S3SiteStack"),
        ] {
            let name = Name::of(None, &Path::new("work").join(text)).unwrap();
            assert_eq!((name.joined("-").as_str(), name.stack().as_str()), (kebab, stack));
        }
    }
}
