module.exports = ({ app, cdk, file }) => {
  const { aws_codebuild: build, aws_codecommit: commit, aws_events_targets: targets } = cdk;
  const stack = new cdk.Stack(app, 'Main');
  const [bucket, key] = [new cdk.aws_s3.Bucket(stack, 'Files'), new cdk.aws_kms.Key(stack, 'Key')];
  const news = new cdk.aws_sns.Topic(stack, 'News');
  const code = commit.Code.fromDirectory(file('site'), 'trunk');
  const shop = new commit.Repository(stack, 'Shop', { repositoryName: 'shop', code, description: 'The shop', kmsKey: key });
  shop.notify(news.topicArn, { events: [commit.RepositoryEventTrigger.DELETE_REF], branches: ['trunk'] });
  shop.onPullRequestStateChange('Reviews', { target: new targets.SnsTopic(news) });

  const spec = { version: '0.2', phases: { build: { commands: [`echo "${bucket.bucketName}"`] } } };
  const tests = new build.Project(stack, 'Tests', {
    source: build.Source.codeCommit({ repository: shop, branchOrRef: 'trunk', cloneDepth: 1 }),
    buildSpec: build.BuildSpec.fromObject(spec),
    artifacts: build.Artifacts.s3({ bucket, path: 'out' }),
    cache: build.Cache.bucket(bucket),
    environmentVariables: {
      BUCKET: { value: bucket.bucketName },
      LEVEL: { value: '/shop/level', type: 'PARAMETER_STORE' },
      TOKEN: { value: 'token:key', type: 'SECRETS_MANAGER' },
    },
    logging: { cloudWatch: { logGroup: new cdk.aws_logs.LogGroup(stack, 'Logs'), prefix: 'tests' } },
    encryptionKey: key,
    badge: true,
  });
  shop.onCommit('Pushes', { branches: ['trunk'], target: new targets.CodeBuildProject(tests) });
  tests.onBuildFailed('Failures', { target: new targets.SnsTopic(news) });
  new cdk.aws_cloudwatch.Alarm(stack, 'Failing', { metric: tests.metricFailedBuilds(), threshold: 1, evaluationPeriods: 1 });

  const pulls = build.FilterGroup.inEventOf('PULL_REQUEST_CREATED', 'PULL_REQUEST_UPDATED');
  const webhookFilters = [pulls.andBaseBranchIs('main').andFilePathIsNot('docs/.*')];
  const images = new cdk.aws_ecr.Repository(stack, 'Images');
  new build.Project(stack, 'Reviews', {
    source: build.Source.gitHub({ owner: 'acme', repo: 'shop', webhookFilters, fetchSubmodules: true, buildStatusContext: 'tests' }),
    environment: { buildImage: build.LinuxArmBuildImage.fromEcrRepository(images, '1.2'), privileged: true },
    cache: build.Cache.local(build.LocalCacheMode.SOURCE, build.LocalCacheMode.DOCKER_LAYER),
  });

  const vpc = new cdk.aws_ec2.Vpc(stack, 'Vpc', { maxAzs: 1, restrictDefaultSecurityGroup: false });
  const buildSpec = build.BuildSpec.fromAsset(file('notes.txt'));
  const inside = new build.Project(stack, 'Inside', { vpc, buildSpec, environment: { computeType: build.ComputeType.LARGE } });
  new build.PipelineProject(stack, 'Beside', { vpc, role: inside.role });
};
