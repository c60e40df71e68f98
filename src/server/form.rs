//! Reads a posted form.

use std::net::IpAddr;
use std::time::Duration;

use axum::body::Body;
use axum::extract::{FromRequest, Multipart, Request as Incoming};
use http_body_util::BodyExt;
use tokio::time::timeout;

use super::queue::{Held, Supply};
use crate::site::{Lane, MOST_FIELDS, PostedField, Refusal};

/// The terms on which one body is read.
pub(super) struct Intake<'a> {
    pub lane: Lane,
    pub sender: IpAddr,
    pub bytes: &'a Supply,
    /// The longest pause in its arrival.
    pub silence: Duration,
}

impl Intake<'_> {
    /// The fields, and the room that they take.
    pub async fn read(&self, incoming: Incoming) -> Result<(Vec<PostedField>, Held), Refusal> {
        let (head, body) = incoming.into_parts();
        let (body, room) = self.receive(body).await?;
        let fields = fields(Incoming::from_parts(head, Body::from(body))).await;
        Ok((fields.ok_or_else(Refusal::garbled)?, room))
    }

    async fn receive(&self, mut body: Body) -> Result<(Vec<u8>, Held), Refusal> {
        let take = |amount| (self.bytes.try_take(self.sender, amount)).ok_or_else(Refusal::busy);
        let (mut received, mut room) = (Vec::new(), take(0)?);
        while let Some(frame) =
            (timeout(self.silence, body.frame()).await).map_err(|_| Refusal::stalled())?
        {
            let frame = frame.map_err(|_| Refusal::garbled())?;
            let chunk = frame.into_data().unwrap_or_default();
            if received.len() + chunk.len() > self.lane.most_bytes() {
                return Err(Refusal::too_large_for(self.lane));
            }
            for (held, more) in room.iter_mut().zip(take(chunk.len())?) {
                held.merge(more);
            }
            received.extend_from_slice(&chunk);
        }
        Ok((received, room))
    }
}

async fn fields(incoming: Incoming) -> Option<Vec<PostedField>> {
    let mut form = Multipart::from_request(incoming, &()).await.ok()?;
    let mut fields = Vec::new();
    // One too many is enough for the site to refuse.
    while fields.len() <= MOST_FIELDS
        && let Some(field) = form.next_field().await.ok()?
    {
        fields.push(PostedField {
            name: field.name().unwrap_or_default().to_owned(),
            file: field.file_name().unwrap_or_default().to_owned(),
            bytes: field.bytes().await.ok()?.into(),
        });
    }
    Some(fields)
}
