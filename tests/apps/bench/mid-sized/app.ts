// A network, four shared stacks, and ten services that each bundle a function: 15 stacks.
import { App, CfnOutput, Duration, Stack } from 'aws-cdk-lib';
import { LambdaRestApi } from 'aws-cdk-lib/aws-apigateway';
import { AttributeType, Table } from 'aws-cdk-lib/aws-dynamodb';
import { Vpc } from 'aws-cdk-lib/aws-ec2';
import { Key } from 'aws-cdk-lib/aws-kms';
import { Runtime } from 'aws-cdk-lib/aws-lambda';
import { SqsEventSource } from 'aws-cdk-lib/aws-lambda-event-sources';
import { NodejsFunction } from 'aws-cdk-lib/aws-lambda-nodejs';
import { Bucket } from 'aws-cdk-lib/aws-s3';
import { Topic } from 'aws-cdk-lib/aws-sns';
import { SqsSubscription } from 'aws-cdk-lib/aws-sns-subscriptions';
import { Queue } from 'aws-cdk-lib/aws-sqs';

const app = new App();
const vpc = new Vpc(new Stack(app, 'Network'), 'Vpc');
const key = new Key(new Stack(app, 'Keys'), 'Key');
const files = new Bucket(new Stack(app, 'Files'), 'Files', { encryptionKey: key, enforceSSL: true });
const events = new Topic(new Stack(app, 'Events'), 'Events');
const data = new Stack(app, 'Data');
const table = new Table(data, 'Table', { partitionKey: { name: 'id', type: AttributeType.STRING } });
new CfnOutput(data, 'Edit', { value: 'edit-0' });

for (let index = 0; index < 10; index++) {
  const stack = new Stack(app, `Service${index}`);
  const handler = new NodejsFunction(stack, 'Handler', {
    entry: 'handler.ts',
    runtime: Runtime.NODEJS_22_X,
    bundling: { define: { SERVICE: String(index) } },
    environment: { TABLE: table.tableName },
    vpc,
  });
  table.grantReadWriteData(handler);
  files.grantRead(handler);
  const queue = new Queue(stack, 'Queue', { visibilityTimeout: Duration.minutes(1) });
  events.addSubscription(new SqsSubscription(queue));
  handler.addEventSource(new SqsEventSource(queue));
  handler.metricErrors().createAlarm(stack, 'Errors', { threshold: 1, evaluationPeriods: 1 });
  new LambdaRestApi(stack, 'Api', { handler });
}
