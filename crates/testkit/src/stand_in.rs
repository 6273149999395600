//! What stands in front of every emulator, and refuses what AWS would refuse.
//!
//! | Step | Module |
//! |---|---|
//! | The request is read as a [`Call`], by its service's model | [`model`], [`input`] |
//! | Its parameters are held to the model's limits | [`limits`] |
//! | If a role signed it, the role's policies must allow it | [`access`], [`roles`], [`policy`] |
//! | It is forwarded and the reply is mended, or it is answered here | [`cloudformation`] |
//!
//! To add a call that the emulator lacks, give it an arm in its service's module. The first three
//! steps already cover every operation that botocore knows.

mod access;
mod cloudformation;
mod input;
mod limits;
mod model;
mod policy;
mod roles;

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use serde_json::Value;

use self::model::Model;
use self::roles::Role;
use crate::server::lock;
use crate::{ACCOUNT, Client, Relay, Request, Response, Verdict};

pub(crate) struct StandIn {
    relay: Relay,
    state: Arc<State>,
}

struct State {
    emulator_url: String,
    /// The assumed roles, by the access key that STS gave for each.
    sessions: Mutex<HashMap<String, Arc<Role>>>,
    refusals: Mutex<Vec<String>>,
}

/// A request, understood.
struct Call<'a> {
    request: &'a Request,
    /// The operation's name in the service's model.
    operation: &'a str,
    /// The parameters, named and nested as in the model, whatever the protocol.
    input: Value,
    /// The caller's account.
    account: &'a str,
}

impl StandIn {
    pub(crate) fn start(emulator_url: &str) -> Self {
        let state = Arc::new(State {
            emulator_url: emulator_url.to_owned(),
            sessions: Mutex::default(),
            refusals: Mutex::default(),
        });
        let (relay, shared) = (Relay::without_log(emulator_url), Arc::clone(&state));
        relay.set_hook(move |request| shared.decide(request));
        Self { relay, state }
    }

    pub(crate) fn url(&self) -> &str {
        self.relay.url()
    }

    pub(crate) fn refusals(&self) -> Vec<String> {
        lock(&self.state.refusals).clone()
    }
}

impl State {
    fn decide(self: &Arc<Self>, request: &Request) -> Verdict {
        // What is left is no AWS call: the image registry, or a function's answer to a stack.
        let Some(model) = Model::of(request.service()) else { return Verdict::Pass };
        let Some(operation) = model.operation(request) else { return Verdict::Pass };
        let key = request.access_key();
        let role = lock(&self.sessions).get(key).cloned();
        // The emulator takes a key of twelve digits for that account's own.
        let is_account = key.len() == 12 && key.bytes().all(|byte| byte.is_ascii_digit());
        let own_account = if is_account { key } else { ACCOUNT };
        let call = Call {
            request,
            operation: &operation.name,
            input: input::read(model, operation, request),
            account: role.as_ref().map_or(own_account, |role| &role.account),
        };

        if let Some(problem) = limits::check(model, operation, &call.input) {
            return self.refuse(&call, 400, model.validation_code(), &problem);
        }
        if let Some(denial) = role.as_ref().and_then(|role| access::check(role, &call)) {
            return self.refuse(&call, 403, model.denial_code(), &denial);
        }
        match (request.service(), call.operation) {
            ("sts", "AssumeRole") => self.open_session(&call),
            ("cloudformation", _) => cloudformation::answer(&call),
            _ => Verdict::Pass,
        }
    }

    fn refuse(&self, call: &Call<'_>, status: u16, code: &str, message: &str) -> Verdict {
        lock(&self.refusals).push(format!("{}: {code}: {message}", call.operation));
        Verdict::Reply(Response::error(call.request, status, code, message))
    }

    /// The session keeps the policies that the role has at this moment.
    fn open_session(self: &Arc<Self>, call: &Call<'_>) -> Verdict {
        let (state, arn) = (Arc::clone(self), call.text("RoleArn").to_owned());
        let region = call.request.region().to_owned();
        Verdict::rewrite(move |reply| {
            if let Some(key) = reply.value()["Credentials"]["AccessKeyId"].as_str() {
                let account = arn.split(':').nth(4).unwrap_or_default();
                let iam = Client::new(&state.emulator_url, account, &region);
                let role = Arc::new(Role::read(&iam, &arn, account));
                lock(&state.sessions).insert(key.to_owned(), role);
            }
            reply
        })
    }
}

/// AWS's answer to a request whose parameters break its service's model. It is for a script that
/// answers in the emulator's place, so that the stand-in never sees the request.
pub fn refuse_if_invalid(request: &Request) -> Option<Response> {
    let model = Model::of(request.service())?;
    let operation = model.operation(request)?;
    let problem = limits::check(model, operation, &input::read(model, operation, request))?;
    Some(Response::error(request, 400, model.validation_code(), &problem))
}

impl Call<'_> {
    /// A parameter that is text; empty if it was not given.
    fn text(&self, name: &str) -> &str {
        self.input[name].as_str().unwrap_or_default()
    }
}
