//! Dividing a VPC's addresses among its subnets. A range that differed from aws-cdk-lib's would
//! replace a deployed subnet.

use std::net::Ipv4Addr;
use std::ops::RangeInclusive;

use crate::{Expr, Scope, intrinsics};

/// The sizes that EC2 allows.
const MASKS: RangeInclusive<u8> = 16..=28;
/// The most ranges that `Fn::Cidr` gives.
const MAX_PARTS: u64 = 256;

#[derive(Clone, Debug)]
pub(super) enum Addresses {
    Range(String),
    Pool { id: Expr<String>, mask: u8 },
}

/// A range whose start is a multiple of its size.
#[derive(Clone, Copy)]
pub(super) struct Block {
    start: u64,
    mask: u8,
}

fn size(mask: u8) -> u64 {
    1 << (32 - mask)
}

impl Block {
    /// The first block of this size that begins at `address` or later.
    fn at_or_after(address: u64, mask: u8) -> Self {
        Self { start: address.next_multiple_of(size(mask)), mask }
    }

    fn end(self) -> u64 {
        self.start + size(self.mask)
    }

    fn parse(scope: &Scope, cidr: &str) -> Option<Self> {
        let (address, mask) = cidr.split_once('/')?;
        let address = u32::from(address.parse::<Ipv4Addr>().ok()?).into();
        let mask = mask.parse().ok().filter(|mask| MASKS.contains(mask))?;
        let block =
            Some(Self::at_or_after(address, mask)).filter(|block| block.end() <= size(0))?;
        if block.start != address {
            scope.warn(format!(
                "{cidr} does not begin at the start of a /{mask}, so the next one is used: {}",
                block.text()
            ));
        }
        Some(block)
    }

    pub fn text(self) -> String {
        format!("{}/{}", Ipv4Addr::from(self.start as u32), self.mask)
    }

    /// Blocks with these masks, one after another. Those without a mask come last, and are as large
    /// as an equal share of the rest allows.
    fn divide(self, masks: &[Option<u8>]) -> Result<Vec<Self>, String> {
        let mut next = self.start;
        let take = |next: &mut u64, mask: u8| {
            if !MASKS.contains(&mask) {
                return Err(format!("a subnet's mask must be from 16 to 28, not {mask}"));
            }
            let block = Self::at_or_after(*next, mask);
            *next = block.end();
            if *next > self.end() { Err(self.too_small(masks.len())) } else { Ok(block) }
        };
        let sized = masks.iter().map(|mask| mask.map(|mask| take(&mut next, mask)).transpose());
        let sized = sized.collect::<Result<Vec<_>, _>>()?;
        let others = sized.iter().filter(|block| block.is_none()).count() as u64;
        let share = (self.end() - next) / others.max(1);
        let mask = MASKS.into_iter().find(|mask| size(*mask) <= share).unwrap_or(*MASKS.end());
        sized.into_iter().map(|block| block.map_or_else(|| take(&mut next, mask), Ok)).collect()
    }

    fn too_small(self, count: usize) -> String {
        format!(
            "the {count} subnets, reserved ones included, do not fit in a /{}; \
             give the VPC a larger range, or the groups larger masks",
            self.mask
        )
    }

    /// This block of a VPC whose start is known only at deployment, and counts as 0 here.
    fn within(self, vpc: &Expr<String>, vpc_mask: u8) -> Expr<String> {
        let (count, index) = (size(vpc_mask) / size(self.mask), self.start / size(self.mask));
        let parent = match count {
            1 => return vpc.clone(),
            ..=MAX_PARTS => vpc.clone(),
            _ => Self { mask: self.mask - 8, ..self }.within(vpc, vpc_mask),
        };
        let parts = intrinsics::cidr(parent, count.min(MAX_PARTS) as u32, (32 - self.mask).into());
        parts.select((index % MAX_PARTS) as usize)
    }
}

impl Addresses {
    /// The VPC's block. After a mistake it is a stand-in, which lets the app run on.
    pub fn block(&self, scope: &Scope) -> Block {
        let block = match self {
            Self::Range(cidr) => Block::parse(scope, cidr),
            Self::Pool { mask, .. } => {
                MASKS.contains(mask).then_some(Block { start: 0, mask: *mask })
            }
        };
        block.unwrap_or_else(|| {
            scope.error(
                "the VPC's range must be a literal such as \"10.0.0.0/16\", with a mask from 16 to 28",
            );
            Block { start: 0, mask: 16 }
        })
    }

    /// The range of each subnet. `cidr` is the VPC's attribute.
    pub fn allocate(
        &self,
        scope: &Scope,
        vpc: Block,
        cidr: &Expr<String>,
        masks: &[Option<u8>],
    ) -> Vec<Expr<String>> {
        let is_pool = matches!(self, Self::Pool { .. });
        if is_pool && masks.contains(&None) {
            scope.error("in a VPC with addresses from IPAM, each subnet group needs a `mask`");
        }
        let blocks = vpc.divide(masks).unwrap_or_else(|problem| {
            scope.error(problem);
            vec![vpc; masks.len()]
        });
        let range =
            |block: Block| if is_pool { block.within(cidr, vpc.mask) } else { block.text().into() };
        blocks.into_iter().map(range).collect()
    }
}
