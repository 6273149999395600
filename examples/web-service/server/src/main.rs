//! Counts its visits in Postgres, which the usual `PG*` variables lead to.

use axum::{Router, extract::State, http::StatusCode, routing::get};
use sqlx::postgres::{PgConnectOptions, PgPool};
use tokio::net::TcpListener;
use tokio::signal::unix::{SignalKind, signal};

const CREATE: &str = "CREATE TABLE IF NOT EXISTS visits (number bigserial PRIMARY KEY)";
const VISIT: &str = "INSERT INTO visits DEFAULT VALUES RETURNING number";

async fn visit(State(database): State<PgPool>) -> Result<String, StatusCode> {
    let number: i64 = sqlx::query_scalar(VISIT).fetch_one(&database).await.map_err(|error| {
        eprintln!("cannot count a visit: {error}");
        StatusCode::INTERNAL_SERVER_ERROR
    })?;
    Ok(format!("You are visitor number {number}.\n"))
}

#[tokio::main]
async fn main() -> Result<(), Box<dyn std::error::Error>> {
    let database = PgPool::connect_with(PgConnectOptions::new()).await?;
    sqlx::query(CREATE).execute(&database).await?;

    let routes = Router::new().route("/", get(visit)).route("/health", get(|| async { "ok" }));
    let address = std::env::var("ADDRESS").unwrap_or_else(|_| "127.0.0.1:8080".into());
    // ECS stops a task with this signal.
    let mut stop = signal(SignalKind::terminate())?;
    axum::serve(TcpListener::bind(address).await?, routes.with_state(database))
        .with_graceful_shutdown(async move { stop.recv().await.unwrap_or_default() })
        .await?;
    Ok(())
}
