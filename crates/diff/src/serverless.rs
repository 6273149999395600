//! Applications from the Serverless Application Repository.
//!
//! Each run of the SAM transform copies such an application's template to a new key and presigns
//! its URL. The folder of that key names the application and its version, and so the content.

use std::borrow::Cow;

use serde_json::Value;

use crate::resource::type_of;
use crate::table::NESTED_STACK;
use crate::value::entries;

const REPOSITORY: &str = "https://awsserverlessrepo-changesets";

pub(crate) fn is_from_repository(url: &Value) -> bool {
    url.as_str().is_some_and(|url| url.starts_with(REPOSITORY))
}

/// A repository's URL up to the last `/` of its path, which also leaves out the credentials.
pub(crate) fn stable_url(url: &str) -> &str {
    let path = url.split('?').next().filter(|_| url.starts_with(REPOSITORY));
    path.and_then(|path| path.get(..=path.rfind('/')?)).unwrap_or(url)
}

/// The template with each such URL cut short.
pub(crate) fn with_stable_urls(mut template: Cow<'_, Value>) -> Cow<'_, Value> {
    let urls = entries(&template["Resources"]).iter().filter_map(|(logical_id, resource)| {
        let url = &resource["Properties"]["TemplateURL"];
        let applies = type_of(resource) == NESTED_STACK && is_from_repository(url);
        Some((logical_id.clone(), Value::from(stable_url(url.as_str().filter(|_| applies)?))))
    });
    for (logical_id, url) in urls.collect::<Vec<_>>() {
        template.to_mut()["Resources"][logical_id]["Properties"]["TemplateURL"] = url;
    }
    template
}
