// The functions of a `Provider`, which stand between CloudFormation and the app's own functions.
const { fail, guard, succeed, withResult } = require('./respond.js');

/** @typedef {import('./respond.js').Event & import('./respond.js').Result} Event */

// What Lambda answers while a function that was idle for weeks, or is new, gets ready.
const NOT_READY = ['CodeArtifactUserPendingException', 'ResourceConflictException', 'ResourceNotReadyException'];

/**
 * A client package of the SDK that comes with Lambda's runtime.
 * @param {string} service
 * @returns {any}
 */
const sdk = (service) => require(`@aws-sdk/client-${service}`);

/**
 * What the function returned. What it threw is thrown again.
 * @param {string | undefined} FunctionName
 * @param {Event} event
 * @returns {Promise<any>}
 */
async function invoke(FunctionName, event) {
  const { LambdaClient, InvokeCommand, waitUntilFunctionActiveV2 } = sdk('lambda');
  const client = new LambdaClient({});
  const call = () => client.send(new InvokeCommand({ FunctionName, Payload: JSON.stringify(event) }));
  const response = await call().catch(async (/** @type {Error} */ error) => {
    if (!NOT_READY.includes(error.name)) throw error;
    await waitUntilFunctionActiveV2({ client, maxWaitTime: 300 }, { FunctionName });
    return call();
  });
  const result = JSON.parse(Buffer.from(response.Payload ?? '').toString() || 'null');
  if (response.FunctionError) throw new Error(`${result?.errorMessage ?? response.FunctionError} (in ${FunctionName})`);
  if (typeof result !== 'object') throw new Error(`${FunctionName} must return an object or nothing`);
  return result;
}

/**
 * @param {Event} event
 * @returns {Promise<void>}
 */
exports.onEvent = (event) =>
  guard(event, async () => {
    const request = { ...event, ResourceProperties: event.ResourceProperties ?? {} };
    const started = withResult(request, await invoke(process.env.USER_ON_EVENT_FUNCTION_ARN, request));
    const stateMachineArn = process.env.WAITER_STATE_MACHINE_ARN;
    if (!stateMachineArn) return succeed(started);
    const { SFNClient, StartExecutionCommand } = sdk('sfn');
    const start = new StartExecutionCommand({ stateMachineArn, input: JSON.stringify(started) });
    // The resource exists by now, so a failure must name it, or nothing would delete it.
    await new SFNClient({}).send(start).catch((/** @type {unknown} */ error) => fail(started, error));
  });

/**
 * The state machine calls this again for as long as it throws.
 * @param {Event} event
 * @returns {Promise<void>}
 */
exports.isComplete = async (event) => {
  let isPending = false;
  await guard(event, async () => {
    const result = await invoke(process.env.USER_IS_COMPLETE_FUNCTION_ARN, event);
    if (result?.IsComplete) return succeed(withResult(event, { ...result, Data: { ...event.Data, ...result.Data } }));
    if (Object.keys(result?.Data ?? {}).length) throw new Error('Data may be returned only once IsComplete is true');
    isPending = true;
  });
  if (isPending) {
    // The last error is all that reaches `onTimeout`. Lambda logs it, so it holds no properties or data.
    const { RequestType, ResponseURL, StackId, RequestId, LogicalResourceId, PhysicalResourceId } = event;
    throw new Error(JSON.stringify({ RequestType, ResponseURL, StackId, RequestId, LogicalResourceId, PhysicalResourceId }));
  }
};

/**
 * @param {{ Cause: string }} lastError
 * @returns {Promise<void>}
 */
exports.onTimeout = async (lastError) =>
  fail(JSON.parse(JSON.parse(lastError.Cause).errorMessage), "The resource was not complete within the provider's total timeout");
