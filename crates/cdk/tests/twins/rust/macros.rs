use kumiki_cdk::lambda::{Code, Function, Runtime};
use kumiki_cdk::{Macro, cfn, intrinsics, prelude::*};

pub fn build(app: &App) {
    let tools = app.add("Tools", Stack::new());
    let handler = Function::new(Runtime::PYTHON_3_13, "index.main", Code::inline("pass"));
    let handler = tools.add("Handler", handler);
    let count = tools.add("Count", Macro::new("Count", &handler).description("Copies resources"));

    // Unlike its twin, it need not say that it depends on `tools`.
    let site = app.add("Site", Stack::new());
    site.add_transform(count.name());
    site.add_transform("AWS::LanguageExtensions");
    let name = intrinsics::transform("Upper", json!({ "Text": "a" }));
    let bucket = site.add("Bucket", cfn::s3::Bucket::new().bucket_name(name.cast()));
    bucket.override_attribute("Names", ["a", "b"]);
}
