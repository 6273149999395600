module.exports = ({ app, cdk }) => {
  const { aws_ecs: ecs, aws_servicediscovery: map, Duration } = cdk;
  const stack = new cdk.Stack(app, 'Main');
  const vpc = new cdk.aws_ec2.Vpc(stack, 'Vpc', { restrictDefaultSecurityGroup: false });
  const defaultCloudMapNamespace = { name: 'shop.local', useForServiceConnect: true };
  const cluster = new ecs.Cluster(stack, 'Cluster', { vpc, defaultCloudMapNamespace });
  const image = ecs.ContainerImage.fromRegistry('nginx');

  const open = new map.PublicDnsNamespace(stack, 'Open', { name: 'example.com', description: 'For partners' });
  open.createService('Docs', { name: 'docs', dnsRecordType: map.DnsRecordType.CNAME, description: 'Manuals' });
  const mesh = new map.HttpNamespace(stack, 'Mesh', { name: 'mesh' });
  mesh.createService('Jobs');
  const old = map.PrivateDnsNamespace.fromPrivateDnsNamespaceAttributes(stack, 'Old', {
    namespaceName: 'old.local',
    namespaceId: 'ns-1',
    namespaceArn: 'unused',
  });

  const taskDefinition = new ecs.FargateTaskDefinition(stack, 'Task');
  const portMappings = [{ containerPort: 80, name: 'http' }, { containerPort: 9090 }];
  const logging = ecs.LogDrivers.awsLogs({ streamPrefix: 'api' });
  const container = new ecs.ContainerDefinition(stack, 'api', { taskDefinition, image, portMappings, logging });
  const service = (id, props) => new ecs.FargateService(stack, id, { cluster, taskDefinition, ...props });
  const first = service('First', { cloudMapOptions: { dnsRecordType: map.DnsRecordType.SRV } });
  new cdk.CfnOutput(stack, 'Registry', { value: first.cloudMapService.serviceArn });
  service('Chosen', {
    cloudMapOptions: {
      cloudMapNamespace: old,
      dnsRecordType: map.DnsRecordType.SRV,
      dnsTtl: Duration.seconds(10),
      failureThreshold: 2,
      container,
      containerPort: 9090,
    },
  });
  service('Client', { serviceConnectConfiguration: {} });
  service('Server', {
    serviceConnectConfiguration: {
      namespace: mesh.namespaceArn,
      logDriver: ecs.LogDrivers.awsLogs({ streamPrefix: 'proxy' }),
      services: [
        { portMappingName: 'http' },
        {
          portMappingName: 'http',
          discoveryName: 'orders',
          dnsName: 'orders.shop',
          port: 8080,
          ingressPortOverride: 8081,
          idleTimeout: Duration.seconds(0),
          perRequestTimeout: Duration.seconds(30),
        },
      ],
    },
  });
  new cdk.aws_ecs_patterns.ApplicationLoadBalancedFargateService(stack, 'Web', {
    cluster,
    taskImageOptions: { image },
    cloudMapOptions: { name: 'web' },
  });
};
