// Makes the call that an `AwsCustomResource` has for the event. The properties are aws-cdk-lib's,
// so this also serves the resources that it deployed.
const { execFileSync } = require('node:child_process');
const fs = require('node:fs');
const os = require('node:os');
const path = require('node:path');
const { isDeepStrictEqual } = require('node:util');

/**
 * @typedef {object} Call
 * @property {string} service
 * @property {string} action
 * @property {unknown} [parameters]
 * @property {{ id?: string, responsePath?: string }} [physicalResourceId]
 * @property {string} [ignoreErrorCodesMatching]
 * @property {string} [region]
 * @property {string} [outputPath]
 * @property {string[]} [outputPaths]
 * @property {string} [assumedRoleArn]
 * @property {string} [externalId]
 * @property {boolean} [logApiResponseData]
 */

const OWN_ID = 'PHYSICAL:RESOURCEID:';
const ONLY_READS = /^(describe|get|head|list|lookup|query|scan|search)/i;

/**
 * @param {string} name
 * @returns {any}
 */
const load = (name) => require(name);

/**
 * @param {Record<string, any> | undefined} properties
 * @param {string} requestType
 * @returns {Call | undefined}
 */
const callFor = (properties, requestType) => JSON.parse(properties?.[requestType] || 'null') ?? undefined;

/**
 * The client package of a service, which may go by its name in version 2 of the SDK.
 * @param {string} service
 * @returns {string}
 */
function packageOf(service) {
  const name = service.toLowerCase().replace(/^@aws-sdk\/client-/, '');
  const rows = fs.readFileSync(path.join(__dirname, 'services.txt'), 'utf8').split(/\r?\n/);
  const row = rows.map((line) => line.split(' ')).find(([first, , ...former]) => first !== '#' && former.includes(name));
  return `@aws-sdk/client-${row?.[0] ?? name}`;
}

/**
 * The newest release of a package, or the runtime's own where npm cannot be reached.
 * @param {string} name
 * @returns {any}
 */
function loadLatest(name) {
  const prefix = os.tmpdir();
  const installed = path.join(prefix, 'node_modules', name);
  try {
    if (!fs.existsSync(installed)) {
      const options = ['--omit=dev', '--no-save', '--no-audit', '--no-fund', '--prefix', prefix];
      execFileSync('npm', ['install', ...options, '--', name], { env: { ...process.env, HOME: prefix } });
    }
    return load(installed);
  } catch (error) {
    console.warn(`The latest ${name} could not be installed, so the runtime's is used:`, error);
    return load(name);
  }
}

/**
 * Adds each leaf of a response to `fields`, under its path with dots.
 * @param {any} value
 * @param {string[]} keys
 * @param {Record<string, unknown>} fields
 * @returns {Promise<void>}
 */
async function flatten(value, keys, fields) {
  const name = keys.join('.');
  if (typeof value?.transformToString === 'function') fields[name] = await value.transformToString();
  else if (value instanceof Uint8Array) fields[name] = Buffer.from(value).toString();
  else if (value instanceof Date || !value || typeof value !== 'object') fields[name] = value;
  else for (const [key, item] of Object.entries(value)) await flatten(item, [...keys, key], fields);
}

/**
 * The fields of the call's response.
 * @param {Call} call
 * @param {string} id
 * @param {boolean} wantsLatest
 * @returns {Promise<Record<string, unknown>>}
 */
async function make(call, id, wantsLatest) {
  const name = packageOf(call.service);
  const sdk = wantsLatest ? loadLatest(name) : load(name);
  const exported = (/** @type {string} */ wanted) => Object.keys(sdk).find((key) => key.toLowerCase() === wanted.toLowerCase());
  const command = exported(`${call.action}Command`) ?? (call.action.endsWith('Command') ? exported(call.action) : undefined);
  const clientClass = Object.keys(sdk).find((key) => key.endsWith('Client') && !key.startsWith('_'));
  if (!command || !clientClass) throw new Error(`${name} has no action ${call.action}`);

  const { region, assumedRoleArn: RoleArn, externalId: ExternalId } = call;
  const RoleSessionName = `${Date.now()}-${id}`.replace(/[^\w+=,.@-]/g, '').slice(0, 64);
  const role = { params: { RoleArn, RoleSessionName, ExternalId }, clientConfig: region ? { region } : undefined };
  const credentials = RoleArn && load('@aws-sdk/credential-providers').fromTemporaryCredentials(role);
  const client = new sdk[clientClass]({ region, credentials });
  const input = JSON.parse(JSON.stringify(call.parameters ?? {}), (_, value) => (value === OWN_ID ? id : value));

  let response;
  try {
    response = await client.send(new sdk[command](input));
  } catch (error) {
    const ignored = call.ignoreErrorCodesMatching;
    if (ignored && error instanceof Error && new RegExp(ignored).test(error.name)) return {};
    throw error;
  }
  /** @type {Record<string, unknown>} */
  const fields = { apiVersion: client.config.apiVersion, region: await client.config.region() };
  await flatten({ ...response, $metadata: {} }, [], fields);
  if (call.logApiResponseData) console.log('Response:', fields);
  return fields;
}

/**
 * Whether an Update changes only how the calls are written, as when an app is ported and their keys
 * come in another order.
 * @param {import('./respond.js').Event} event
 * @returns {boolean}
 */
function isOnlyRewritten({ RequestType, ResourceProperties: now, OldResourceProperties: before }) {
  const meaning = (/** @type {Call | undefined} */ call) =>
    call && { ...call, service: packageOf(call.service), action: call.action.toLowerCase(), logApiResponseData: false };
  const isSame = (/** @type {string} */ type) => isDeepStrictEqual(meaning(callFor(now, type)), meaning(callFor(before, type)));
  return RequestType === 'Update' && ['Create', 'Update', 'Delete'].every(isSame);
}

/**
 * @param {import('./respond.js').Event} event
 * @returns {Promise<import('./respond.js').Result>}
 */
exports.handler = async (event) => {
  const { RequestType, ResourceProperties: properties } = event;
  const call = callFor(properties, RequestType);
  const fixedId = (/** @type {string} */ type) => callFor(properties, type)?.physicalResourceId?.id;
  const idPath = call?.physicalResourceId?.responsePath;
  // A new id would have CloudFormation delete the resource that has the old one.
  const keepsId = RequestType === 'Delete' || isOnlyRewritten(event);
  const firstId = fixedId('Create') ?? fixedId('Update') ?? fixedId('Delete') ?? event.LogicalResourceId;
  const id = String(RequestType === 'Create' ? firstId : (!keepsId && fixedId('Update')) || event.PhysicalResourceId);
  if (!call) return { PhysicalResourceId: id };
  if (RequestType === 'Update' && keepsId && idPath && !ONLY_READS.test(call.action)) {
    // The call would make a second resource.
    return { PhysicalResourceId: id, Data: { [idPath]: id } };
  }

  const fields = await make(call, id, String(properties.InstallLatestAwsSdk) === 'true');
  if (RequestType === 'Delete') return { PhysicalResourceId: id };
  const starts = call.outputPath ? [call.outputPath] : (call.outputPaths ?? ['']);
  const Data = Object.fromEntries(Object.entries(fields).filter(([key]) => starts.some((start) => key.startsWith(start))));
  if (!idPath || keepsId) return { PhysicalResourceId: id, Data };
  const found = fields[idPath] ?? '';
  if (found === '') throw new Error(`The response has no ${idPath} for the physical id. It has ${Object.keys(fields).join(', ')}`);
  return { PhysicalResourceId: String(found), Data };
};
