module.exports = ({ app, cdk }) => {
  const { aws_codepipeline: cp, aws_codepipeline_actions: actions, aws_lambda: lambda, aws_s3: s3 } = cdk;
  app.node.setContext('@aws-cdk/aws-iam:minimizePolicies', false);
  const stack = (id, account, region) => new cdk.Stack(app, id, { env: { account, region } });
  const main = stack('Main', '111111111111', 'us-east-1');
  const others = { Europe: stack('Europe', '111111111111', 'eu-west-1'), Partner: stack('Partner', '222222222222', 'us-east-1') };
  const input = new cp.Artifact();
  const source = new actions.S3SourceAction({ actionName: 'Fetch', bucket: new s3.Bucket(main, 'Files'), bucketKey: 'code.zip', output: input });
  const pipeline = new cp.Pipeline(main, 'Pipeline', { crossAccountKeys: true });
  pipeline.addStage({ stageName: 'Source', actions: [source] });

  const release = pipeline.addStage({ stageName: 'Release' });
  const shop = { stackName: 'shop', templatePath: input.atPath('shop.yaml'), adminPermissions: true };
  const deploy = (actionName, place) => release.addAction(new actions.CloudFormationCreateUpdateStackAction({ actionName, ...shop, ...place }));
  deploy('Region', { region: 'us-west-2' });
  deploy('Account', { account: '333333333333' });
  deploy('Both', { account: '444444444444', region: 'us-west-2' });
  for (const [name, other] of Object.entries(others)) {
    const project = new cdk.aws_codebuild.PipelineProject(other, 'Tests', { projectName: 'tests' });
    release.addAction(new actions.CodeBuildAction({ actionName: `Test${name}`, project, input, type: actions.CodeBuildActionType.TEST }));
    const code = lambda.Code.fromInline('pass');
    const check = new lambda.Function(other, 'Check', { runtime: lambda.Runtime.PYTHON_3_13, handler: 'index.main', code, functionName: 'check' });
    release.addAction(new actions.LambdaInvokeAction({ actionName: `Check${name}`, lambda: check }));
    const bucket = new s3.Bucket(other, 'Site', { bucketName: `site-${name.toLowerCase()}` });
    release.addAction(new actions.S3DeployAction({ actionName: `Upload${name}`, bucket, input }));
  }
};
