module.exports = ({ app, cdk }) => {
  const { aws_sqs: sqs, aws_sns: sns, aws_sns_subscriptions: subscriptions, aws_iam: iam, aws_lambda: lambda, Duration } = cdk;
  const stack = new cdk.Stack(app, 'Main');
  const key = new cdk.aws_kms.Key(stack, 'Key');
  const dead = new sqs.Queue(stack, 'Dead', { removalPolicy: cdk.RemovalPolicy.RETAIN });
  const jobs = new sqs.Queue(stack, 'Jobs', {
    queueName: 'jobs',
    visibilityTimeout: Duration.minutes(2),
    retentionPeriod: Duration.days(7),
    deliveryDelay: Duration.seconds(3),
    deadLetterQueue: { queue: dead, maxReceiveCount: 3 },
    encryptionMasterKey: key,
    enforceSSL: true,
  });
  new sqs.Queue(stack, 'Ordered', { fifo: true, contentBasedDeduplication: true });
  new sqs.Queue(stack, 'Named', { queueName: 'named.fifo' });
  const masterKey = new cdk.aws_kms.Key(stack, 'NewsKey');
  const news = new sns.Topic(stack, 'News', { topicName: 'news', displayName: 'News', masterKey, enforceSSL: true });
  new sns.Topic(stack, 'Sequence', { fifo: true, topicName: 'sequence', contentBasedDeduplication: true });
  new sns.Topic(stack, 'Unnamed', { fifo: true });

  const listener = new lambda.Function(new cdk.Stack(app, 'Listeners'), 'Listener', {
    runtime: lambda.Runtime.NODEJS_22_X,
    handler: 'index.main',
    code: lambda.Code.fromInline('exports.main = async () => {}'),
  });
  news.addSubscription(new subscriptions.SqsSubscription(jobs, { rawMessageDelivery: true }));
  news.addSubscription(new subscriptions.SqsSubscription(dead));
  news.addSubscription(new subscriptions.LambdaSubscription(listener));
  news.addSubscription(new subscriptions.EmailSubscription('ops@example.com'));
  news.grantPublish(listener);
  jobs.grantSendMessages(listener);
  jobs.grantConsumeMessages(listener);
  news.grantPublish(new iam.ServicePrincipal('events.amazonaws.com'));
  dead.grantSendMessages(new iam.ServicePrincipal('events.amazonaws.com'));
};
