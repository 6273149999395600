module.exports = ({ app, cdk }) => {
  const { aws_ecs_patterns: patterns } = cdk;
  const stack = new cdk.Stack(app, 'Main');
  const vpc = new cdk.aws_ec2.Vpc(stack, 'Network', { restrictDefaultSecurityGroup: false });
  const domainZone = new cdk.aws_route53.PublicHostedZone(stack, 'Zone', { zoneName: 'example.com' });
  const image = cdk.aws_ecs.ContainerImage.fromRegistry('nginx');

  new patterns.ApplicationLoadBalancedFargateService(stack, 'Site', {
    vpc,
    taskImageOptions: { image, containerPort: 8080, environment: { A: '1' } },
    cpu: 1024,
    memoryLimitMiB: 2048,
    desiredCount: 3,
    domainName: 'www.example.com',
    domainZone,
    protocol: cdk.aws_elasticloadbalancingv2.ApplicationProtocol.HTTPS,
    redirectHTTP: true,
  });
  new patterns.NetworkLoadBalancedFargateService(stack, 'Proxy', {
    vpc,
    taskImageOptions: { image },
    publicLoadBalancer: false,
    domainName: 'proxy.example.com',
    domainZone,
    recordType: patterns.NetworkLoadBalancedServiceRecordType.CNAME,
  });
  new patterns.ScheduledFargateTask(stack, 'Nightly', {
    vpc,
    schedule: cdk.aws_applicationautoscaling.Schedule.expression('rate(1 day)'),
    scheduledFargateTaskImageOptions: { image },
    desiredTaskCount: 2,
  });
};
