use crate::{read_result, refuse};
use replay::{Doubt, Playback, Replay, Verdict};
use rules::{Millis, Player};
use wasm_bindgen::prelude::*;
use zerocopy::IntoBytes;

/// What stands in for a registry that L1 did not give.
#[wasm_bindgen]
#[derive(Clone, Copy)]
pub enum Absence {
    Unreachable,
    NoSuchMatch,
    NotSaved,
}

#[wasm_bindgen]
pub struct Recording(Playback);

#[wasm_bindgen]
impl Recording {
    #[wasm_bindgen(constructor)]
    pub fn new(file: &[u8]) -> Result<Recording, JsError> {
        Ok(Self(Playback::new(Replay::parse(file).map_err(refuse)?)))
    }

    pub fn address(&self) -> String {
        self.0.replay().address().to_string()
    }

    pub fn outcome(&self) -> Vec<u8> {
        self.0.outcome().as_bytes().to_vec()
    }

    pub fn span(&self) -> Vec<u32> {
        self.0.span().map(|time| time.0).to_vec()
    }

    /// Lines: the kind of verdict, its sentence, and then each difference.
    pub fn judge(&self, result: &[u8]) -> Result<String, JsError> {
        Ok(describe(self.0.judge(Ok(&read_result(result)?))))
    }

    /// As `judge`.
    pub fn doubt(&self, absence: Absence) -> String {
        describe(self.0.judge(Err(match absence {
            Absence::Unreachable => Doubt::Unreachable,
            Absence::NoSuchMatch => Doubt::NoSuchMatch,
            Absence::NotSaved => Doubt::NotSaved,
        })))
    }

    /// The methods below give the state at this time.
    pub fn seek(&mut self, time: u32) {
        self.0.seek(Millis(time));
    }

    pub fn game(&self) -> Vec<u8> {
        self.0.table().game.as_bytes().to_vec()
    }

    pub fn monsters(&self) -> Vec<u8> {
        self.0.table().monsters.as_bytes().to_vec()
    }

    pub fn body(&self, seat: usize) -> Option<Vec<u8>> {
        Some(self.player(seat)?.body.as_bytes().to_vec())
    }

    pub fn pace(&self, seat: usize) -> Option<Vec<u8>> {
        Some(self.player(seat)?.pace.as_bytes().to_vec())
    }

    pub fn coins(&self, seat: usize) -> Option<Vec<u8>> {
        Some(self.player(seat)?.coins.as_bytes().to_vec())
    }

    fn player(&self, seat: usize) -> Option<&Player> {
        let table = self.0.table();
        table.players[..table.game.seats().len()].get(seat)
    }
}

fn describe(verdict: Verdict) -> String {
    let kind = match verdict {
        Verdict::Verified => "verified",
        Verdict::Differs(_) => "differs",
        Verdict::Unverified(_) => "unverified",
    };
    format!("{kind}\n{verdict}")
}
