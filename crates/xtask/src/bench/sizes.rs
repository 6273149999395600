//! How large each job is.

pub struct Sizes {
    /// Of the app that most jobs use.
    pub stacks: usize,
    /// Deployed at once against rate limits.
    pub throttled_stacks: usize,
    pub lookups: usize,
    /// The npm package that is published as an asset.
    pub package: &'static str,
    pub large_asset_mib: usize,
    pub statements: usize,
    /// This and the next two are measured at ten times the size too, as are stacks and lookups.
    pub files: usize,
    pub diff_resources: usize,
    pub app_resources: usize,
}

pub const FULL: Sizes = Sizes {
    stacks: 20,
    throttled_stacks: 50,
    lookups: 30,
    package: "aws-cdk-lib",
    large_asset_mib: 3072,
    statements: 1000,
    files: 2000,
    diff_resources: 50,
    app_resources: 1000,
};

pub const SMALL: Sizes = Sizes {
    stacks: 2,
    throttled_stacks: 20,
    lookups: 3,
    package: "constructs",
    large_asset_mib: 64,
    statements: 20,
    files: 20,
    diff_resources: 5,
    app_resources: 20,
};
