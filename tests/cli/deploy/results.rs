//! What scripts read from a deploy's output.

use super::project::*;

#[test]
fn the_outputs_stand_between_a_heading_and_a_blank_line() {
    let project = Project::new();
    let deployed = project.shop(queue(30)).command("deploy").env("CI", "true").run();

    let arn = project.aws.stack("Shop").unwrap()["StackId"].take();
    let block = format!("Outputs:\nShop.Timeout = 30\nStack ARN:\n{}\n\n", arn.as_str().unwrap());
    deployed.assert_success().assert_stdout_contains(&block);
}

#[test]
fn a_new_stack_that_is_only_prepared_has_its_arn_on_stdout() {
    let project = Project::new();
    let prepared = project.shop(queue(30)).run("deploy --no-execute").assert_success();

    let arn = project.aws.stack("Shop").unwrap()["StackId"].take();
    prepared.assert_stdout(&format!("{}\n", arn.as_str().unwrap()));
    project.assert_nothing_was_started();
}
