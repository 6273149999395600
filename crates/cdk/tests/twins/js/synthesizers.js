module.exports = ({ app, cdk, file, env }) => {
  const role = (name) => `arn:\${AWS::Partition}:iam::\${AWS::AccountId}:role/${name}-\${Qualifier}`;
  const places = {
    fileAssetsBucketName: 'files-${AWS::Region}',
    bucketPrefix: '${Qualifier}/',
    imageAssetsRepositoryName: 'images',
    dockerTagPrefix: 'app-',
  };
  const custom = new cdk.DefaultStackSynthesizer({
    ...places,
    deployRoleArn: role('deploy'),
    cloudFormationExecutionRole: role('execute'),
    fileAssetPublishingRoleArn: role('files'),
    imageAssetPublishingRoleArn: role('images'),
    lookupRoleArn: role('lookup'),
    bootstrapStackVersionSsmParameter: '/${Qualifier}/version',
  });
  const stacks = [
    new cdk.Stack(app, 'Custom', { synthesizer: custom, env }),
    new cdk.Stack(app, 'Unchecked', { synthesizer: new cdk.DefaultStackSynthesizer({ generateBootstrapVersionRule: false }) }),
    new cdk.Stack(app, 'Direct', { synthesizer: new cdk.CliCredentialsStackSynthesizer(places) }),
  ];
  for (const stack of stacks) {
    const notes = new cdk.aws_s3_assets.Asset(stack, 'Notes', { path: file('notes.txt') });
    const image = new cdk.aws_ecr_assets.DockerImageAsset(stack, 'Image', { directory: file('image') });
    new cdk.CfnOutput(stack, 'Places', { value: `${notes.s3ObjectUrl} ${notes.s3ObjectKey} ${image.imageUri}` });
    new cdk.aws_sqs.Queue(new cdk.NestedStack(stack, 'Inner'), 'Jobs');
  }
  new cdk.CfnOutput(stacks[0], 'Zone', { value: stacks[0].availabilityZones[0] });
  new cdk.aws_sqs.Queue(new cdk.Stack(app, 'Bare', { synthesizer: new cdk.BootstraplessSynthesizer() }), 'Jobs');
};
