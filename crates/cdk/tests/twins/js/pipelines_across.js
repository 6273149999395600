const connectionArn = 'arn:aws:codeconnections:us-east-1:111111111111:connection/1a2b';

module.exports = ({ app, cdk, file, env }) => {
  const { pipelines, aws_s3_assets: assets } = cdk;
  app.node.setContext('@aws-cdk/aws-iam:minimizePolicies', false);
  const stack = new cdk.Stack(app, 'Delivery', { env });
  const input = pipelines.CodePipelineSource.connection('acme/shop', 'main', { connectionArn });
  const pipeline = new pipelines.CodePipeline(stack, 'Pipeline', {
    synth: new pipelines.ShellStep('Synth', { commands: ['npx cdk synth'], input }),
    pipelineName: 'shop', crossAccountKeys: true, enableKeyRotation: true,
    publishAssetsInParallel: false,
    useChangeSets: false,
    cliVersion: '2.1149.0',
  });
  for (const [id, account, region] of [
    ['Home', '111111111111', 'us-east-1'],
    ['Account', '222222222222', 'us-east-1'],
    ['Region', '111111111111', 'eu-west-1'],
    ['Both', '222222222222', 'eu-west-1'],
  ]) {
    const stage = new cdk.Stage(app, id, { env: { account, region } });
    const api = new cdk.Stack(stage, 'Api');
    new assets.Asset(api, 'Site', { path: file('site') });
    new assets.Asset(api, 'Notes', { path: file('notes.txt') });
    new cdk.aws_sqs.Queue(api, 'Jobs');
    pipeline.addStage(stage);
  }
};
