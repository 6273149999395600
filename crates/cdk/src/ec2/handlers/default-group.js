// Serves `Custom::VpcRestrictDefaultSG`: takes the two rules that EC2 gives a VPC's default security
// group away, and puts them back when the resource is deleted.
// The properties are aws-cdk-lib's, so this also serves the resources that it deployed.

/** The errors which say that there is nothing left to do. */
const DONE = {
  Revoke: ['InvalidPermission.NotFound'],
  Authorize: ['InvalidPermission.Duplicate', 'InvalidGroup.NotFound'],
};

/**
 * A client package of the SDK that comes with Lambda's runtime.
 * @param {string} service
 * @returns {any}
 */
const sdk = (service) => require(`@aws-sdk/client-${service}`);

/**
 * @param {'Revoke' | 'Authorize'} verb
 * @param {Record<string, any>} properties
 * @returns {Promise<void>}
 */
async function change(verb, { DefaultSecurityGroupId: GroupId, Account: UserId }) {
  const ec2 = sdk('ec2');
  const client = new ec2.EC2Client({});
  const peers = {
    Egress: { IpRanges: [{ CidrIp: '0.0.0.0/0' }] },
    Ingress: { UserIdGroupPairs: [{ GroupId, UserId }] },
  };
  for (const [direction, peer] of Object.entries(peers)) {
    const input = { GroupId, IpPermissions: [{ IpProtocol: '-1', ...peer }] };
    await client.send(new ec2[`${verb}SecurityGroup${direction}Command`](input)).catch((/** @type {Error} */ error) => {
      if (!DONE[verb].includes(error.name)) throw error;
    });
  }
}

/**
 * The physical id never changes, so a replaced VPC's group gets no Delete. It goes with its VPC, and
 * the role may no longer change it.
 * @param {import('../../custom_resources/handlers/respond.js').Event} event
 * @returns {Promise<void>}
 */
exports.handler = async ({ RequestType, ResourceProperties, OldResourceProperties }) => {
  if (RequestType === 'Delete') return change('Authorize', ResourceProperties);
  if (OldResourceProperties?.DefaultSecurityGroupId !== ResourceProperties.DefaultSecurityGroupId) {
    await change('Revoke', ResourceProperties);
  }
};
