// The app of tests/screens. EDITS lists the edits that have been made to it.
const { AttributeType, Table } = require('aws-cdk-lib/aws-dynamodb');
const { CfnSecurityGroup } = require('aws-cdk-lib/aws-ec2');
const { Code, Function, Runtime } = require('aws-cdk-lib/aws-lambda');
const { Bucket } = require('aws-cdk-lib/aws-s3');
const { Topic } = require('aws-cdk-lib/aws-sns');
const { CfnQueue, Queue } = require('aws-cdk-lib/aws-sqs');
const { App, CfnOutput, Duration, RemovalPolicy, Stack } = require('aws-cdk-lib/core');

const has = (edit) => (process.env.EDITS ?? '').split(',').includes(edit);
const app = new App();

const data = new Stack(app, 'Data');
new Table(data, has('rename') ? 'Sales' : 'Orders', {
  partitionKey: { name: 'id', type: AttributeType.STRING },
});
if (!has('remove')) new Bucket(data, 'Scans', { removalPolicy: RemovalPolicy.DESTROY });
if (has('topic')) new Topic(data, 'News');

const api = new Stack(app, 'Api', { tags: { team: has('tag') ? 'platform' : 'web' } });
api.addStackDependency(data);
const jobs = new Queue(api, has('same-name') ? 'Tasks' : 'Jobs', {
  queueName: has('replace') ? 'work' : 'jobs',
  visibilityTimeout: Duration.seconds(has('timeout') ? 60 : 30),
});
const worker = new Function(api, 'Worker', {
  runtime: Runtime.NODEJS_24_X,
  handler: 'index.handler',
  code: Code.fromInline('exports.handler = async () => {};'),
  environment: { QUEUE: jobs.queueUrl },
});
if (has('grant')) jobs.grant(worker, 'sqs:SendMessage');
if (has('invalid')) new CfnQueue(api, 'Retries', { visibilityTimeout: 86400 });
new CfnOutput(api, 'Queue', { value: jobs.queueName });

const web = new Stack(app, 'Web');
web.addStackDependency(api);
new Bucket(web, 'Site');
if (has('ingress')) {
  const https = { ipProtocol: 'tcp', fromPort: 443, toPort: 443, cidrIp: '0.0.0.0/0' };
  new CfnSecurityGroup(web, 'Servers', { groupDescription: 'Web', securityGroupIngress: [https] });
}
