module.exports = ({ app, cdk, env }) => {
  const { aws_iam: iam, aws_kms: kms, aws_sns: sns, aws_sns_subscriptions: to, aws_sqs: sqs } = cdk;
  const stack = new cdk.Stack(app, 'Main', { env });
  const role = new iam.Role(stack, 'Role', { assumedBy: new iam.ServicePrincipal('ec2.amazonaws.com') });
  const signing = new kms.Key(stack, 'Signing', { keySpec: kms.KeySpec.ECC_NIST_P256, keyUsage: kms.KeyUsage.SIGN_VERIFY });
  signing.grantSign(role);
  signing.grantAdmin(role);
  const alias = new kms.Alias(stack, 'Current', { aliasName: 'news', targetKey: new kms.Key(stack, 'Key') });
  const news = new sns.Topic(stack, 'News', { masterKey: alias });
  news.grantPublish(role);

  for (const id of ['Owner', 'Deputy']) {
    news.addSubscription(new to.EmailSubscription(new cdk.CfnParameter(stack, id).valueAsString));
  }
  news.addSubscription(new to.SmsSubscription('+15555550100'));
  news.addSubscription(new to.EmailSubscription('bot@example.com', { json: true }));
  const deadLetterQueue = new sqs.Queue(stack, 'Failed');
  const kind = sns.FilterOrPolicy.filter(sns.SubscriptionFilter.stringFilter({ allowlist: ['sale'] }));
  news.addSubscription(
    new to.UrlSubscription('https://example.com/hook', { deadLetterQueue, filterPolicyWithMessageBody: { kind } }),
  );

  const jobs = new sqs.Queue(stack, 'Jobs');
  const far = sns.Topic.fromTopicArn(stack, 'Far', 'arn:aws:sns:af-south-1:111111111111:far');
  far.addSubscription(new to.SqsSubscription(jobs));
  const principals = [new iam.AccountPrincipal('222222222222')];
  const open = (action) => new iam.PolicyStatement({ actions: [action], resources: ['*'], principals });
  new sns.TopicPolicy(stack, 'Publishers', { topics: [far] }).document.addStatements(open('sns:Publish'));
  const old = sqs.Queue.fromQueueArn(stack, 'Old', 'arn:aws:sqs:us-east-1:111111111111:old');
  new sqs.QueuePolicy(stack, 'Senders', { queues: [old] }).document.addStatements(open('sqs:SendMessage'));
  const arn = new cdk.CfnParameter(stack, 'Arn').valueAsString;
  sns.Topic.fromTopicArn(stack, 'Given', arn).addSubscription(new to.SqsSubscription(jobs));
};
