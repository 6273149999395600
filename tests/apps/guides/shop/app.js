const { AttributeType, Table } = require('aws-cdk-lib/aws-dynamodb');
const { Code, Function, Runtime } = require('aws-cdk-lib/aws-lambda');
const { App, CfnOutput, Stack } = require('aws-cdk-lib/core');

const app = new App();
const shop = new Stack(app, 'Shop');

const orders = new Table(shop, 'Orders', {
  partitionKey: { name: 'id', type: AttributeType.STRING },
});
new Function(shop, 'Checkout', {
  runtime: Runtime.NODEJS_24_X,
  handler: 'index.handler',
  code: Code.fromInline('exports.handler = async () => "ok";'),
  environment: { TABLE: orders.tableName },
});
new CfnOutput(shop, 'TableName', { value: orders.tableName });
