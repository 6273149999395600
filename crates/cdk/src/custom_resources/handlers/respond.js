// The provider's side of CloudFormation's protocol for custom resources.
// Nothing here logs an event or a result: properties and data may be secrets.
const { setTimeout: sleep } = require('node:timers/promises');

/**
 * @typedef {object} Event
 * @property {'Create' | 'Update' | 'Delete'} RequestType
 * @property {string} ResponseURL
 * @property {string} StackId
 * @property {string} RequestId
 * @property {string} LogicalResourceId
 * @property {string} [PhysicalResourceId]
 * @property {Record<string, any>} ResourceProperties
 * @property {Record<string, any>} [OldResourceProperties]
 */

/**
 * @typedef {object} Result
 * @property {string} [PhysicalResourceId]
 * @property {Record<string, unknown>} [Data]
 * @property {boolean} [NoEcho]
 */

// The id of a resource that was never made. It is aws-cdk-lib's, since a stack that we take over may hold one.
const NEVER_CREATED = 'AWSCDK::CustomResourceProviderFramework::CREATE_FAILED';
// CloudFormation refuses a response of over 4096 bytes, and the ids take up to 1500.
const MAX_REASON_BYTES = 1200;
const ATTEMPTS = 6;

/**
 * The event with the handler's result merged in. A result without an id keeps the one that the
 * resource has, because CloudFormation deletes the old resource whenever the id changes.
 * @param {Event} event
 * @param {Result | null | void} result
 * @returns {Event & Result}
 */
function withResult(event, result) {
  const id = result?.PhysicalResourceId || event.PhysicalResourceId || event.RequestId;
  if (typeof id !== 'string') {
    throw new Error(`PhysicalResourceId must be a string, not a value of type ${typeof id}`);
  }
  if (event.RequestType === 'Delete' && id !== event.PhysicalResourceId) {
    throw new Error(`A Delete cannot change the physical id, from ${event.PhysicalResourceId} to ${id}`);
  }
  return { ...event, ...result, PhysicalResourceId: id, ResponseURL: event.ResponseURL };
}

/**
 * @param {Event} event
 * @param {Record<string, unknown>} outcome
 * @returns {Promise<void>}
 */
async function send(event, outcome) {
  const { StackId, RequestId, LogicalResourceId, PhysicalResourceId = NEVER_CREATED } = event;
  // Text would get a content type, which the URL's signature does not cover.
  const body = Buffer.from(JSON.stringify({ StackId, RequestId, LogicalResourceId, PhysicalResourceId, ...outcome }));
  for (let attempt = 1; ; attempt++) {
    const request = fetch(event.ResponseURL, { method: 'PUT', body, signal: AbortSignal.timeout(20_000) });
    const response = await request.catch(() => undefined);
    if (response?.ok) return;
    if (attempt === ATTEMPTS) {
      throw new Error(`CloudFormation did not take the response: ${response?.status ?? 'no answer'}`);
    }
    await sleep(100 * 3 ** (attempt - 1));
  }
}

/**
 * @param {Event & Result} event
 * @returns {Promise<void>}
 */
function succeed(event) {
  return send(event, { Status: 'SUCCESS', Data: event.Data, NoEcho: event.NoEcho });
}

/**
 * @param {Event} event
 * @param {unknown} error
 * @returns {Promise<void>}
 */
function fail(event, error) {
  console.error(`${event.RequestType} of ${event.LogicalResourceId} failed:`, error);
  const message = (error instanceof Error && error.message) || String(error);
  return send(event, { Status: 'FAILED', Reason: Buffer.from(message).toString('utf8', 0, MAX_REASON_BYTES) });
}

/**
 * Runs `work`, which answers or has another do so, and reports its failure. CloudFormation follows a
 * failed Create with a Delete, for which there is nothing to do.
 * @param {Event} event
 * @param {() => Promise<void>} work
 * @returns {Promise<void>}
 */
async function guard(event, work) {
  if (event.RequestType === 'Delete' && event.PhysicalResourceId === NEVER_CREATED) return succeed(event);
  try {
    await work();
  } catch (error) {
    await fail(event, error);
  }
}

module.exports = { fail, guard, succeed, withResult };
