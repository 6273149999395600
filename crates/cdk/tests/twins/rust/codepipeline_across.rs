use kumiki_cdk::codepipeline::{
    Artifact, CloudFormationAction, CodeBuildAction, LambdaAction, Pipeline, S3Deploy, S3Source,
};
use kumiki_cdk::lambda::{Code, Function, Runtime};
use kumiki_cdk::{codebuild::Project, prelude::*, s3};

pub fn build(app: &App) {
    // We merge the statements about one account, and aws-cdk-lib does not.
    app.set_context("@aws-cdk/aws-iam:minimizePolicies", false);
    let stack = |id, account, region| app.add(id, Stack::new().env(Env::new(account, region)));
    let main = stack("Main", "111111111111", "us-east-1");
    let europe = stack("Europe", "111111111111", "eu-west-1");
    let partner = stack("Partner", "222222222222", "us-east-1");
    let code = Artifact::new();
    let source = S3Source::new(&main.add("Files", s3::Bucket::new()), "code.zip", &code);
    let pipeline = main.add("Pipeline", Pipeline::new().cross_account_keys(true));
    pipeline.add_stage("Source").add_action("Fetch", source);

    let release = pipeline.add_stage("Release");
    let deploy = || CloudFormationAction::deploy("shop", code.file("shop.yaml")).admin(true);
    release.add_action("Region", deploy().region("us-west-2"));
    release.add_action("Account", deploy().account("333333333333"));
    release.add_action("Both", deploy().account("444444444444").region("us-west-2"));
    for (name, stack) in [("Europe", &europe), ("Partner", &partner)] {
        let project = stack.add("Tests", Project::for_pipeline().name("tests"));
        release.add_action(format!("Test{name}"), CodeBuildAction::new(&project, &code).as_test());
        let check = Function::new(Runtime::PYTHON_3_13, "index.main", Code::inline("pass"));
        let check = stack.add("Check", check.name("check"));
        release.add_action(format!("Check{name}"), LambdaAction::new(&check));
        let site =
            stack.add("Site", s3::Bucket::new().name(format!("site-{}", name.to_lowercase())));
        release.add_action(format!("Upload{name}"), S3Deploy::new(&site, &code));
    }
}
