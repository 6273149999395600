// Keeps a SecureString parameter with a random value. A new length makes a new value.
const { randomBytes } = require('node:crypto');

/**
 * The SDK is part of Lambda's runtime.
 * @param {string} service
 * @returns {any}
 */
const sdk = (service) => require(`@aws-sdk/client-${service}`);

/**
 * @param {{RequestType: string, PhysicalResourceId?: string, ResourceProperties: Record<string, string>}} event
 * @returns {Promise<{PhysicalResourceId: string} | void>}
 */
exports.handler = async (event) => {
  const ssm = new (sdk('ssm').SSM)();
  if (event.RequestType === 'Delete') {
    try {
      await ssm.deleteParameter({ Name: event.PhysicalResourceId });
    } catch (error) {
      if (!(error instanceof Error && error.name === 'ParameterNotFound')) throw error;
    }
    return;
  }
  const { Name, Length } = event.ResourceProperties;
  const Value = randomBytes(Number(Length)).toString('base64url').slice(0, Number(Length));
  // A parameter of this name that is not ours must fail the resource, and keep its value.
  await ssm.putParameter({ Name, Value, Type: 'SecureString', Overwrite: Name === event.PhysicalResourceId });
  // After a change of name, CloudFormation sends a Delete for the old one.
  return { PhysicalResourceId: Name };
};
