// Serves `Custom::LogRetention`. The properties are aws-cdk-lib's, so this also serves the
// resources that it deployed.
const { setTimeout: sleep } = require('node:timers/promises');

// Several resources often change one group at once, and the API allows few calls a second.
const PASSING = ['OperationAbortedException', 'ThrottlingException'];
const ATTEMPTS = 11;
const LONGEST_WAIT_MS = 30_000;

/**
 * A client package of the SDK that comes with Lambda's runtime.
 * @param {string} service
 * @returns {any}
 */
const sdk = (service) => require(`@aws-sdk/client-${service}`);

/**
 * @param {string | undefined} region
 * @param {string} action
 * @param {Record<string, unknown>} input
 * @param {string} [harmless] The name of an error which means that there is nothing to do.
 * @returns {Promise<void>}
 */
async function call(region, action, input, harmless) {
  const logs = sdk('cloudwatch-logs');
  const client = new logs.CloudWatchLogsClient({ region });
  for (let attempt = 1; ; attempt++) {
    try {
      return void (await client.send(new logs[`${action}Command`](input)));
    } catch (error) {
      const { name } = /** @type {Error} */ (error);
      if (name === harmless) return;
      if (!PASSING.includes(name) || attempt === ATTEMPTS) throw error;
      await sleep(Math.random() * Math.min(200 * 2 ** attempt, LONGEST_WAIT_MS));
    }
  }
}

/**
 * @param {string | undefined} region
 * @param {string} logGroupName
 * @param {number | undefined} retentionInDays
 * @returns {Promise<void>}
 */
async function retain(region, logGroupName, retentionInDays) {
  await call(region, 'CreateLogGroup', { logGroupName }, 'ResourceAlreadyExistsException');
  const action = retentionInDays ? 'PutRetentionPolicy' : 'DeleteRetentionPolicy';
  await call(region, action, retentionInDays ? { logGroupName, retentionInDays } : { logGroupName });
}

/**
 * @param {import('../../custom_resources/handlers/respond.js').Event} event
 * @returns {Promise<import('../../custom_resources/handlers/respond.js').Result | void>}
 */
exports.handler = async (event) => {
  const { LogGroupName, LogGroupRegion, RetentionInDays, RemovalPolicy } = event.ResourceProperties;
  if (event.RequestType === 'Delete') {
    if (RemovalPolicy !== 'destroy') return;
    return call(LogGroupRegion, 'DeleteLogGroup', { logGroupName: LogGroupName }, 'ResourceNotFoundException');
  }
  await retain(LogGroupRegion, LogGroupName, Number(RetentionInDays) || undefined);
  // Lambda would keep this function's own logs for ever.
  const ownGroup = `/aws/lambda/${process.env.AWS_LAMBDA_FUNCTION_NAME}`;
  if (event.RequestType === 'Create') await retain(undefined, ownGroup, 1);

  // A new id has CloudFormation send a Delete for the old group, so only another group gets one.
  const isSameGroup = event.OldResourceProperties?.LogGroupName === LogGroupName;
  return { PhysicalResourceId: isSameGroup ? event.PhysicalResourceId : LogGroupName, Data: { LogGroupName } };
};
