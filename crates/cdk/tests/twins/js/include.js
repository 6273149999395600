module.exports = ({ app, cdk, file }) => {
  const stack = new cdk.Stack(app, 'Main');
  const topic = new cdk.aws_sns.Topic(stack, 'Topic');
  const legacy = new cdk.cloudformation_include.CfnInclude(stack, 'Legacy', {
    templateFile: file('legacy.yaml'),
    parameters: { Prefix: 'shop', Alerts: topic.topicArn },
  });
  const queue = legacy.getResource('Queue');
  queue.addPropertyOverride('DelaySeconds', 5);
  queue.node.addDependency(topic);
  cdk.Tags.of(stack).add('team', 'core');
  new cdk.CfnOutput(new cdk.Stack(app, 'User'), 'Queue', { value: queue.getAtt('Arn').toString() });
};
