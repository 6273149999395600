module.exports = ({ app, cdk, env }) => {
  const { aws_ec2: ec2, aws_elasticloadbalancingv2: elb, aws_elasticloadbalancingv2_targets: targets, Duration } = cdk;
  const { ListenerAction: Action, ListenerCondition: Condition } = elb;
  const stack = new cdk.Stack(app, 'Main', { env });
  const vpc = new ec2.Vpc(stack, 'Vpc', { maxAzs: 2, natGateways: 1, restrictDefaultSecurityGroup: false });
  const certificate = (id) => cdk.aws_certificatemanager.Certificate.fromCertificateArn(stack, id, `arn:aws:acm:us-east-1:111111111111:certificate/${id}`);
  // What a service or an Auto Scaling group does as a target.
  const fleet = (scope, id) => {
    const group = new ec2.SecurityGroup(scope, id, { vpc });
    const attachToApplicationTargetGroup = (to) => {
      to.registerConnectable(group);
      group.node.addDependency(to.loadBalancerAttached);
      return { targetType: elb.TargetType.IP };
    };
    return { attachToApplicationTargetGroup };
  };

  const web = new elb.ApplicationLoadBalancer(stack, 'Web', { vpc, internetFacing: true, idleTimeout: Duration.seconds(30) });
  web.logAccessLogs(new cdk.aws_s3.Bucket(stack, 'Logs'), 'web');
  web.addRedirect();
  const https = web.addListener('Https', { port: 443, certificates: [certificate('One'), certificate('Two')] });
  const api = https.addTargets('Api', { port: 8080, targets: [new targets.IpTarget('10.0.200.7', 81)], healthCheck: { path: '/up' } });
  const code = cdk.aws_lambda.Code.fromInline('pass');
  const handler = new cdk.aws_lambda.Function(stack, 'Handler', { runtime: cdk.aws_lambda.Runtime.PYTHON_3_13, handler: 'index.main', code });
  https.addTargets('Jobs', { priority: 1, conditions: [Condition.pathPatterns(['/jobs/*'])], targets: [new targets.LambdaTarget(handler)] });
  const next = new elb.ApplicationTargetGroup(stack, 'Next', { vpc, port: 80, targets: [new targets.InstanceIdTarget('i-1')] });
  const split = Action.weightedForward([{ targetGroup: api, weight: 9 }, { targetGroup: next, weight: 1 }]);
  new elb.ApplicationListenerRule(stack, 'Split', { listener: https, priority: 2, conditions: [Condition.hostHeaders(['beta.*'])], action: split });

  const zone = cdk.aws_route53.HostedZone.fromHostedZoneAttributes(stack, 'Zone', { hostedZoneId: 'Z1', zoneName: 'example.com' });
  const target = cdk.aws_route53.RecordTarget.fromAlias(new cdk.aws_route53_targets.LoadBalancerTarget(web));
  new cdk.aws_route53.ARecord(stack, 'Name', { zone, target });

  const front = new elb.NetworkLoadBalancer(stack, 'Front', { vpc });
  const fixed = front.addListener('Tcp', { port: 443 }).addTargets('Web', { port: 443, targets: [new targets.AlbListenerTarget(https)] });
  const spare = new elb.NetworkTargetGroup(stack, 'Spare', { vpc, port: 25, targetType: elb.TargetType.IP });
  new elb.NetworkListener(stack, 'Mail', { loadBalancer: front, port: 25, defaultTargetGroups: [spare] });

  const metrics = [web.metrics.requestCount(), api.metrics.targetResponseTime(), front.metrics.activeFlowCount(), fixed.metrics.unHealthyHostCount()];
  metrics.forEach((metric, index) => new cdk.aws_cloudwatch.Alarm(stack, `Alarm${index}`, { metric, threshold: 1, evaluationPeriods: 1 }));

  const shop = new cdk.Stack(app, 'Shop', { env });
  const group = new elb.ApplicationTargetGroup(shop, 'Group', { vpc, port: 8000, targets: [fleet(shop, 'Early')] });
  const route = (id, listener) => new elb.ApplicationListenerRule(shop, id, { listener, priority: 3, conditions: [Condition.pathPatterns(['/shop'])], targetGroups: [group] });
  route('Rule', https);
  group.addTarget(fleet(shop, 'Late'));
  route('Shared', elb.ApplicationListener.fromLookup(shop, 'Listener', { loadBalancerTags: { app: 'web' }, listenerPort: 443 }));
  const found = elb.ApplicationLoadBalancer.fromLookup(shop, 'Found', { loadBalancerTags: { app: 'web' } });
  new elb.ApplicationListener(shop, 'Admin', { loadBalancer: found, port: 8008 }).addTargets('Admin', { port: 80, targets: [fleet(shop, 'Admins')] });
};
