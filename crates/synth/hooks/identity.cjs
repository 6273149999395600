// Which standby serves which validator.
'use strict';

const { createHash } = require('node:crypto');
const fs = require('node:fs');
const os = require('node:os');
const path = require('node:path');

/**
 * A digest of all that a validation depends on besides its arguments: the validator's code, the
 * standby's, Node, and the date, which some rules read.
 * @param {string} validator The main file of the validator's package.
 * @returns {string}
 */
function identify(validator) {
  const today = new Date().toISOString().slice(0, 10);
  const hash = createHash('sha256');
  hash.update(JSON.stringify([process.execPath, process.version, os.hostname(), today]));
  hash.update(fs.readFileSync(path.join(__dirname, 'standby.cjs')));
  const folder = path.dirname(validator);
  for (const name of fs.readdirSync(folder).sort()) {
    if (/\.([cm]?js|json|wasm)$/.test(name)) {
      hash.update(name).update(fs.readFileSync(path.join(folder, name)));
    }
  }
  return hash.digest('hex').slice(0, 20);
}

module.exports = { identify };
