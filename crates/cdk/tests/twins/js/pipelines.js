module.exports = ({ app, cdk, file }) => {
  const { pipelines, aws_codebuild: build, aws_s3_assets: assets } = cdk;
  const shop = (id) => {
    const stage = new cdk.Stage(app, id);
    const api = new cdk.Stack(stage, 'Api');
    api.addStackTag('team', 'web');
    const data = new cdk.Stack(stage, 'Data');
    new assets.Asset(api, 'Site', { path: file('site') });
    new cdk.aws_ecr_assets.DockerImageAsset(api, 'Image', { directory: file('image') });
    new assets.Asset(data, 'Notes', { path: file('notes.txt') });
    return [stage, new cdk.CfnOutput(api, 'Jobs', { value: new cdk.aws_sqs.Queue(data, 'Jobs').queueUrl }), data];
  };
  const stack = new cdk.Stack(app, 'Delivery');
  const source = pipelines.CodePipelineSource.codeCommit(new cdk.aws_codecommit.Repository(stack, 'Shop', { repositoryName: 'shop' }), 'main');
  const partialBuildSpec = build.BuildSpec.fromObject({ reports: { tests: { files: ['junit.xml'] } }, phases: { build: { commands: 'date' } } });
  const synth = new pipelines.CodeBuildStep('Synth', {
    commands: ['npx cdk synth'], installCommands: ['npm ci'], input: source, env: { LEVEL: 'info' },
    buildEnvironment: { computeType: build.ComputeType.LARGE }, partialBuildSpec,
  });
  const rolePolicy = [new cdk.aws_iam.PolicyStatement({ actions: ['ec2:Describe*'], resources: ['*'] })];
  const pipeline = new pipelines.CodePipeline(stack, 'Pipeline', { synth, codeBuildDefaults: { rolePolicy } });

  const [dev, JOBS, data] = shop('Dev');
  const env = { COMMIT: source.sourceAttribute('CommitId') };
  const smoke = new pipelines.CodeBuildStep('Smoke test', { commands: ['./smoke $JOBS'], envFromCfnOutputs: { JOBS }, env });
  const report = new pipelines.ShellStep('Report', { commands: ['./report'], env: { SCORE: smoke.exportedVariable('SCORE') } });
  report.addStepDependency(new pipelines.ShellStep('Lint', { commands: ['./lint'], input: synth.addOutputDirectory('reports') }));
  const stackSteps = [{
    stack: data,
    pre: [new pipelines.ShellStep('Back up', { commands: ['./back-up'] })],
    changeSet: [new pipelines.ManualApprovalStep('Review')],
    post: [new pipelines.ShellStep('Migrate', { commands: ['./migrate'], input: pipeline.cloudAssemblyFileSet })],
  }];
  pipeline.addStage(dev, { post: [smoke, report], stackSteps });

  const prod = pipeline.addWave('Prod', { pre: [new pipelines.ManualApprovalStep('Promote', { comment: 'Is Dev well?' })] });
  prod.addStage(shop('Blue')[0]);
  prod.addStage(shop('Green'.repeat(19))[0]);
};
