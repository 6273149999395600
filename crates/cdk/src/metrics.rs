//! The way for a handle to declare its `metric*` methods.

/// Writes `metric` and a method for each line, all behind the feature `cloudwatch`. The first line
/// is `Handle, "Namespace", |handle| dimensions;`. Each of the others is
/// `method: "MetricName", Statistic`, and then perhaps `, |metric| changed_metric`.
macro_rules! metrics {
    // For a handle that has a `metric` of its own making.
    (@methods $(
        $(#[$doc:meta])*
        $method:ident: $name:literal, $statistic:ident $(, |$metric:ident| $changed:expr)?;
    )*) => {$(
        $(#[$doc])*
        #[doc = ""]
        #[doc = concat!("This is the `", stringify!($statistic), "` of `", $name, "`.")]
        pub fn $method(&self) -> $crate::cloudwatch::Metric {
            let metric = self.metric($name).statistic($crate::cloudwatch::Statistic::$statistic);
            $(let metric = { let $metric = metric; $changed };)?
            metric
        }
    )*};
    (
        $handle:ty, $namespace:expr, |$this:pat_param| $dimensions:expr;
        $($lines:tt)*
    ) => {
        /// Metrics.
        #[cfg(feature = "cloudwatch")]
        impl $handle {
            /// Its metric of this name, as the average over five minutes.
            pub fn metric(&self, name: &str) -> $crate::cloudwatch::Metric {
                let $this = self;
                $crate::cloudwatch::Metric::new($namespace, name)
                    .dimensions($dimensions)
                    .attach_to(self)
            }

            $crate::metrics::metrics!(@methods $($lines)*);
        }
    };
}

pub(crate) use metrics;
