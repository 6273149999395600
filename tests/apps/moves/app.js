// One app before and after some edits. `edits.json` lists those that are made.
const fs = require('node:fs');
const { App, CfnOutput, Duration, RemovalPolicy, Stack } = require('aws-cdk-lib');
const dynamodb = require('aws-cdk-lib/aws-dynamodb');
const s3 = require('aws-cdk-lib/aws-s3');
const sns = require('aws-cdk-lib/aws-sns');
const sqs = require('aws-cdk-lib/aws-sqs');
const ssm = require('aws-cdk-lib/aws-ssm');

const edits = JSON.parse(fs.readFileSync('edits.json', 'utf8'));
const has = (edit) => edits.includes(edit);
const id = (old, renamed) => (has('rename') ? renamed : old);

const app = new App();
const shop = new Stack(app, 'Shop', { description: '注文' });
const data = has('move') ? new Stack(app, 'Data') : shop;
const partitionKey = { name: 'id', type: dynamodb.AttributeType.STRING };
const removalPolicy = RemovalPolicy.DESTROY;

const Table = has('global') ? dynamodb.TableV2 : dynamodb.Table;
const table = new Table(data, id('Orders', 'Sales'), {
  partitionKey,
  removalPolicy,
  timeToLiveAttribute: has('expire') ? 'until' : undefined,
});
new ssm.StringParameter(shop, 'TableArn', { parameterName: '/table', stringValue: table.tableArn });
new CfnOutput(shop, 'Table', { value: table.tableName });
new sqs.Queue(shop, 'Jobs', { visibilityTimeout: Duration.seconds(has('edit') ? 60 : 30) });
if (has('edit')) new sns.Topic(shop, 'News');
if (has('twins')) {
  new sqs.Queue(shop, id('Left', 'East'));
  new sqs.Queue(shop, id('Right', 'West'));
}
if (has('bucket')) {
  new s3.Bucket(shop, id('Files', 'Uploads'), { removalPolicy, autoDeleteObjects: true });
  // The library's handler cannot answer the emulator. This one makes a deletion plain to see.
  const provider = shop.node.findChild('Custom::S3AutoDeleteObjectsCustomResourceProvider');
  provider.node.findChild('Handler').addPropertyOverride('Code', {
    S3Bucket: undefined,
    S3Key: undefined,
    ZipFile: `exports.handler = (event) => fetch(event.ResponseURL, { method: 'PUT', body: JSON.stringify({
      ...event, PhysicalResourceId: event.LogicalResourceId, Reason: 'asked to empty the bucket',
      Status: event.RequestType === 'Delete' ? 'FAILED' : 'SUCCESS' }) });`,
  });
}

const stage = app.node.tryGetContext('stage') ?? process.env.STAGE;
if (has('archive')) {
  const archive = new Stack(app, stage ? `Archive-${stage}` : 'Archive');
  new s3.Bucket(archive, 'Scans');
  new sqs.Queue(archive, 'Inbox');
  new sns.Topic(archive, 'Done');
}
