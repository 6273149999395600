module.exports = ({ app, cdk }) => {
  const { aws_ec2: ec2, aws_rds: rds } = cdk;
  const stack = new cdk.Stack(app, 'Data');
  const vpc = new ec2.Vpc(stack, 'Vpc', { natGateways: 1, restrictDefaultSecurityGroup: false });
  const size = (name) => new ec2.InstanceType(name);

  const engine = rds.DatabaseInstanceEngine.postgres({ version: rds.PostgresEngineVersion.VER_17_4 });
  const parameterGroup = new rds.ParameterGroup(stack, 'Strict', { engine, parameters: { 'rds.force_ssl': '1' } });
  const subnetGroup = new rds.SubnetGroup(stack, 'Subnets', { vpc, description: 'Shared' });
  const credentials = rds.Credentials.fromGeneratedSecret('shop');
  const shop = new rds.DatabaseInstance(stack, 'Shop', { engine, vpc, instanceType: size('t4g.micro'), credentials, parameterGroup, subnetGroup, databaseName: 'shop' });
  parameterGroup.addParameter('work_mem', '8192');
  const reader = new rds.DatabaseSecret(stack, 'Reader', { username: 'reader', masterSecret: shop.secret });
  shop.addRotationMultiUser('Readers', { secret: reader.attach(shop), automaticallyAfter: cdk.Duration.days(7) });
  new rds.DatabaseInstanceReadReplica(stack, 'Reports', { sourceDatabaseInstance: shop, instanceType: size('m7g.large'), vpc });
  const oracle = rds.DatabaseInstanceEngine.oracleSe2({ version: rds.OracleEngineVersion.VER_19 });
  const optionGroup = new rds.OptionGroup(stack, 'Options', { engine: oracle, configurations: [{ name: 'OEM', port: 1158, vpc }] });
  optionGroup.optionConnections.OEM.allowDefaultPortFrom(ec2.Peer.ipv4('10.0.0.0/8'));
  new rds.DatabaseInstanceFromSnapshot(stack, 'Restored', { engine: oracle, vpc, optionGroup, snapshotIdentifier: 'monday' });
  shop.onEvent('Events');

  const aurora = rds.DatabaseClusterEngine.auroraMysql({ version: rds.AuroraMysqlEngineVersion.VER_3_08_0 });
  const writer = rds.ClusterInstance.provisioned('Writer', { instanceType: size('r7g.large') });
  const readers = [rds.ClusterInstance.serverlessV2('Reader', { scaleWithWriter: true })];
  const orders = new rds.DatabaseCluster(stack, 'Orders', { engine: aurora, vpc, writer, readers, serverlessV2MaxCapacity: 8, removalPolicy: cdk.RemovalPolicy.RETAIN });
  new rds.DatabaseCluster(stack, 'Old', { engine: aurora, instanceProps: { vpc } });
  // These empty constructs are what `isFromLegacyInstanceProps` adds.
  ['Instance1Wrapper', 'Instance2Wrapper'].forEach((id) => new cdk.Resource(stack.node.findChild('Old'), id));
  [shop.metricFreeStorageSpace(), orders.metricACUUtilization()].forEach((metric, index) => {
    new cdk.aws_cloudwatch.Alarm(stack, `Alarm${index}`, { metric, threshold: 1, evaluationPeriods: 1 });
  });

  const api = new cdk.Stack(app, 'Api');
  const role = new cdk.aws_iam.Role(api, 'Role', { assumedBy: new cdk.aws_iam.ServicePrincipal('ec2.amazonaws.com') });
  const servers = new ec2.SecurityGroup(api, 'Servers', { vpc });
  servers.connections.allowToDefaultPort(shop);
  servers.connections.allowToDefaultPort(orders);
  shop.grantConnect(role);
  orders.grantDataApiAccess(role);
  new cdk.CfnOutput(api, 'Hosts', { value: `${shop.instanceEndpoint.socketAddress} ${orders.clusterReadEndpoint.hostname}` });
};
