module.exports = ({ app, cdk, env }) => {
  // A strong reference between regions takes custom resources, which the Rust library has not.
  app.node.setContext('@aws-cdk/core:defaultCrossStackReferences', 'weak');
  const home = new cdk.Stack(app, 'Home', { env });
  const queue = new cdk.aws_sqs.CfnQueue(home, 'Queue');
  const places = {
    Region: { ...env, region: 'eu-west-1' },
    Account: { ...env, account: '222222222222' },
    Both: { account: '333333333333', region: 'cn-north-1' },
  };
  for (const [id, place] of Object.entries(places)) {
    const stack = new cdk.Stack(app, id, { env: place });
    stack.addStackDependency(home);
    new cdk.CfnOutput(stack, 'Seen', { value: `${queue.attrArn} from ${stack.partition} ${stack.region} ${stack.account}` });
  }
};
