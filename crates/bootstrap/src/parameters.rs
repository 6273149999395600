//! From what the user asked for and what is deployed to the template's parameter values.

use std::collections::BTreeMap;

use serde_json::Value;

use crate::template::{AWS_MANAGED_KEY, DEFAULT_QUALIFIER, variant_of};
use crate::{Boundary, Error, Key, Settings};

/// Parameter values by name.
pub(crate) type Values = BTreeMap<String, String>;

/// Who can do what in an environment once it is bootstrapped.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Access {
    /// Other accounts that may deploy.
    pub deployers: Vec<String>,
    /// Other accounts that may only look up.
    pub readers: Vec<String>,
    /// What CloudFormation deploys with; empty means `AdministratorAccess`.
    pub execution_policies: Vec<String>,
}

impl Settings {
    /// Refuses what is wrong whatever the environment.
    pub fn check(&self) -> Result<(), Error> {
        let mut trusted = self.trust.iter().chain(&self.trust_for_lookup).flatten();
        if let Some(account) = trusted.find(|account| self.untrust.contains(account)) {
            return Err(Error::TrustedAndUntrusted(account.clone()));
        }
        if let Some(qualifier) = self.qualifier.as_ref().filter(|text| !is_name(text, "_-", 10)) {
            return Err(Error::Qualifier(qualifier.clone()));
        }
        match &self.boundary {
            Some(Boundary::Named(name)) if !is_name(name, "_+/=,.@-", 640) => {
                Err(Error::BoundaryName(name.clone()))
            }
            _ => Ok(()),
        }
    }

    /// The qualifier that the stack will have.
    pub(crate) fn qualifier_over<'a>(&'a self, deployed: &'a Values) -> &'a str {
        let kept = deployed.get("Qualifier").filter(|_| self.previous_parameters);
        self.qualifier.as_ref().or(kept).map_or(DEFAULT_QUALIFIER, String::as_str)
    }

    /// A list that is given replaces the deployed one.
    pub(crate) fn access_over(&self, deployed: &Values) -> Result<Access, Error> {
        let list = |given: &Option<Vec<String>>, parameter: &str| {
            let kept = || deployed.get(parameter).map(|text| split_list(text));
            given.clone().or_else(kept).unwrap_or_default()
        };
        let accounts = |given, parameter| {
            let mut accounts: Vec<String> = list(given, parameter);
            accounts.retain(|account| !self.untrust.contains(account));
            accounts
        };
        let access = Access {
            deployers: accounts(&self.trust, "TrustedAccounts"),
            readers: accounts(&self.trust_for_lookup, "TrustedAccountsForLookup"),
            execution_policies: list(&self.execution_policies, "CloudFormationExecutionPolicies"),
        };
        if !access.deployers.is_empty() && access.execution_policies.is_empty() {
            return Err(Error::TrustWithoutPolicies);
        }
        Ok(access)
    }

    /// The values to send. A parameter that is left out keeps its deployed value.
    pub(crate) fn values_over(
        &self,
        deployed: &Values,
        access: &Access,
        boundary: Option<&str>,
    ) -> Result<Values, Error> {
        let joined =
            |given: &Option<Vec<String>>, all: &[String]| given.as_ref().map(|_| all.join(","));
        let switch = |value: Option<bool>| value.map(|value| value.to_string());
        let key = self.key.as_ref().map(|key| match key {
            Key::AwsManaged => AWS_MANAGED_KEY.to_owned(),
            Key::Created => String::new(),
            Key::Existing(id) => id.clone(),
        });
        // Never left to the template's default, which is to create a key: losing the old one
        // would make every published asset unreadable.
        let usual_key = deployed.get("FileAssetsBucketKmsKeyId").map_or(AWS_MANAGED_KEY, |id| id);

        // Each row has the parameter, the value that was asked for, and the value otherwise.
        let rows = [
            // A stack that is overwritten by force must not keep the name of its old variant.
            ("BootstrapVariant", None, Some(variant_of(&self.template).to_owned())),
            ("Qualifier", self.qualifier.clone(), None),
            ("FileAssetsBucketName", self.bucket_name.clone(), None),
            ("FileAssetsBucketKmsKeyId", key, Some(usual_key.to_owned())),
            (
                "PublicAccessBlockConfiguration",
                switch(self.block_public_access),
                switch(Some(true)),
            ),
            ("DenyExternalId", switch(self.deny_external_id), None),
            ("InputPermissionsBoundary", boundary.map(str::to_owned), None),
            ("ApplyPermissionsBoundaryToAllRoles", switch(self.boundary_on_all_roles), None),
            (
                "TrustedAccounts",
                joined(&self.trust, &access.deployers),
                Some(access.deployers.join(",")),
            ),
            (
                "TrustedAccountsForLookup",
                joined(&self.trust_for_lookup, &access.readers),
                Some(access.readers.join(",")),
            ),
            (
                "CloudFormationExecutionPolicies",
                joined(&self.execution_policies, &access.execution_policies),
                Some(access.execution_policies.join(",")),
            ),
        ];
        let mut values = Values::new();
        for (name, asked, otherwise) in rows {
            if declares(&self.template, name) {
                values.extend(asked.or(otherwise).map(|value| (name.to_owned(), value)));
            } else if asked.is_some() {
                return Err(Error::Undeclared(name));
            }
        }
        Ok(values)
    }
}

/// The items of a list as CloudFormation writes one, with commas.
pub fn split_list(text: &str) -> Vec<String> {
    text.split(',').map(str::trim).filter(|item| !item.is_empty()).map(str::to_owned).collect()
}

fn declares(template: &Value, parameter: &str) -> bool {
    !template["Parameters"][parameter].is_null()
}

fn is_name(text: &str, punctuation: &str, longest: usize) -> bool {
    let allowed =
        |character: char| character.is_ascii_alphanumeric() || punctuation.contains(character);
    (1..=longest).contains(&text.len()) && text.chars().all(allowed)
}
