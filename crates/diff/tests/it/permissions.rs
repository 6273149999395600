mod edits;
mod evaluator;
mod generated;

use kumiki_diff::{Grant, Level, Sign, StackDiff};

use crate::{between, edited, given, state, stops};

const POLICY: &str = "
Parameters:
  Stage: { Type: String }
Conditions:
  IsProd: !Equals [!Ref Stage, prod]
Resources:
  Role: { Type: AWS::IAM::Role, Properties: { PermissionsBoundary: fence, Path: / } }
  Policy:
    Type: AWS::IAM::Policy
    Properties:
      Roles: [!Ref Role]
      PolicyDocument:
        Statement:
          - { Effect: Allow, Action: [sqs:Send, sqs:Get], Resource: '*' }
          - { Effect: Deny, Action: iam:Pass, Resource: '*' }
          #more
";

fn adding(statement: &str) -> StackDiff {
    edited(POLICY, "#more", &format!("- {statement}"))
}

fn broadens(diff: &StackDiff) -> bool {
    stops(diff, Level::Broadening)
}

#[test]
fn allowing_more_or_denying_less_broadens() {
    assert!(broadens(&adding("{ Effect: Allow, Action: 's3:*', Resource: '*' }")));
    assert!(broadens(&adding("{ Effect: Allow, NotAction: 'iam:*', Resource: '*' }")));
    assert!(broadens(&edited(POLICY, "- { Effect: Deny", "#")));
    assert!(broadens(&edited(POLICY, "[!Ref Role]", "[!Ref Role, other]")));
    assert!(broadens(&edited(POLICY, "PermissionsBoundary: fence,", "")));
    assert!(broadens(&edited(POLICY, "Path: /", "Path: /, ManagedPolicyArns: [admin]")));

    for narrower in [
        adding("{ Effect: Deny, Action: 's3:*', Resource: '*' }"),
        edited(POLICY, "- { Effect: Allow", "#"),
    ] {
        assert!(narrower.permissions.len() == 1 && !broadens(&narrower));
    }
    assert!(edited(POLICY, "[sqs:Send, sqs:Get]", "[sqs:Get, sqs:Send]").permissions.is_empty());
}

const BRANCHED: &str =
    "!If [IsProd, { Effect: Allow, Action: 's3:*', Resource: '*' }, !Ref AWS::NoValue]";

#[test]
fn both_branches_of_a_condition_are_read() {
    let diff =
        adding("!If [IsProd, { Effect: Allow, Action: a:a }, { Effect: Allow, Action: b:b }]");
    let whens: Vec<_> = diff.permissions.iter().map(|it| it.when.as_deref().unwrap()).collect();
    assert_eq!(whens, ["IsProd", "not IsProd"]);
    assert!(broadens(&adding(BRANCHED)));
}

#[test]
fn a_parameter_that_turns_a_statement_on_broadens() {
    let template = POLICY.replace("#more", &format!("- {BRANCHED}"));
    let on = given(&template, "Stage", "test", "prod");
    assert!(on.permissions.len() == 1 && broadens(&on));
    let off = given(&template, "Stage", "prod", "test");
    assert!(off.permissions[0].sign == Sign::Removed && !broadens(&off));
    assert!(broadens(&edited(&template, "Stage, prod]", "Stage, live]")), "unknown, and changed");
}

#[test]
fn a_parameter_inside_a_statement_broadens_known_or_not() {
    let template = POLICY.replace("sqs:Get", "!Ref Stage");
    assert!(broadens(&given(&template, "Stage", "s3:Get", "s3:*")));
    let secret = template.replace("Type: String", "Type: String, NoEcho: true");
    assert!(broadens(&given(&secret, "Stage", "****", "s3:*")));
}

#[test]
fn what_cannot_be_read_broadens() {
    let diff = adding("{ Fn::Transform: { Name: More } }");
    assert!(matches!(diff.permissions[0].grant, Grant::Unreadable { .. }) && broadens(&diff));
}

#[test]
fn a_policy_in_a_string_is_read() {
    let template = r#"
Resources:
  Logs:
    Type: AWS::Logs::ResourcePolicy
    Properties:
      PolicyDocument: !Join ["", ['{"Statement":[{"Effect":"Allow","Action":"a:a","Principal":{"AWS":"', !Ref AWS::AccountId, '"}}]}']]
"#;
    let diff = edited(template, "a:a", "b:b");
    let Grant::Statement { actions, principals, .. } = &diff.permissions[0].grant else { panic!() };
    assert_eq!((actions[0].as_str(), principals[0].as_str()), ("b:b", "AWS:${AWS::AccountId}"));
}

#[test]
fn network_rules_and_lambda_permissions_are_read() {
    let template = "
Resources:
  Group:
    Type: AWS::EC2::SecurityGroup
    Properties:
      SecurityGroupIngress:
        - { IpProtocol: tcp, FromPort: 22, ToPort: 22, CidrIp: 10.0.0.0/8, Description: office }
  Invoke:
    Type: AWS::Lambda::Permission
    Properties: { Action: lambda:Invoke, FunctionName: f, Principal: '*', SourceAccount: '1' }
";
    let diff = edited(template, "10.0.0.0/8", "0.0.0.0/0");
    let Grant::Rule { protocol, peer, .. } = &diff.permissions[0].grant else { panic!() };
    assert_eq!((protocol.as_str(), peer.as_str(), broadens(&diff)), ("tcp 22", "0.0.0.0/0", true));
    assert!(!broadens(&edited(template, "office", "home")));
    assert!(broadens(&edited(template, ", SourceAccount: '1'", "")));
}

#[test]
fn a_computed_value_that_changes_broadens_but_a_replacement_does_not() {
    let template = |reader: &str| {
        format!(
            "Resources:
  Setting: {{ Type: AWS::SSM::Parameter, Properties: {{ Value: old }} }}
  Finder: {{ Type: Custom::Finder, Properties: {{ Query: old }} }}
  Queue: {{ Type: AWS::SQS::Queue, Properties: {{ QueueName: old }} }}
  Policy:
    Type: AWS::IAM::Policy
    Properties: {{ PolicyDocument: {{ Statement: {{ Effect: Allow, Resource: {reader} }} }} }}"
        )
    };
    for (reader, expected) in [
        ("!GetAtt Setting.Value", true),
        ("!GetAtt Finder.Arn", true),
        ("!Ref Finder", true),
        ("!GetAtt Queue.Arn", false),
        ("!Ref Setting", false),
    ] {
        assert_eq!(broadens(&edited(&template(reader), "old", "new")), expected, "{reader}");
    }
}

#[test]
fn detaching_a_policy_that_denies_broadens() {
    let template = "Resources:
  Role: { Type: AWS::IAM::Role, Properties: { ManagedPolicyArns: [!Ref Fence] } }
  Fence:
    Type: AWS::IAM::ManagedPolicy
    Properties: { PolicyDocument: { Statement: { Effect: Deny, Action: 'iam:*' } } }";
    assert!(broadens(&edited(template, "!Ref Fence", "")));
    assert!(!broadens(&edited(&template.replace("Deny", "Allow"), "!Ref Fence", "")));
}

#[test]
fn other_ways_to_open_a_resource_broaden() {
    let policy =
        "{ PolicyDocument: { Statement: { Effect: Allow, Action: 's3:*', Principal: '*' } } }";
    let replicas = format!("{{ Replicas: [{{ ResourcePolicy: {policy} }}] }}");
    for (kind, before, after, expected) in [
        ("EC2::VPCEndpoint", policy, "{}", true),
        ("EC2::SecurityGroup", "{ SecurityGroupEgress: [{ IpProtocol: tcp }] }", "{}", true),
        ("DynamoDB::GlobalTable", "{ Replicas: [{}] }", &replicas, true),
        ("DynamoDB::GlobalTable", "{ Replicas: [] }", "{ Replicas: [{ Region: r }] }", false),
        ("S3::Bucket", "{}", "{ AccessControl: PublicRead }", true),
        ("S3::Bucket", "{}", "{ AccessControl: Private }", false),
        ("EKS::AccessEntry", "{}", "{ AccessPolicies: [{ PolicyArn: admin }] }", true),
        ("CloudFormation::StackSet", "{ TemplateURL: a }", "{ TemplateURL: b }", true),
        ("CloudFormation::StackSet", "{ Description: a }", "{ Description: b }", false),
    ] {
        let template =
            format!("Resources: {{ It: {{ Type: AWS::{kind}, Properties: {before} }} }}");
        assert_eq!(broadens(&edited(&template, before, after)), expected, "{kind} {after}");
    }
}

#[test]
fn a_replaced_resource_is_the_same_thing_on_the_other_side_of_a_nested_stack() {
    let grant = |resource: &str| {
        format!(
            "  Policy:
    Type: AWS::IAM::Policy
    Properties: {{ PolicyDocument: {{ Statement: {{ Effect: Allow, Resource: {resource} }} }} }}"
        )
    };
    let stack = |queue: &str, passed: &str, returned: &str| {
        let queues = format!(
            "Resources:
  Queue: {{ Type: AWS::SQS::Queue, Properties: {{ QueueName: {queue} }} }}
  Other: {{ Type: AWS::SQS::Queue }}"
        );
        let mut parent = state(&format!(
            "{queues}\n{}
  Child:
    Type: AWS::CloudFormation::Stack
    Properties: {{ TemplateURL: {queue}{returned}, Parameters: {{ Arn: !GetAtt {passed}.Arn }} }}",
            grant("!GetAtt Child.Outputs.Arn")
        ));
        let child = state(&format!(
            "Parameters: {{ Arn: {{ Type: String }} }}\n{queues}\n{}
Outputs: {{ Arn: {{ Value: !GetAtt {returned}.Arn }} }}",
            grant("!Ref Arn")
        ));
        parent.nested.insert("Child".to_owned(), child);
        parent
    };
    let old = stack("old", "Queue", "Queue");
    assert!(!broadens(&between(&old, &stack("new", "Queue", "Queue"))));
    assert!(broadens(&between(&old, &stack("old", "Other", "Queue"))));
    assert!(broadens(&between(&old, &stack("old", "Queue", "Other"))));
}

#[test]
fn a_retained_bucket_that_loses_its_policy_says_so() {
    let old = "Files: { Type: AWS::S3::Bucket, DeletionPolicy: Retain },
  Tls: { Type: AWS::S3::BucketPolicy, Properties: { Bucket: !Ref Files,
    PolicyDocument: { Statement: { Effect: Deny, Principal: '*', Action: 's3:*' } } } }";
    let diff = crate::plan(&[(old, "")]).0.remove(0);
    let reason = diff.permissions[0].reason.as_deref();
    assert_eq!(reason, Some("${Files} is retained, but its policy is deleted"));
}
