module.exports = ({ app, cdk, Construct }) => {
  const consumer = new cdk.Stack(app, 'Consumer');
  const producer = new cdk.Stack(app, 'Producer');
  const bucket = new cdk.aws_s3.Bucket(producer, 'Bucket');
  const zone = new cdk.CfnResource(producer, 'Zone', { type: 'AWS::Route53::HostedZone' });
  const stage = new cdk.CfnParameter(producer, 'Stage');
  const long = new cdk.CfnResource(new Construct(producer, 'a'.repeat(150)), 'b'.repeat(150), { type: 'Custom::Long' });
  producer.exportValue(bucket.bucketDomainName);

  const user = new cdk.CfnResource(consumer, 'User', {
    type: 'Custom::User',
    properties: {
      Name: bucket.bucketName,
      Objects: `${bucket.bucketArn}/*`,
      Again: bucket.bucketArn,
      Servers: zone.getAtt('NameServers', cdk.ResolutionTypeHint.STRING_LIST),
      Stage: stage.valueAsString,
      Long: long.ref,
    },
  });

  const third = new cdk.Stack(app, 'Third');
  new cdk.CfnResource(third, 'After', { type: 'Custom::After' }).node.addDependency(user);
};
