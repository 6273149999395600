// STACKS stacks with a function each. `../rust` is its twin.
import { App, CfnOutput, Stack } from 'aws-cdk-lib';
import * as lambda from 'aws-cdk-lib/aws-lambda';

const app = new App();
for (let index = 0; index < Number(process.env.STACKS); index++) {
  const stack = new Stack(app, `Stack${index}`);
  const fn = new lambda.Function(stack, 'Fn', {
    runtime: lambda.Runtime.NODEJS_22_X,
    handler: 'index.handler',
    code: lambda.Code.fromAsset('handler'),
  });
  new CfnOutput(stack, 'Function', { value: fn.functionName });
}
