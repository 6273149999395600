// Prints the range of each subnet that aws-cdk-lib gives a VPC, or null if it refuses the layout.
// Arguments: the folder that holds aws-cdk-lib, and a file of {cidr, zones, reservedAzs, groups} jobs.
const fs = require('node:fs');
const path = require('node:path');

const [modules, jobs] = process.argv.slice(2);
const cdk = require(path.join(modules, 'aws-cdk-lib'));

function ranges({ cidr, zones, reservedAzs, groups }) {
  const stack = new cdk.Stack(new cdk.App({ stackTraces: false }), 'Main');
  const subnetConfiguration = groups.map(({ cidrMask, ...rest }) => ({ ...rest, cidrMask: cidrMask ?? undefined }));
  try {
    const ipAddresses = cdk.aws_ec2.IpAddresses.cidr(cidr);
    const props = { ipAddresses, availabilityZones: zones, reservedAzs, subnetConfiguration, createInternetGateway: false, natGateways: 0 };
    const vpc = new cdk.aws_ec2.Vpc(stack, 'Vpc', props);
    const all = [...vpc.publicSubnets, ...vpc.privateSubnets, ...vpc.isolatedSubnets];
    return Object.fromEntries(all.map((subnet) => [subnet.node.id, [subnet.availabilityZone, subnet.ipv4CidrBlock]]));
  } catch (error) {
    if (error instanceof TypeError) throw error;
    return null;
  }
}

console.log(JSON.stringify(JSON.parse(fs.readFileSync(jobs, 'utf8')).map(ranges)));
