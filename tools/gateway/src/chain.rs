//! One chain's path: POST for calls, and a WebSocket upgrade for subscriptions.

use crate::{
    policy::{Layer, Refusal, Route},
    request, socket,
};
use axum::{
    body::{Body, Bytes},
    extract::{rejection::BytesRejection, DefaultBodyLimit, State, WebSocketUpgrade},
    http::{header::CONTENT_TYPE, Request, StatusCode, Uri},
    response::{IntoResponse, Response},
    routing::{post, MethodRouter},
};
use hyper_util::{
    client::legacy::{connect::HttpConnector, Client},
    rt::TokioExecutor,
};
use std::{fmt::Display, sync::Arc};

const JSON: &str = "application/json";

struct Chain {
    layer: Layer,
    http_url: Uri,
    socket_url: Uri,
    client: Client<HttpConnector, String>,
}

pub fn route(layer: Layer, http_url: &Uri, socket_url: &Uri) -> MethodRouter {
    let mut connector = HttpConnector::new();
    connector.set_nodelay(true);
    let client = Client::builder(TokioExecutor::new()).build(connector);
    let chain = Chain { layer, http_url: http_url.clone(), socket_url: socket_url.clone(), client };
    post(call)
        .get(subscribe)
        .layer(DefaultBodyLimit::max(request::MAX_BYTES))
        .with_state(Arc::new(chain))
}

async fn call(State(chain): State<Arc<Chain>>, body: Result<Bytes, BytesRejection>) -> Response {
    let body = match body {
        Ok(body) => body,
        Err(rejection) => {
            let reason = format!("a request must arrive whole, in {} bytes", request::MAX_BYTES);
            return refuse(rejection.status(), b"", Refusal::new(Refusal::INVALID_REQUEST, reason));
        }
    };
    let admitted = match request::admit(Route::Http(chain.layer), &body) {
        Ok(admitted) => admitted,
        // JSON-RPC clients read an error's message only from a 200.
        Err(refusal) => return refuse(StatusCode::OK, &body, refusal),
    };
    let upstream = Request::post(&chain.http_url).header(CONTENT_TYPE, JSON).body(admitted);
    match chain.client.request(upstream.expect("its parts are valid")).await {
        Ok(answer) => {
            (answer.status(), [(CONTENT_TYPE, JSON)], Body::new(answer.into_body())).into_response()
        }
        Err(error) => chain.unreachable(&body, error),
    }
}

async fn subscribe(State(chain): State<Arc<Chain>>, upgrade: WebSocketUpgrade) -> Response {
    let no_delay = true;
    // Connected first, so that a client never sees a socket open to a chain that is down.
    match tokio_tungstenite::connect_async_with_config(&chain.socket_url, None, no_delay).await {
        Ok((upstream, _)) => upgrade
            .max_frame_size(request::MAX_BYTES)
            .max_message_size(request::MAX_BYTES)
            .on_upgrade(|client| socket::relay(client, upstream)),
        Err(error) => chain.unreachable(b"", error),
    }
}

impl Chain {
    fn unreachable(&self, request: &[u8], error: impl Display) -> Response {
        let reason = format!("cannot reach {}: {error}", self.layer);
        refuse(StatusCode::BAD_GATEWAY, request, Refusal::new(Refusal::INTERNAL_ERROR, reason))
    }
}

fn refuse(status: StatusCode, request: &[u8], refusal: Refusal) -> Response {
    (status, [(CONTENT_TYPE, JSON)], request::refuse(request, &refusal)).into_response()
}
