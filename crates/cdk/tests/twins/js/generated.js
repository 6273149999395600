module.exports = ({ app, cdk }) => {
  const stack = new cdk.Stack(app, 'Main');
  const queue = new cdk.aws_sqs.CfnQueue(stack, 'Queue', {
    visibilityTimeout: 30,
    fifoQueue: true,
    redriveAllowPolicy: { redrivePermission: 'denyAll' },
  });
  const bucket = new cdk.aws_s3.CfnBucket(stack, 'Bucket', {
    versioningConfiguration: { status: 'Enabled' },
    notificationConfiguration: { queueConfigurations: [{ queue: queue.attrArn, event: 's3:ObjectCreated:*' }] },
    lifecycleConfiguration: { rules: [{ status: 'Enabled', prefix: 'tmp/', expirationInDays: 7 }] },
  });
  bucket.applyRemovalPolicy(cdk.RemovalPolicy.DESTROY);
  new cdk.aws_lambda.CfnFunction(stack, 'Function', {
    role: 'arn:aws:iam::111111111111:role/run',
    code: { s3Key: 'code.zip', s3Bucket: bucket.ref },
    environment: { variables: { Z: bucket.attrDomainName, A: 'first' } },
    architectures: ['arm64'],
    kmsKeyArn: 'arn:aws:kms:us-east-1:111111111111:key/1',
  });
  new cdk.aws_dynamodb.CfnTable(stack, 'Table', {
    keySchema: [{ keyType: 'HASH', attributeName: 'id' }],
    streamSpecification: { streamViewType: 'KEYS_ONLY' },
    sseSpecification: { sseEnabled: true },
  });
};
