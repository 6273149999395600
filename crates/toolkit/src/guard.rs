//! An interrupt during a deploy: say what goes on in AWS, and leave nothing half-made behind.

use std::pin::Pin;

use kumiki_deploy::{Deployer, Error, Running};

use crate::{Answer, Notice, Question, Toolkit};

impl Toolkit {
    /// Runs a deployer's work, and afterwards removes the change sets and uploads that it left
    /// open. The deployer cannot publish again.
    pub(crate) async fn guarded<T, E: From<Error>>(
        &self,
        deployer: &Deployer,
        work: impl Future<Output = Result<T, E>>,
    ) -> Result<T, E> {
        let _hold = self.interrupt.hold();
        let mut work = Box::pin(work);
        let result = tokio::select! {
            biased;
            () = self.interrupt.requested() => self.interrupted(deployer, work.as_mut()).await,
            result = &mut work => result,
        };
        drop(work);
        Box::pin(deployer.clean_up()).await;
        result
    }

    async fn interrupted<T, E: From<Error>>(
        &self,
        deployer: &Deployer,
        mut work: Pin<&mut impl Future<Output = Result<T, E>>>,
    ) -> Result<T, E> {
        deployer.halt();
        let running = deployer.running();
        running.iter().for_each(|operation| self.notice(Notice::StillRunning(operation)));
        if !running.iter().any(|it| it.ours)
            || !self.interrupt.is_from_keyboard()
            || !self.host.can_ask()
        {
            return Err(Error::Interrupted.into());
        }
        let stay = tokio::select! {
            result = &mut work => return result,
            stay = Box::pin(self.choose(&running)) => stay,
        };
        if stay { work.await } else { Err(Error::Detached.into()) }
    }

    /// Whether to stay and follow the operations to their end.
    async fn choose(&self, running: &[Running]) -> bool {
        let updates: Vec<_> = running.iter().filter(|it| it.can_cancel).collect();
        let answer = self.host.ask(Question::Interrupted { can_cancel: !updates.is_empty() }).await;
        if !matches!(answer, Ok(Answer::Cancel)) {
            return matches!(answer, Ok(Answer::Wait));
        }
        for update in updates {
            match update.cancel().await {
                Ok(()) => self.notice(Notice::Cancelling(update)),
                Err(cause) => self.notice(Notice::NotCancelled { update, cause: &cause }),
            }
        }
        true
    }
}
