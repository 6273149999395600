module.exports = ({ app, cdk }) => {
  const { Port, SecurityGroup } = cdk.aws_ec2;
  const [data, api] = ['Data', 'Api'].map((id) => new cdk.Stack(app, id));
  const database = SecurityGroup.fromSecurityGroupId(data, 'Database', 'sg-1');
  const cache = SecurityGroup.fromSecurityGroupId(data, 'Cache', 'sg-2');
  const servers = SecurityGroup.fromSecurityGroupId(api, 'Servers', 'sg-3', { allowAllOutbound: false });
  const port = new cdk.CfnParameter(api, 'Port', { type: 'Number' }).valueAsNumber;

  database.connections.allowFrom(cache, Port.tcpRange(1, 9));
  database.connections.allowFrom(servers, Port.udp(53));
  database.connections.allowFrom(servers, Port.udp(53));
  servers.connections.allowTo(database, Port.tcp(port));
  servers.connections.allowTo(cache, Port.tcp(6379));
  cache.connections.allowTo(database, Port.allTraffic());
};
