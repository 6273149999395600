// Serves `Custom::S3AutoDeleteObjects`: empties a bucket just before CloudFormation deletes it.
// The properties and the tag are aws-cdk-lib's, so this also serves the resources that it deployed.

// Turning the feature off deletes the resource too, but takes this tag off the bucket first.
const TAG = 'aws-cdk:auto-delete-objects';

/**
 * A client package of the SDK that comes with Lambda's runtime.
 * @param {string} service
 * @returns {any}
 */
const sdk = (service) => require(`@aws-sdk/client-${service}`);

/** @typedef {(action: string, input?: Record<string, unknown>) => Promise<any>} Call */

/**
 * For `catch`: takes these errors as no answer, and throws any other.
 * @param {string[]} names
 * @returns {(error: Error) => undefined}
 */
const ignoring =
  (...names) =>
  (error) => {
    if (!names.includes(error.name)) throw error;
  };

/**
 * Keeps writers such as access logging from filling the bucket again.
 * @param {Call} call
 * @param {string} objects
 * @returns {Promise<void>}
 */
async function refuseWrites(call, objects) {
  const current = await call('GetBucketPolicy').catch(ignoring('NoSuchBucketPolicy'));
  const policy = JSON.parse(current?.Policy ?? '{ "Version": "2012-10-17", "Statement": [] }');
  const denial = { Effect: 'Deny', Principal: '*', Action: 's3:PutObject', Resource: objects };
  await call('PutBucketPolicy', { Policy: JSON.stringify({ ...policy, Statement: [policy.Statement, denial].flat() }) });
}

/**
 * A listing has at most 1,000 entries, which is also the most that one call deletes.
 * @param {Call} call
 * @returns {Promise<void>}
 */
async function deleteEverything(call) {
  for (;;) {
    const { Versions = [], DeleteMarkers = [] } = await call('ListObjectVersions');
    const Objects = [...Versions, ...DeleteMarkers].map(({ Key, VersionId }) => ({ Key, VersionId }));
    if (!Objects.length) return;
    // S3 answers 200 even where it refuses every object, as it does under Object Lock.
    const { Errors = [] } = await call('DeleteObjects', { Delete: { Objects, Quiet: true } });
    const refused = Errors.find((/** @type {{ Code: string }} */ { Code }) => !['InternalError', 'SlowDown'].includes(Code));
    if (refused) throw new Error(`S3 did not delete ${refused.Key}: ${refused.Message}`);
  }
}

/**
 * @param {import('../../custom_resources/handlers/respond.js').Event} event
 * @returns {Promise<import('../../custom_resources/handlers/respond.js').Result | void>}
 */
exports.handler = async (event) => {
  const Bucket = event.ResourceProperties.BucketName;
  if (event.RequestType !== 'Delete') {
    // A new id has CloudFormation send a Delete for the old bucket, so only another bucket gets one.
    const isSameBucket = event.OldResourceProperties?.BucketName === Bucket;
    return { PhysicalResourceId: isSameBucket ? event.PhysicalResourceId : Bucket };
  }
  const s3 = sdk('s3');
  const client = new s3.S3Client({});
  /** @type {Call} */
  const call = (action, input) => client.send(new s3[`${action}Command`]({ Bucket, ...input }));

  const tagging = await call('GetBucketTagging').catch(ignoring('NoSuchBucket', 'NoSuchTagSet'));
  /** @type {{ Key: string, Value: string }[]} */
  const tags = tagging?.TagSet ?? [];
  if (!tags.some(({ Key, Value }) => Key === TAG && Value === 'true')) {
    return console.log(`${Bucket} is gone or lacks the tag ${TAG}, so nothing is deleted`);
  }
  const partition = event.StackId.split(':')[1];
  await refuseWrites(call, `arn:${partition}:s3:::${Bucket}/*`).catch((/** @type {Error} */ error) =>
    console.warn(`New objects can still be written to ${Bucket}:`, error),
  );
  await deleteEverything(call).catch(ignoring('NoSuchBucket'));
};
