const { Stack } = require('aws-cdk-lib/core');

class MyProjectStack extends Stack {
  /**
   * @param {import('constructs').Construct} scope
   * @param {string} id
   * @param {import('aws-cdk-lib/core').StackProps} [props]
   */
  constructor(scope, id, props) {
    super(scope, id, props);

    // Add resources here, with `this` as their scope.
  }
}

module.exports = { MyProjectStack };
