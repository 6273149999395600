module.exports = ({ app, cdk }) => {
  const { aws_s3: s3, aws_dynamodb: dynamodb, aws_iam: iam, aws_logs: logs, RemovalPolicy, Duration } = cdk;
  const { STRING, NUMBER, BINARY } = dynamodb.AttributeType;
  const data = new cdk.Stack(app, 'Data');
  const key = new cdk.aws_kms.Key(data, 'Key', {
    alias: 'data',
    description: 'For data',
    enableKeyRotation: true,
    pendingWindow: Duration.days(7),
    removalPolicy: RemovalPolicy.DESTROY,
  });
  const plain = new s3.Bucket(data, 'Plain');
  const locked = new s3.Bucket(data, 'Locked', {
    bucketName: 'locked',
    versioned: true,
    encryptionKey: key,
    enforceSSL: true,
    blockPublicAccess: s3.BlockPublicAccess.BLOCK_ALL,
    lifecycleRules: [{ expiration: Duration.days(30) }],
    removalPolicy: RemovalPolicy.DESTROY,
  });
  const simple = new dynamodb.Table(data, 'Simple', { partitionKey: { name: 'id', type: STRING } });
  const full = new dynamodb.Table(data, 'Full', {
    tableName: 'full',
    partitionKey: { name: 'id', type: STRING },
    sortKey: { name: 'at', type: NUMBER },
    billingMode: dynamodb.BillingMode.PAY_PER_REQUEST,
    encryptionKey: key,
    timeToLiveAttribute: 'expires',
    pointInTimeRecoverySpecification: { pointInTimeRecoveryEnabled: true },
    deletionProtection: true,
    stream: dynamodb.StreamViewType.NEW_IMAGE,
    removalPolicy: RemovalPolicy.DESTROY,
  });
  full.addGlobalSecondaryIndex({
    indexName: 'by-hash',
    partitionKey: { name: 'hash', type: BINARY },
    sortKey: { name: 'at', type: NUMBER },
  });
  const sized = new dynamodb.Table(data, 'Sized', {
    partitionKey: { name: 'id', type: STRING },
    readCapacity: 10,
    writeCapacity: 2,
  });
  sized.addGlobalSecondaryIndex({ indexName: 'by-owner', partitionKey: { name: 'owner', type: STRING } });
  const audit = new logs.LogGroup(data, 'Audit', {
    logGroupName: '/audit',
    retention: logs.RetentionDays.ONE_WEEK,
    encryptionKey: key,
    removalPolicy: RemovalPolicy.DESTROY,
  });
  // The Rust library adds this itself, since the group cannot be created without it.
  const groups = data.formatArn({ service: 'logs', resource: 'log-group:*' });
  key.addToResourcePolicy(new iam.PolicyStatement({
    actions: ['kms:Decrypt', 'kms:DescribeKey', 'kms:Encrypt', 'kms:ReEncrypt*', 'kms:GenerateDataKey*'],
    resources: ['*'],
    principals: [new iam.ServicePrincipal(`logs.${data.region}.amazonaws.com`)],
    conditions: { ArnLike: { 'kms:EncryptionContext:aws:logs:arn': groups } },
  }));
  new cdk.CfnOutput(data, 'Stream', { value: full.tableStreamArn });

  const users = new cdk.Stack(app, 'Users');
  // This fixes the order of the outputs in `data`. Merged statements would leave it to chance.
  const arns = [plain.bucketArn, locked.bucketArn, simple.tableArn, full.tableArn, key.keyArn];
  new cdk.CfnOutput(users, 'Arns', { value: arns.join(' ') });
  const role = (id) => new iam.Role(users, id, { assumedBy: new iam.ServicePrincipal('ec2.amazonaws.com') });
  const [reader, writer, both] = ['Reader', 'Writer', 'Both'].map(role);
  for (const bucket of [plain, locked]) {
    bucket.grantRead(reader);
    bucket.grantWrite(writer);
    bucket.grantReadWrite(both);
  }
  for (const table of [simple, full]) {
    table.grantReadData(reader);
    table.grantWriteData(writer);
    table.grantReadWriteData(both);
  }
  key.grantDecrypt(reader);
  key.grantEncrypt(writer);
  key.grantEncryptDecrypt(both);
  audit.grantRead(reader);
  audit.grantWrite(writer);

  const partner = new iam.AccountPrincipal('222222222222');
  locked.grantRead(partner);
  simple.grantWriteData(partner);
  audit.grantWrite(new iam.ServicePrincipal('es.amazonaws.com'));
};
