// Calls a Lambda handler once: the event comes on stdin and the result goes to stdout.
// Arguments: the handler as `file.export`, and the milliseconds that it may take.
'use strict';

const { randomUUID } = require('node:crypto');
const fs = require('node:fs');
const path = require('node:path');
const { json } = require('node:stream/consumers');
const { pathToFileURL } = require('node:url');

/** @typedef {(error: unknown, result?: unknown) => void} Callback */
/** @typedef {(event: unknown, context: object, callback: Callback) => unknown} Handler */

/**
 * @param {string} entry
 * @returns {Promise<Handler>}
 */
async function load(entry) {
  const [name, ...members] = path.basename(entry).split('.');
  const file = ['.js', '.mjs', '.cjs']
    .map((extension) => path.resolve(path.dirname(entry), name + extension))
    .find((candidate) => fs.existsSync(candidate));
  if (file === undefined) {
    throw new Error(`the function's code has no file for the handler ${entry}`);
  }
  const loaded = await import(pathToFileURL(file).href);
  // An import does not see every export of a CommonJS module by name.
  for (const exported of [loaded, loaded.default]) {
    const handler = members.reduce((parent, member) => parent?.[member], exported);
    if (typeof handler === 'function') {
      return handler;
    }
  }
  throw new Error(`${file} exports no function ${members.join('.')}`);
}

/**
 * Waits for the handler's promise or for its callback, whichever it uses.
 *
 * @param {Handler} handler
 * @param {unknown} event
 * @param {number} deadline
 * @returns {Promise<unknown>}
 */
function call(handler, event, deadline) {
  return new Promise((resolve, reject) => {
    const context = {
      functionName: process.env.AWS_LAMBDA_FUNCTION_NAME,
      functionVersion: '$LATEST',
      invokedFunctionArn: process.env.AWS_LAMBDA_FUNCTION_NAME,
      memoryLimitInMB: '128',
      awsRequestId: randomUUID(),
      getRemainingTimeInMillis: () => Math.max(0, deadline - Date.now()),
      succeed: resolve,
      fail: reject,
    };
    const returned = handler(event, context, (error, result) =>
      error ? reject(error) : resolve(result),
    );
    if (returned instanceof Promise) {
      returned.then(resolve, reject);
    }
  });
}

/**
 * @param {string} entry
 * @param {number} deadline
 * @returns {Promise<void>}
 */
async function main(entry, deadline) {
  const event = await json(process.stdin);

  // Whatever the handler prints is a log, not the reply.
  const reply = process.stdout.write.bind(process.stdout);
  process.stdout.write = process.stderr.write.bind(process.stderr);

  const result = await call(await load(entry), event, deadline);
  reply(JSON.stringify(result ?? null), () => process.exit(0));
}

// Node reports a rejection that nothing handles, and exits with a failure.
void main(process.argv[2], Date.now() + Number(process.argv[3]));
