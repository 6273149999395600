// Calls the `handler` of handler.js, and tells CloudFormation what it returned or threw.
const path = require('node:path');
const { guard, succeed, withResult } = require('./respond.js');

/**
 * @param {import('./respond.js').Event} event
 * @param {unknown} context
 * @returns {Promise<void>}
 */
exports.handler = (event, context) =>
  guard(event, async () => {
    // Loaded here, so that a file that does not load fails the resource at once, not in an hour.
    const { handler } = require(path.join(__dirname, 'handler.js'));
    // Whoever has the URL can answer for the resource, and handlers like to log their events.
    await succeed(withResult(event, await handler({ ...event, ResponseURL: '...' }, context)));
  });
