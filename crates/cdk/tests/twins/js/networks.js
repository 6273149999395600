module.exports = ({ app, cdk, env }) => {
  const { aws_ec2: ec2, aws_lambda: lambda } = cdk;
  const [base, api] = ['Base', 'Api'].map((id) => new cdk.Stack(app, id));
  const subnetConfiguration = [
    { name: 'Web', subnetType: ec2.SubnetType.PUBLIC, cidrMask: 24 },
    { name: 'App', subnetType: ec2.SubnetType.PRIVATE_WITH_EGRESS },
    { name: 'Data', subnetType: ec2.SubnetType.PRIVATE_ISOLATED, cidrMask: 28 },
  ];
  const vpc = new ec2.Vpc(base, 'Vpc', { ipAddresses: ec2.IpAddresses.cidr('10.8.0.0/16'), subnetConfiguration, natGateways: 1 });
  vpc.addGatewayEndpoint('S3', { service: ec2.GatewayVpcEndpointAwsService.S3 });
  const secrets = vpc.addInterfaceEndpoint('Secrets', { service: ec2.InterfaceVpcEndpointAwsService.SECRETS_MANAGER, open: false });
  vpc.addFlowLog('Logs');
  vpc.addFlowLog('Files', { destination: ec2.FlowLogDestination.toS3(undefined, undefined, { fileFormat: 'parquet' }) });
  const office = { routerType: ec2.RouterType.TRANSIT_GATEWAY, routerId: 'tgw-1', destinationCidrBlock: '192.168.0.0/16' };
  vpc.privateSubnets.forEach((subnet) => subnet.addRoute('Office', office));
  const database = new ec2.SecurityGroup(base, 'Database', { vpc, allowAllOutbound: false });
  database.addIngressRule(ec2.Peer.ipv4(vpc.vpcCidrBlock), ec2.Port.icmpPing(), 'Ping');

  const inline = { runtime: lambda.Runtime.PYTHON_3_13, handler: 'index.main' };
  const add = (stack, id, props) => new lambda.Function(stack, id, { ...inline, code: lambda.Code.fromInline('pass'), ...props });
  const reader = add(api, 'Reader', { vpc, vpcSubnets: { subnetGroupName: 'App' }, allowAllOutbound: false });
  reader.connections.allowToDefaultPort(secrets);
  reader.connections.allowTo(database, ec2.Port.tcp(5432));

  const known = new cdk.Stack(app, 'Known', { env });
  const main = ec2.Vpc.fromLookup(known, 'Main', { vpcName: 'main' });
  main.addInterfaceEndpoint('Queues', { service: ec2.InterfaceVpcEndpointAwsService.SQS });
  const extra = new ec2.PublicSubnet(known, 'Extra', { vpcId: main.vpcId, availabilityZone: 'us-east-1a', cidrBlock: '10.0.9.0/24' });
  extra.addRoute('DefaultRoute', { routerType: ec2.RouterType.GATEWAY, routerId: 'igw-1', enablesInternetConnectivity: true });
  extra.addNatGateway();
  add(known, 'Inside', { vpc: main, vpcSubnets: { subnets: [extra] } });
  const subnets = { availabilityZones: ['us-east-1a'], isolatedSubnetIds: ['subnet-9'], isolatedSubnetRouteTableIds: ['rtb-9'] };
  const written = ec2.Vpc.fromVpcAttributes(known, 'Written', { vpcId: 'vpc-9', ...subnets });
  new ec2.GatewayVpcEndpoint(known, 'Tables', { vpc: written, service: ec2.GatewayVpcEndpointAwsService.DYNAMODB });
  const routers = ec2.NatProvider.instanceV2({ instanceType: new ec2.InstanceType('t4g.nano'), defaultAllowedTraffic: 'OUTBOUND_ONLY' });
  const cheap = new ec2.Vpc(known, 'Cheap', { natGatewayProvider: routers, natGateways: 1 });
  routers.connections.allowFrom(ec2.Peer.ipv4(cheap.vpcCidrBlock), ec2.Port.allTraffic());
};
