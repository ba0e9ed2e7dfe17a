//! The static export of the page.

use axum::{
    http::{header::CACHE_CONTROL, HeaderValue},
    Router,
};
use std::path::Path;
use tower_http::{
    compression::CompressionLayer,
    services::{ServeDir, ServeFile},
    set_header::SetResponseHeaderLayer,
};

pub fn routes(dir: &Path) -> Router {
    // Browsers revalidate every file, so a rebuilt page is never stale.
    let revalidate = HeaderValue::from_static("no-cache");
    Router::new()
        .fallback_service(
            ServeDir::new(dir).not_found_service(ServeFile::new(dir.join("404.html"))),
        )
        .layer(CompressionLayer::new())
        .layer(SetResponseHeaderLayer::overriding(CACHE_CONTROL, revalidate))
}
