module.exports = ({ app, cdk, env }) => {
  const { aws_dynamodb: dynamodb, aws_iam: iam } = cdk;
  const stack = new cdk.Stack(app, 'Main', { env });
  cdk.Tags.of(stack).add('team', 'data');
  const role = new iam.Role(stack, 'Role', { assumedBy: new iam.ServicePrincipal('ec2.amazonaws.com') });
  const partitionKey = { name: 'id', type: 'S' };
  const orders = new dynamodb.Table(stack, 'Orders', {
    partitionKey,
    sortKey: { name: 'at', type: 'N' },
    encryption: dynamodb.TableEncryption.CUSTOMER_MANAGED,
    stream: dynamodb.StreamViewType.KEYS_ONLY,
  });
  orders.addLocalSecondaryIndex({
    indexName: 'by-size',
    sortKey: { name: 'size', type: 'N' },
    projectionType: dynamodb.ProjectionType.INCLUDE,
    nonKeyAttributes: ['name'],
  });
  orders.grantReadData(role);
  orders.grantStreamRead(role);

  const carts = new dynamodb.TableV2(stack, 'Carts', {
    partitionKey,
    billing: dynamodb.Billing.provisioned({
      readCapacity: dynamodb.Capacity.fixed(5),
      writeCapacity: dynamodb.Capacity.autoscaled({ maxCapacity: 10 }),
    }),
    globalSecondaryIndexes: [{ indexName: 'by-owner', partitionKey: { name: 'owner', type: 'S' } }],
    replicas: [{ region: 'eu-west-1', deletionProtection: true }],
  });
  carts.grantReadWriteData(role);
  carts.grantWriteData(new iam.AccountPrincipal('222222222222'));
  const replica = carts.replica('eu-west-1');
  replica.grantReadData(role);
  replica.grantStreamRead(role);
  new dynamodb.TableV2(stack, 'Plain', { partitionKey }).grantFullAccess(role);
};
