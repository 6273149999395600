module.exports = ({ app, cdk, Construct }) => {
  const { Tags, aws_sqs: sqs } = cdk;
  Tags.of(app).add('app', 'shop');
  const stack = new cdk.Stack(app, 'Main', { tags: { billing: 'web' } });
  Tags.of(stack).add('Team', 'core');
  Tags.of(stack).add('cost-centre', '7');
  Tags.of(stack).add('cost_code', '8');

  const group = new Construct(stack, 'Group');
  Tags.of(group).add('Team', 'edge');
  Tags.of(group).remove('app');
  const own = new sqs.CfnQueue(group, 'Own', { tags: [{ key: 'zone', value: 'a' }, { key: 'Team', value: 'mine' }] });
  Tags.of(own).add('app', 'still removed');
  new cdk.aws_ssm.CfnParameter(stack, 'Map', { type: 'String', value: 'v', tags: { own: 'yes' } });
  new cdk.aws_autoscaling.CfnAutoScalingGroup(stack, 'Fleet', { maxSize: '2', minSize: '1' });
  new cdk.CfnResource(stack, 'Raw', { type: 'AWS::SQS::Queue' });
  new cdk.aws_s3.Bucket(stack, 'Bucket');

  cdk.Aspects.of(stack).add({
    visit(node) {
      if (node.cfnResourceType === 'AWS::SQS::Queue') node.addPropertyOverride('DelaySeconds', 5);
      if (node.node.id === 'Group') new sqs.CfnQueue(node, 'Added');
    },
  });

  new sqs.CfnQueue(new cdk.Stack(new cdk.Stage(app, 'Stage'), 'Inner'), 'Queue');
};
