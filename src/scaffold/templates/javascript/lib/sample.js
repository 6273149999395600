const { Topic } = require('aws-cdk-lib/aws-sns');
const { SqsSubscription } = require('aws-cdk-lib/aws-sns-subscriptions');
const { Queue } = require('aws-cdk-lib/aws-sqs');
const { Stack } = require('aws-cdk-lib/core');

class MyProjectStack extends Stack {
  /**
   * @param {import('constructs').Construct} scope
   * @param {string} id
   * @param {import('aws-cdk-lib/core').StackProps} [props]
   */
  constructor(scope, id, props) {
    super(scope, id, props);

    const orders = new Topic(this, 'Orders');
    const work = new Queue(this, 'Work', { enforceSSL: true });
    orders.addSubscription(new SqsSubscription(work));
  }
}

module.exports = { MyProjectStack };
