//! The metrics of instances and clusters.

use super::{DatabaseClusterRef, DatabaseInstanceRef};
use crate::metrics::metrics;

metrics! { DatabaseInstanceRef, "AWS/RDS", |it| [("DBInstanceIdentifier", it.identifier())];
    /// The percentage of its CPU that is in use.
    metric_cpu_utilization: "CPUUtilization", Average;
    /// Its open connections.
    metric_database_connections: "DatabaseConnections", Average;
    /// The free bytes of its volume.
    metric_free_storage_space: "FreeStorageSpace", Average;
    /// The bytes of memory that are available.
    metric_freeable_memory: "FreeableMemory", Average;
    /// The reads of its volume in a second.
    metric_read_iops: "ReadIOPS", Average;
    /// The writes to its volume in a second.
    metric_write_iops: "WriteIOPS", Average;
}

metrics! { DatabaseClusterRef, "AWS/RDS", |it| [("DBClusterIdentifier", it.identifier())];
    /// The percentage of its CPU that is in use.
    metric_cpu_utilization: "CPUUtilization", Average;
    /// Its open connections.
    metric_database_connections: "DatabaseConnections", Average;
    /// Its deadlocks in a second.
    metric_deadlocks: "Deadlocks", Average;
    /// The bytes of memory that are available.
    metric_freeable_memory: "FreeableMemory", Average;
    /// The free bytes for temporary tables and logs.
    metric_free_local_storage: "FreeLocalStorage", Average;
    /// The bytes of its storage.
    metric_volume_bytes_used: "VolumeBytesUsed", Average;
    /// The reads of its storage that are paid for.
    metric_volume_read_iops: "VolumeReadIOPs", Average;
    /// The writes to its storage that are paid for.
    metric_volume_write_iops: "VolumeWriteIOPs", Average;
    /// The capacity units of its serverless instances.
    metric_serverless_database_capacity: "ServerlessDatabaseCapacity", Average;
    /// Those units, as a percentage of the most that they may have.
    metric_acu_utilization: "ACUUtilization", Average;
}
