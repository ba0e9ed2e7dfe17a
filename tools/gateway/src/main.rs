//! Serves the page, and both chains' JSON-RPC at `/l1` and `/rollup`, on one port.

mod chain;
mod page;
mod policy;
mod request;
mod socket;

use anyhow::{Context, Result};
use axum::{http::Uri, serve::ListenerExt, Router};
use clap::Parser;
use policy::Layer;
use std::{net::SocketAddr, path::PathBuf};
use tokio::net::TcpListener;

#[derive(Parser)]
#[command(about)]
struct Options {
    #[arg(long, default_value = "127.0.0.1:3000")]
    listen: SocketAddr,
    /// The folder of static files
    #[arg(long)]
    page: PathBuf,
    #[arg(long, required = true, num_args = 2, value_names = ["HTTP_URL", "WS_URL"])]
    l1: Vec<Uri>,
    #[arg(long, required = true, num_args = 2, value_names = ["HTTP_URL", "WS_URL"])]
    rollup: Vec<Uri>,
}

#[tokio::main]
async fn main() -> Result<()> {
    let Options { listen, page, l1, rollup } = Options::parse();
    let routes = Router::new()
        .route("/l1", chain::route(Layer::L1, &l1[0], &l1[1]))
        .route("/rollup", chain::route(Layer::Rollup, &rollup[0], &rollup[1]))
        .merge(page::routes(&page));
    let listener =
        TcpListener::bind(listen).await.with_context(|| format!("cannot listen on {listen}"))?;
    println!("serving http://{}", listener.local_addr()?);
    // Nagle's algorithm would hold small notifications back for tens of milliseconds.
    let listener = listener.tap_io(|connection| drop(connection.set_nodelay(true)));
    Ok(axum::serve(listener, routes).await?)
}
