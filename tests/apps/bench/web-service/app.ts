// The twin of examples/web-service, whose `server` is copied in beside it.
import { App, Stack } from 'aws-cdk-lib';
import * as ec2 from 'aws-cdk-lib/aws-ec2';
import * as ecrAssets from 'aws-cdk-lib/aws-ecr-assets';
import * as ecs from 'aws-cdk-lib/aws-ecs';
import * as patterns from 'aws-cdk-lib/aws-ecs-patterns';
import * as rds from 'aws-cdk-lib/aws-rds';

const stack = new Stack(new App(), 'WebService');
const vpc = new ec2.Vpc(stack, 'Vpc', { maxAzs: 2, natGateways: 1 });
const database = new rds.DatabaseInstance(stack, 'Database', {
  vpc,
  engine: rds.DatabaseInstanceEngine.postgres({ version: rds.PostgresEngineVersion.VER_17 }),
  instanceType: new ec2.InstanceType('t4g.micro'),
  storageEncrypted: true,
});

const web = new patterns.ApplicationLoadBalancedFargateService(stack, 'Web', {
  vpc,
  taskImageOptions: {
    image: ecs.ContainerImage.fromAsset('server', { platform: ecrAssets.Platform.LINUX_AMD64 }),
    containerPort: 8080,
    environment: { PGHOST: database.dbInstanceEndpointAddress },
    secrets: {
      PGUSER: ecs.Secret.fromSecretsManager(database.secret!, 'username'),
      PGPASSWORD: ecs.Secret.fromSecretsManager(database.secret!, 'password'),
    },
  },
  minHealthyPercent: 100,
  circuitBreaker: { rollback: true },
});
web.targetGroup.configureHealthCheck({ path: '/health' });
database.connections.allowDefaultPortFrom(web.service);
