//! `publish-assets`: everything that a deployment uploads, and no deployment.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use anyhow::Result;
use futures_util::FutureExt;
use futures_util::future::join_all;
use indexmap::IndexMap;
use kumiki_assembly::Stack;
use kumiki_publish::{Error, Options, Publisher, Step};

use crate::{Event, Selection, Toolkit};

pub struct Published {
    pub sent: usize,
    pub already_there: usize,
    /// Stacks that share an asset or an environment fail in the same words, which stand here once.
    pub failures: Vec<anyhow::Error>,
}

impl Toolkit {
    pub async fn publish_assets(
        &self,
        selection: Selection<'_>,
        options: Options,
    ) -> Result<Published> {
        self.prepare_aws();
        let assembly = self.synthesize(selection.bundling()).await?;
        let stacks = self.select(&assembly, selection)?;
        self.validate(&assembly, &stacks)?;

        let counts: Arc<[AtomicUsize; 2]> = Arc::default();
        let (host, counting) = (self.host.clone(), counts.clone());
        let on_event = move |event: kumiki_publish::Event| {
            if matches!(event.step, Step::Published(_) | Step::AlreadyPublished) {
                let index = usize::from(event.step == Step::AlreadyPublished);
                counting[index].fetch_add(1, Ordering::Relaxed);
            }
            host.emit(Event::Asset(&event));
        };
        let publisher = Publisher::new(self.aws.clone(), options, Arc::new(on_event));
        let publish = async |stack: &Stack| {
            let environment =
                self.aws.environment(stack.account.as_deref(), stack.region.as_deref());
            publisher.publish(stack, &environment.await?).await
        };
        let _hold = self.interrupt.hold();
        let outcomes = tokio::select! {
            outcomes = join_all(stacks.iter().map(|stack| publish(stack).boxed_local())) => outcomes,
            () = self.interrupt.requested() => vec![Err(Error::Stopped)],
        };
        publisher.abort().await;

        let errors = outcomes.into_iter().filter_map(Result::err).map(anyhow::Error::from);
        let errors: IndexMap<_, _> = errors.map(|error| (format!("{error:#}"), error)).collect();
        let [sent, already_there] = [0, 1].map(|index| counts[index].load(Ordering::Relaxed));
        Ok(Published { sent, already_there, failures: errors.into_values().collect() })
    }
}
