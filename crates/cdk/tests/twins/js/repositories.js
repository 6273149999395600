module.exports = ({ app, cdk, file }) => {
  const { aws_ecr: ecr, aws_iam: iam, aws_lambda: lambda } = cdk;
  const stack = new cdk.Stack(app, 'Main');
  const encryptionKey = new cdk.aws_kms.Key(stack, 'Key');
  const images = new ecr.Repository(stack, 'Images', {
    repositoryName: 'shop/web',
    imageScanOnPush: true,
    imageTagMutability: ecr.TagMutability.IMMUTABLE_WITH_EXCLUSION,
    imageTagMutabilityExclusionFilters: [ecr.ImageTagMutabilityExclusionFilter.wildcard('latest')],
    encryptionKey,
    emptyOnDelete: true,
    removalPolicy: cdk.RemovalPolicy.DESTROY,
    lifecycleRules: [{ maxImageCount: 50 }],
  });
  images.addLifecycleRule({ maxImageAge: cdk.Duration.days(3), tagStatus: ecr.TagStatus.UNTAGGED });
  new cdk.CfnOutput(stack, 'Uri', { value: images.repositoryUriForDigest('sha256:0a1b') });

  const builder = new iam.Role(stack, 'Builder', { assumedBy: new iam.ServicePrincipal('codebuild.amazonaws.com') });
  images.grantPullPush(builder);
  new cdk.aws_ecr_assets.DockerImageAsset(stack, 'Tools', { directory: file('image') }).repository.grantPull(builder);

  const code = lambda.DockerImageCode.fromEcr(images, { tagOrDigest: 'v1', cmd: ['work'] });
  new lambda.DockerImageFunction(stack, 'Worker', { code });
  const old = ecr.Repository.fromRepositoryName(stack, 'Old', 'legacy');
  new lambda.DockerImageFunction(stack, 'Legacy', { code: lambda.DockerImageCode.fromEcr(old) });

  const target = new cdk.aws_events_targets.SnsTopic(new cdk.aws_sns.Topic(stack, 'News'));
  images.onEvent('Changes', { target });
  images.onImageScanCompleted('Scans', { target });
};
