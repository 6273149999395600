module.exports = ({ app, cdk }) => {
  const { aws_lambda: lambda, aws_s3: s3, aws_s3_notifications: to, Duration } = cdk;
  const stack = new cdk.Stack(app, 'Main');
  cdk.Tags.of(stack).add('team', 'web');
  const logs = new s3.Bucket(stack, 'Logs', { objectOwnership: s3.ObjectOwnership.OBJECT_WRITER });
  const site = new s3.Bucket(stack, 'Pages', {
    websiteIndexDocument: 'index.html',
    websiteErrorDocument: '404.html',
    websiteRoutingRules: [{ condition: { keyPrefixEquals: 'old/' }, replaceKey: s3.ReplaceKey.prefixWith('new/') }],
    blockPublicAccess: s3.BlockPublicAccess.BLOCK_ACLS_ONLY,
    publicReadAccess: true,
    cors: [{ allowedMethods: [s3.HttpMethods.GET], allowedOrigins: ['*'], maxAge: 3600 }],
    serverAccessLogsBucket: logs,
    serverAccessLogsPrefix: 'site/',
  });
  new cdk.CfnOutput(stack, 'Site', { value: site.bucketWebsiteUrl });
  new s3.Bucket(stack, 'Archive', {
    encryption: s3.BucketEncryption.KMS,
    bucketKeyEnabled: true,
    enforceSSL: true,
    minimumTLSVersion: 1.2,
    objectLockDefaultRetention: s3.ObjectLockRetention.compliance(Duration.days(365)),
    lifecycleRules: [
      { prefix: 'raw/', transitions: [{ storageClass: s3.StorageClass.GLACIER, transitionAfter: Duration.days(30) }] },
    ],
  });

  const emptied = { removalPolicy: cdk.RemovalPolicy.DESTROY, autoDeleteObjects: true };
  const uploads = new s3.Bucket(stack, 'Uploads', { ...emptied, eventBridgeEnabled: true });
  new s3.Bucket(stack, 'Scratch', emptied);
  const resize = new lambda.Function(stack, 'Resize', {
    runtime: lambda.Runtime.PYTHON_3_13,
    handler: 'index.main',
    code: lambda.Code.fromInline('pass'),
  });
  uploads.grantRead(resize, 'in/*');
  uploads.addObjectCreatedNotification(new to.LambdaDestination(resize), { prefix: 'in/', suffix: '.jpg' });
  uploads.addObjectRemovedNotification(new to.SqsDestination(new cdk.aws_sqs.Queue(stack, 'Gone')));
  const shared = s3.Bucket.fromBucketName(stack, 'Shared', 'shared');
  const principals = [new cdk.aws_iam.AccountPrincipal('222222222222')];
  new s3.BucketPolicy(stack, 'Readers', { bucket: shared }).document.addStatements(
    new cdk.aws_iam.PolicyStatement({ actions: ['s3:GetObject'], resources: [shared.arnForObjects('*')], principals }),
  );
  shared.addObjectCreatedNotification(new to.SnsDestination(new cdk.aws_sns.Topic(stack, 'News')));
};
