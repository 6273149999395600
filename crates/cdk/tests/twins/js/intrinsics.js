module.exports = ({ app, cdk }) => {
  const { Fn, Aws } = cdk;
  const stack = new cdk.Stack(app, 'Main');
  const stage = new cdk.CfnParameter(stack, 'Stage', {
    default: 'dev',
    allowedValues: ['dev', 'prod'],
    description: 'Where this runs',
  }).valueAsString;
  const delay = new cdk.CfnParameter(stack, 'Delay', { type: 'Number', minValue: 0, maxValue: 900 }).valueAsNumber;
  const names = new cdk.CfnParameter(stack, 'Names', { type: 'CommaDelimitedList' }).valueAsList;
  const secret = new cdk.CfnParameter(stack, 'Secret', {
    noEcho: true,
    minLength: 8,
    maxLength: 64,
    allowedPattern: '[a-z]+',
  }).valueAsString;
  const prod = new cdk.CfnCondition(stack, 'IsProd', { expression: Fn.conditionEquals(stage, 'prod') });
  const other = new cdk.CfnCondition(stack, 'Other', {
    expression: Fn.conditionOr(
      Fn.conditionNot(prod),
      Fn.conditionAnd(prod, Fn.conditionEquals(Aws.REGION, 'eu-west-1')),
    ),
  });
  const sizes = new cdk.CfnMapping(stack, 'Sizes', { mapping: { dev: { size: 'small' }, prod: { size: 'large' } } });

  const queue = new cdk.CfnResource(stack, 'Queue', { type: 'AWS::SQS::Queue', properties: { DelaySeconds: delay } });
  queue.applyRemovalPolicy(cdk.RemovalPolicy.RETAIN_ON_UPDATE_OR_DELETE);
  const arn = queue.getAtt('Arn').toString();
  const all = new cdk.CfnResource(stack, 'All', {
    type: 'Custom::All',
    properties: {
      Text: `${stage}-${Aws.ACCOUNT_ID}:${arn}/日本語`,
      Pseudo: [Aws.PARTITION, Aws.STACK_NAME, Aws.STACK_ID, Aws.URL_SUFFIX, Aws.NOTIFICATION_ARNS],
      Join: [Fn.join(',', ['a', 'b', stage, 'c']), Fn.join('-', ['a', 'b']), Fn.join('+', names)],
      Select: [Fn.select(1, names), Fn.select(0, Fn.split(':', arn)), Fn.select(1, ['a', 'b'])],
      Split: Fn.split(',', 'a,b'),
      Sub: [Fn.sub('${AWS::Region}'), Fn.sub('${Name}', { Name: secret })],
      Base64: Fn.base64(`echo ${queue.ref}`),
      Cidr: Fn.cidr('10.0.0.0/16', 4, '8'),
      Zones: Fn.getAzs(),
      Import: Fn.importValue('shared'),
      Size: sizes.findInMap(stage, 'size'),
      If: `is ${Fn.conditionIf(prod.logicalId, 'on', 'off')}`,
      Maybe: Fn.conditionIf(prod.logicalId, 'on', Aws.NO_VALUE),
      Json: stack.toJsonString({ arn, text: `a "${stage}"`, count: 2, delay, list: [true, 1.5] }),
      Lazy: cdk.Lazy.string({ produce: () => `${stack.node.children.length > 3}` }),
      Name: queue.logicalId,
      Nested: { Keep: 1, Drop: 2, 7: 'seven' },
    },
  });
  all.cfnOptions.condition = other;
  all.addMetadata('Note', 'kept');
  all.addPropertyOverride('Nested.Added.Deep', arn);
  all.addPropertyOverride('Nested.Dotted\\.Key', true);
  all.addPropertyDeletionOverride('Nested.Drop');
  all.addPropertyOverride('Select.2', 'c');
  all.addPropertyOverride('Import', { Plain: 'object' });
  all.addOverride('UpdatePolicy.Wait', true);
  all.overrideLogicalId('Everything');

  new cdk.CfnOutput(stack, 'Url', { value: queue.ref });
  new cdk.CfnOutput(stack, 'Arn', { value: arn, description: 'The queue', exportName: `${stage}-arn`, condition: prod });
};
