const connectionArn = 'arn:aws:codeconnections:us-east-1:111111111111:connection/1a2b';

module.exports = ({ app, cdk }) => {
  const { aws_codepipeline: cp, aws_codepipeline_actions: actions, aws_lambda: lambda } = cdk;
  const stack = new cdk.Stack(app, 'Main');
  const [bucket, news] = [new cdk.aws_s3.Bucket(stack, 'Files'), new cdk.aws_sns.Topic(stack, 'News')];
  const repository = new cdk.aws_codecommit.Repository(stack, 'Shop', { repositoryName: 'shop' });
  const project = new cdk.aws_codebuild.PipelineProject(stack, 'Builder');
  const check = new lambda.Function(stack, 'Check', { runtime: lambda.Runtime.PYTHON_3_13, handler: 'index.main', code: lambda.Code.fromInline('pass') });
  const [code, tools, data, docs, built, results] = Array.from({ length: 6 }, () => new cp.Artifact());

  const level = new cp.Variable({ variableName: 'level', defaultValue: 'info' });
  const pipeline = new cp.Pipeline(stack, 'Pipeline', { pipelineType: cp.PipelineType.V2, variables: [level] });
  const sources = pipeline.addStage({ stageName: 'Source' });
  const checkout = new actions.CodeCommitSourceAction({ actionName: 'Shop', repository, output: code, codeBuildCloneOutput: true });
  sources.addAction(checkout);
  const sourceAction = new actions.CodeStarConnectionsSourceAction({ actionName: 'Tools', connectionArn, owner: 'acme', repo: 'tools', branch: 'main', output: tools });
  sources.addAction(sourceAction);
  const pushFilter = [{ branchesIncludes: ['main'], filePathsExcludes: ['docs/**'] }];
  const gitConfiguration = { sourceAction, pushFilter, pullRequestFilter: [{ branchesIncludes: ['release/*'] }] };
  pipeline.addTrigger({ providerType: cp.ProviderType.CODE_STAR_SOURCE_CONNECTION, gitConfiguration });
  sources.addAction(new actions.S3SourceAction({ actionName: 'Data', bucket, bucketKey: 'data.zip', output: data, trigger: actions.S3Trigger.EVENTS }));
  sources.addAction(new actions.GitHubSourceAction({ actionName: 'Docs', oauthToken: cdk.SecretValue.secretsManager('token'), owner: 'acme', repo: 'docs', output: docs }));

  const environmentVariables = {
    COMMIT: { value: checkout.variables.commitId },
    LEVEL: { value: level.reference() },
    TOKEN: { value: 'token', type: 'SECRETS_MANAGER' },
  };
  const compile = new actions.CodeBuildAction({ actionName: 'Compile', project, input: code, extraInputs: [tools], outputs: [built], environmentVariables });
  pipeline.addStage({ stageName: 'Build', actions: [compile] });

  const release = pipeline.addStage({ stageName: 'Release', transitionToEnabled: false, transitionDisabledReason: 'Frozen' });
  const [change, templatePath] = [{ stackName: 'shop', changeSetName: 'next' }, built.atPath('shop.yaml')];
  release.addAction(new actions.CloudFormationCreateReplaceChangeSetAction({
    actionName: 'Prepare', ...change, templatePath, adminPermissions: true, parameterOverrides: { Key: data.objectKey }, extraInputs: [data],
  }));
  const approval = new actions.ManualApprovalAction({
    actionName: 'Approve', notifyEmails: ['ops@example.com'], additionalInformation: 'Ready?', runOrder: 2, timeout: cdk.Duration.hours(1),
  });
  release.addAction(approval);
  approval.grantManualApproval(new cdk.aws_iam.User(stack, 'Reviewer'));
  release.addAction(new actions.CloudFormationExecuteChangeSetAction({ actionName: 'Execute', ...change, output: results, outputFileName: 'outputs.json', runOrder: 3 }));
  release.addAction(new actions.LambdaInvokeAction({ actionName: 'Check', lambda: check, inputs: [results], userParametersString: 'all', runOrder: 4 }));
  release.addAction(new actions.S3DeployAction({ actionName: 'Upload', bucket, input: docs, cacheControl: [actions.CacheControl.noCache()] }));
  const trial = new actions.CloudFormationCreateUpdateStackAction({
    actionName: 'Trial', stackName: 'trial', templatePath, adminPermissions: false, replaceOnFailure: true, templateConfiguration: code.atPath('trial.json'),
  });
  release.addAction(trial);
  trial.addToDeploymentRolePolicy(new cdk.aws_iam.PolicyStatement({ actions: ['sqs:*'], resources: ['*'] }));
  release.addAction(new actions.CloudFormationDeleteStackAction({ actionName: 'Tidy', stackName: 'trial', adminPermissions: true, runOrder: 5 }));

  const target = new cdk.aws_events_targets.SnsTopic(news);
  pipeline.onStateChange('Runs', { target });
  release.onStateChange('Releases', target);
  approval.onStateChange('Approvals', target);
};
