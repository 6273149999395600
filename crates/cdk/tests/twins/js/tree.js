module.exports = ({ app, cdk, Construct, env }) => {
  const topic = (scope, id) => new cdk.CfnResource(scope, id, { type: 'AWS::SNS::Topic' });

  const main = new cdk.Stack(app, 'Main', {
    description: 'The main stack',
    terminationProtection: true,
    notificationArns: ['arn:aws:sns:us-east-1:111111111111:events'],
  });
  const group = new Construct(main, 'Group');
  for (const id of ['b', '10', '2', 'a/b', 'Café', 'Default', '_z', 'B1']) topic(group, id);
  topic(main, 'Last').node.addDependency(group);
  group.node.addMetadata('owner', { team: 'core' });
  cdk.Annotations.of(group).addWarning('mind the gap');
  cdk.Annotations.of(group).addInfo('for the record');

  const scoped = new Construct(main, 'Scoped');
  scoped.node.setContext('colour', 'red');
  const painted = topic(scoped, 'Painted');
  painted.addPropertyOverride('DisplayName', painted.node.tryGetContext('colour'));
  painted.addPropertyOverride('TopicName', `${cdk.Names.uniqueId(painted)}-${painted.node.addr}`);

  const named = new cdk.Stack(new Construct(app, 'Grp'), 'Db', {
    stackName: 'database',
    synthesizer: new cdk.DefaultStackSynthesizer({ qualifier: 'custom' }),
  });
  topic(named, 'Topic');
  named.node.addDependency(main);

  const prod = new cdk.Stage(app, 'Prod', { env });
  topic(new cdk.Stack(prod, 'Api'), 'Topic');
  topic(new cdk.Stack(new Construct(prod, 'Grp'), 'Db'), 'Topic');
  const eu = new cdk.Stage(prod, 'Eu', { env: { region: 'eu-west-1' } });
  topic(new cdk.Stack(eu, 'Web'), 'Topic');
  topic(new cdk.Stack(new Construct(eu, 'x'.repeat(70)), 'y'.repeat(30)), 'Topic');
};
