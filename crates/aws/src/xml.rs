//! The XML answers of query and REST services.

use crate::AwsError;

/// An element, without namespaces or attributes, which AWS does not use for data.
#[derive(Clone, Debug, Default)]
pub struct Xml {
    name: String,
    text: String,
    children: Vec<Xml>,
}

/// Far deeper than any answer of AWS, and shallow enough for the stack.
const MAX_DEPTH: usize = 64;

impl Xml {
    pub(crate) fn parse(bytes: &[u8]) -> Result<Self, AwsError> {
        let text = std::str::from_utf8(bytes).map_err(AwsError::malformed)?;
        let document = roxmltree::Document::parse(text.trim()).map_err(AwsError::malformed)?;
        Self::from_node(document.root_element(), 0)
    }

    fn from_node(node: roxmltree::Node<'_, '_>, depth: usize) -> Result<Self, AwsError> {
        if depth > MAX_DEPTH {
            return Err(AwsError::malformed("it is nested too deeply"));
        }
        let elements = node.children().filter(roxmltree::Node::is_element);
        let children = elements.map(|child| Self::from_node(child, depth + 1));
        Ok(Self {
            name: node.tag_name().name().to_owned(),
            text: node.text().unwrap_or_default().to_owned(),
            children: children.collect::<Result<_, _>>()?,
        })
    }

    /// The first element at a path of names, such as `Role/Arn`.
    pub fn find(&self, path: &str) -> Option<&Self> {
        path.split('/')
            .try_fold(self, |parent, name| parent.children.iter().find(|child| child.name == name))
    }

    /// This element's own text.
    pub fn content(&self) -> &str {
        &self.text
    }

    /// The text at a path.
    pub fn text(&self, path: &str) -> Option<&str> {
        self.find(path).map(Self::content)
    }

    /// The members of the list at a path, whatever the service calls them.
    pub fn list(&self, path: &str) -> &[Self] {
        self.find(path).map_or(&[], |list| &list.children)
    }
}
