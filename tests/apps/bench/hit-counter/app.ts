// The twin of examples/hit-counter, whose `handler` and `layer` are copied in beside it.
import { App, CfnOutput, Duration, RemovalPolicy, Stack } from 'aws-cdk-lib';
import * as dynamodb from 'aws-cdk-lib/aws-dynamodb';
import * as iam from 'aws-cdk-lib/aws-iam';
import * as lambda from 'aws-cdk-lib/aws-lambda';
import { Construct } from 'constructs';

class HitCounter extends Construct {
  readonly table: dynamodb.Table;
  readonly function: lambda.Function;

  constructor(scope: Construct, id: string, greeting: string) {
    super(scope, id);
    this.table = new dynamodb.Table(this, 'Hits', {
      partitionKey: { name: 'path', type: dynamodb.AttributeType.STRING },
      billingMode: dynamodb.BillingMode.PAY_PER_REQUEST,
      removalPolicy: RemovalPolicy.DESTROY,
    });
    const layer = new lambda.LayerVersion(this, 'Wording', {
      code: lambda.Code.fromAsset('layer', { exclude: ['*.md', '__pycache__'] }),
    });
    this.function = new lambda.Function(this, 'Handler', {
      runtime: lambda.Runtime.PYTHON_3_13,
      handler: 'counter.handler',
      code: lambda.Code.fromAsset('handler', { exclude: ['__pycache__'] }),
      layers: [layer],
      timeout: Duration.seconds(30),
      environment: { GREETING: greeting, TABLE: this.table.tableName },
    });
    this.table.grantReadWriteData(this.function);
  }
}

const app = new App();
const env = { account: process.env.CDK_DEFAULT_ACCOUNT, region: process.env.CDK_DEFAULT_REGION };

const site = new Stack(app, 'Site', { env });
const counter = new HitCounter(site, 'Counter', 'Hello');
counter.function.addEnvironment('ZONES', site.availabilityZones.join(','));
new CfnOutput(site, 'FunctionName', { value: counter.function.functionName });

const reports = new Stack(app, 'Reports', { env });
const analyst = new iam.Role(reports, 'Analyst', { assumedBy: new iam.AccountPrincipal(reports.account) });
counter.table.grantReadData(analyst);
new CfnOutput(reports, 'TableName', { value: counter.table.tableName });
