//! A function that counts its calls, and a second stack that may read the counts.

mod hit_counter;

use kumiki_cdk::{iam, lookup, prelude::*};

use hit_counter::HitCounter;

fn main() -> ExitCode {
    App::run(|app| {
        let site = app.add("Site", Stack::new().env(Env::from_cli()));
        let zones = site.lookup(lookup::zones());
        let counter = site.add("Counter", HitCounter { greeting: "Hello" });
        counter.function.set_env("ZONES", zones.join(","));
        site.output("FunctionName", counter.function.name());

        let reports = app.add("Reports", Stack::new().env(Env::from_cli()));
        let this_account = iam::Principal::account(reports.account());
        let analyst = reports.add("Analyst", iam::Role::new(this_account));
        // The table is in the other stack, so these become exports and imports.
        counter.table.grant_read(&analyst);
        reports.output("TableName", counter.table.name());
        Ok(())
    })
}
