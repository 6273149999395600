module.exports = ({ app, cdk, file, env }) => {
  const { Asset } = cdk.aws_s3_assets;
  const { DockerImageAsset, Platform } = cdk.aws_ecr_assets;
  const stacks = [new cdk.Stack(app, 'Anywhere'), new cdk.Stack(new cdk.Stage(app, 'Stage', { env }), 'Placed')];
  for (const stack of stacks) {
    const assets = {
      File: { path: file('notes.txt') },
      Folder: { path: file('site') },
      Again: { path: file('site') },
      Glob: { path: file('site'), exclude: ['*.md', '!keep.md'] },
      Git: { path: file('site'), exclude: ['drafts/'], ignoreMode: cdk.IgnoreMode.GIT },
      Docker: { path: file('site'), exclude: ['**/*.md'], ignoreMode: cdk.IgnoreMode.DOCKER },
      Salted: { path: file('site'), extraHash: 'v2', followSymlinks: cdk.SymlinkFollowMode.ALWAYS },
    };
    for (const [id, props] of Object.entries(assets)) {
      const asset = new Asset(stack, id, props);
      new cdk.CfnOutput(stack, `${id}At`, {
        value: `${asset.s3BucketName} ${asset.s3ObjectKey} ${asset.s3ObjectUrl} ${asset.httpUrl} ${asset.assetHash}`,
      });
    }
    const plain = new DockerImageAsset(stack, 'Image', { directory: file('image') });
    const tuned = new DockerImageAsset(stack, 'Tuned', {
      directory: file('image'),
      file: 'Other.Dockerfile',
      buildArgs: { B: '2', A: '1' },
      target: 'final',
      platform: Platform.LINUX_ARM64,
      exclude: ['run.txt'],
      extraHash: 'v2',
    });
    new cdk.CfnOutput(stack, 'Images', { value: `${plain.imageUri} ${tuned.imageUri} ${tuned.assetHash}` });
  }
};
