//! The disks of an instance.

use crate::author::{Validate, setters};
use crate::kms::KeyRef;
use crate::properties::named_values;
use crate::{Expr, Scope};

named_values! {
    /// The kind of an EBS volume.
    pub enum VolumeType {
        /// General-purpose SSD, whose speed is set apart from its size.
        Gp3 = "gp3",
        /// General-purpose SSD, whose speed grows with its size.
        Gp2 = "gp2",
        /// SSD with provisioned IOPS, of the later kind.
        Io2 = "io2",
        /// SSD with provisioned IOPS.
        Io1 = "io1",
        /// Hard disk, for throughput.
        St1 = "st1",
        /// Hard disk, for data that is seldom read.
        Sc1 = "sc1",
        /// Magnetic.
        Standard = "standard",
    }
}

/// A block device mapping, under a device name such as `/dev/xvda`, which is the root device of
/// Amazon Linux.
#[derive(Clone, Debug)]
#[must_use]
pub struct BlockDevice {
    pub(crate) name: String,
    pub(crate) virtual_name: Option<String>,
    pub(crate) is_suppressed: bool,
    pub(crate) snapshot_id: Option<Expr<String>>,
    pub(crate) size_gib: Option<u32>,
    pub(crate) volume_type: Option<VolumeType>,
    pub(crate) iops: Option<u32>,
    pub(crate) throughput_mibps: Option<u32>,
    pub(crate) encrypted: Option<bool>,
    pub(crate) encryption_key: Option<KeyRef>,
    pub(crate) delete_on_termination: Option<bool>,
}

impl BlockDevice {
    fn new(name: String) -> Self {
        Self {
            name,
            virtual_name: None,
            is_suppressed: false,
            snapshot_id: None,
            size_gib: None,
            volume_type: None,
            iops: None,
            throughput_mibps: None,
            encrypted: None,
            encryption_key: None,
            delete_on_termination: None,
        }
    }

    /// A new EBS volume of this size.
    pub fn ebs(name: impl Into<String>, size_gib: u32) -> Self {
        Self::new(name.into()).size_gib(size_gib)
    }

    /// An EBS volume that is restored from this snapshot.
    pub fn snapshot(name: impl Into<String>, snapshot_id: impl Into<Expr<String>>) -> Self {
        Self { snapshot_id: Some(snapshot_id.into()), ..Self::new(name.into()) }
    }

    /// An instance store volume, by its index from 0. It loses its data when the instance stops.
    pub fn ephemeral(name: impl Into<String>, index: u8) -> Self {
        Self { virtual_name: Some(format!("ephemeral{index}")), ..Self::new(name.into()) }
    }

    /// Leaves out the device of this name that the image has.
    pub fn suppressed(self) -> Self {
        Self { is_suppressed: true, ..self }
    }

    setters! {
        /// The volume's size.
        size_gib: u32;
        /// Its kind.
        volume_type: VolumeType;
        /// Its provisioned IOPS, for gp3, io1 and io2.
        iops: u32;
        /// Its throughput, for gp3, from 125 to 2,000. Only a launch template or an Auto Scaling
        /// group can set it.
        throughput_mibps: u32;
        /// Whether it is encrypted.
        encrypted: bool;
        /// The key that encrypts it, in place of the account's default for EBS.
        encryption_key: Handle<KeyRef>;
        /// Whether it is deleted with the instance.
        delete_on_termination: bool;
    }

    pub(crate) fn check(&self, scope: &Scope) {
        use VolumeType::{Gp3, Io1, Io2};
        let name = &self.name;
        let is_tuned = self.size_gib.or(self.iops).or(self.throughput_mibps).is_some()
            || self.encrypted.or(self.delete_on_termination).is_some()
            || self.volume_type.is_some()
            || self.encryption_key.is_some();
        if self.virtual_name.is_some() && is_tuned {
            scope.error(format!("{name} is ephemeral, and takes none of the settings of EBS"));
        }
        match (self.volume_type, self.iops) {
            (Some(Io1 | Io2), None) => {
                scope.error(format!("{name} is io1 or io2, so it needs `iops`"))
            }
            (Some(Io1 | Io2 | Gp3), _) | (_, None) => {}
            _ => scope
                .warn(format!("EC2 ignores the `iops` of {name}, which is not gp3, io1 or io2")),
        }
        if let Some(throughput) = self.throughput_mibps {
            scope.within("the throughput", throughput, 125..=2_000);
            if self.volume_type != Some(Gp3) {
                scope.error(format!("{name} has a throughput, so its `volume_type` must be gp3"));
            }
            if self.iops.is_some_and(|iops| iops / 4 < throughput) {
                scope.error(format!("{name} needs at least 4 IOPS for each MiB/s of throughput"));
            }
        }
    }
}

/// Fills in one of the three generated types for a volume, unless the device is ephemeral.
macro_rules! volume {
    ($device:expr, $empty:expr) => {
        $device.virtual_name.is_none().then(|| {
            $empty
                .delete_on_termination($device.delete_on_termination)
                .encrypted($device.encrypted)
                .iops($device.iops)
                .snapshot_id($device.snapshot_id.as_ref())
                .volume_size($device.size_gib)
                .volume_type($device.volume_type)
        })
    };
}

pub(crate) use volume;
