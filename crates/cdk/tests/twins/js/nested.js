module.exports = ({ app, cdk, file, env }) => {
  const { aws_sqs: sqs, aws_lambda: lambda } = cdk;
  const custom = (scope, id, properties) => new cdk.CfnResource(scope, id, { type: 'Custom::Thing', properties });

  const other = new cdk.Stack(app, 'Other', { env });
  const far = new sqs.Queue(other, 'Far');
  const parent = new cdk.Stack(app, 'Parent', { env });
  const top = new sqs.Queue(parent, 'Top');
  const child = new cdk.NestedStack(parent, 'Child', { description: 'One level down' });
  const middle = new sqs.Queue(child, 'Middle');
  const grandchild = new cdk.NestedStack(child, 'Grandchild');
  const deep = custom(grandchild, 'Deep', { Top: top.queueArn, Middle: middle.queueUrl, Far: far.queueArn });
  new lambda.LayerVersion(grandchild, 'Layer', { code: lambda.Code.fromAsset(file('handler')) });
  const sibling = new cdk.NestedStack(parent, 'Sibling', { parameters: { Size: 'large' } });
  new cdk.CfnParameter(sibling, 'Size');
  custom(sibling, 'Peer', { Middle: middle.queueArn }).node.addDependency(deep);
  custom(parent, 'Reader', { Deep: deep.ref, List: deep.getAtt('List', cdk.ResolutionTypeHint.STRING_LIST) });
  custom(new cdk.Stack(app, 'Outside', { env }), 'Reader', { Middle: middle.queueName });
  cdk.Tags.of(parent).add('team', 'core');
};
