//! Carries one client's WebSocket to a chain, until either side closes.

use crate::{policy::Route, request};
use anyhow::Result;
use axum::extract::ws::{Message, WebSocket};
use futures_util::{SinkExt, StreamExt};
use tokio::net::TcpStream;
use tokio_tungstenite::{tungstenite::Message as ChainMessage, MaybeTlsStream, WebSocketStream};

type ChainSocket = WebSocketStream<MaybeTlsStream<TcpStream>>;

pub async fn relay(mut client: WebSocket, mut chain: ChainSocket) {
    // A broken socket ends the relay just as a closed one does.
    let _ = carry(&mut client, &mut chain).await;
    let _ = tokio::join!(client.close(), chain.close(None));
}

async fn carry(client: &mut WebSocket, chain: &mut ChainSocket) -> Result<()> {
    loop {
        tokio::select! {
            message = client.next() => match message.transpose()? {
                None | Some(Message::Close(_)) => return Ok(()),
                Some(Message::Ping(_) | Message::Pong(_)) => {}
                Some(message) => pass_on(&message.into_data(), client, chain).await?,
            },
            message = chain.next() => match message.transpose()? {
                None | Some(ChainMessage::Close(_)) => return Ok(()),
                Some(ChainMessage::Text(text)) => client.send(Message::text(&*text)).await?,
                Some(_) => {}
            },
        }
    }
}

async fn pass_on(call: &[u8], client: &mut WebSocket, chain: &mut ChainSocket) -> Result<()> {
    match request::admit(Route::Socket, call) {
        Ok(admitted) => chain.send(ChainMessage::text(admitted)).await?,
        Err(refusal) => client.send(Message::text(request::refuse(call, &refusal))).await?,
    }
    Ok(())
}
