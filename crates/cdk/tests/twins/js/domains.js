module.exports = ({ app, cdk, env }) => {
  const { aws_certificatemanager: acm, aws_route53: dns, aws_route53_targets: targets } = cdk;
  const { RecordTarget } = dns;
  const stack = new cdk.Stack(app, 'Main', { env });
  cdk.Tags.of(stack).add('team', 'web');
  const zone = new dns.PublicHostedZone(stack, 'Zone', { zoneName: 'example.org', caaAmazon: true });
  zone.addDelegation(new dns.PublicHostedZone(stack, 'Dev', { zoneName: 'dev.example.org' }));
  const vpc = cdk.aws_ec2.Vpc.fromLookup(stack, 'Vpc', { isDefault: true });
  const inner = new dns.PrivateHostedZone(stack, 'Inner', { zoneName: 'corp.internal', vpc });
  const found = dns.HostedZone.fromLookup(stack, 'Found', { domainName: 'example.com' });
  new acm.Certificate(stack, 'Certificate', {
    domainName: 'example.org',
    subjectAlternativeNames: ['*.example.org', 'example.com'],
    validation: acm.CertificateValidation.fromDnsMultiZone({ 'example.org': zone, 'example.com': found }),
  });

  const pages = new cdk.aws_s3.Bucket(stack, 'Pages');
  const apex = new dns.ARecord(stack, 'Apex', { zone, target: RecordTarget.fromAlias(new targets.BucketWebsiteTarget(pages)) });
  const target = RecordTarget.fromAlias(new targets.Route53RecordTarget(apex));
  new dns.ARecord(stack, 'Www', { zone, target, recordName: 'www', weight: 10 });
  new dns.AaaaRecord(stack, 'Six', { zone: inner, target: RecordTarget.fromValues('2001:db8::1'), recordName: 'db' });
  new dns.CnameRecord(stack, 'Docs', { zone: found, domainName: pages.bucketDomainName, recordName: 'docs' });
  new dns.TxtRecord(stack, 'Proof', { zone, values: [`bucket="${pages.bucketName}"`, 'k'.repeat(300)] });
  new dns.MxRecord(stack, 'Mail', { zone, values: [{ priority: 10, hostName: 'mail.example.org' }] });
  const chat = { priority: 1, weight: 5, port: 5269, hostName: 'chat.example.org' };
  new dns.SrvRecord(stack, 'Chat', { zone, values: [chat], recordName: '_xmpp._tcp' });
  new dns.CaaRecord(stack, 'Report', { zone: found, values: [{ flag: 0, tag: 'iodef', value: 'mailto:ops@example.com' }] });
  new dns.NsRecord(stack, 'Lab', { zone, values: ['ns.example.net.'], recordName: 'lab' });
  new dns.DsRecord(stack, 'LabKey', { zone, values: ['12345 13 2 abcdef'], recordName: 'lab' });
  new dns.RecordSet(stack, 'Back', { zone: inner, recordType: 'PTR', target: RecordTarget.fromValues('db.corp.internal'), recordName: '1' });
};
