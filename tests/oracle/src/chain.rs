//! What the systems must do with a transaction, without accounts.

use crate::{encode, events};
use rules::{
    args::{parse_move, parse_nothing, parse_seat_action, SeatAction},
    ChainTime, Entry, Input, Joiner, Life, Match, Record, SeatId, Settings, Stage, Status, Table,
    Wallet,
};
use serde_json::{json, Value};
use std::fmt::Debug;

#[derive(Clone, Copy, Debug)]
pub enum System {
    SpawnPlayer,
    MovePlayer,
    MoveMonster,
    EndGame,
}

#[derive(Clone)]
pub struct Transaction {
    /// An index into the wallets. The first is the host.
    pub client: usize,
    pub system: System,
    pub args: String,
}

pub struct Chain {
    pub table: Table,
    pub wallets: Vec<Wallet>,
    /// True milliseconds since the match was created, which no program is told.
    pub elapsed: u32,
    pub trace: Vec<Value>,
    slot_ms: u32,
    records: Vec<Record>,
}

impl Chain {
    pub fn new(settings: Settings, wallets: Vec<Wallet>, slot_ms: u32) -> Self {
        let table = Table::new(settings);
        Self { table, wallets, elapsed: 0, trace: Vec::new(), slot_ms, records: Vec::new() }
    }

    pub fn seat_of(&self, client: usize) -> Option<SeatId> {
        let game = &self.table.game;
        game.seat_ids().find(|id| game.standings[id.index()].wallet == self.wallets[client])
    }

    pub fn send(&mut self, transaction: &Transaction) {
        let (before, time) = (self.table.clone(), self.time());
        let mut line = json!({
            "client": transaction.client,
            "system": name(transaction.system),
            "args": transaction.args,
            "second": time.unix_seconds,
            "slot": time.slot,
        });
        match self.execute(transaction) {
            Ok(entry) => {
                self.records.push(entry.encode());
                line["logged"] =
                    json!([encode(&before.game.input_hash), encode(entry.encode().bytes())]);
                line["events"] = json!(events::between(&before, &entry, &self.table));
            }
            Err(error) => {
                self.table = before;
                line["error"] = error.into();
            }
        }
        let Table { game, monsters, players } = &self.table;
        let player = self.seat_of(transaction.client).map(|seat| players[seat.index()]);
        let player = player.unwrap_or_default();
        let now = { game.live.clock }.advance(game.settings.created_at, time);
        line["isOpen"] = (game.stage(now) <= Stage::Playing).into();
        line["state"] = json!({
            "registry": encode(game),
            "monster": encode(monsters),
            "position": encode(&player.body),
            "state": encode(&player.pace),
            "collected": encode(&player.coins),
        });
        self.trace.push(line);
    }

    /// The match again, from nothing but its settings and its logged records.
    pub fn replay(&self) -> Match {
        let mut table = Table::new(self.table.game.settings);
        for record in &self.records {
            let entry = Entry::decode(record.bytes()).expect("a record decodes");
            table.apply(&entry).expect("a recorded input was accepted");
        }
        table.game
    }

    fn time(&self) -> ChainTime {
        let Settings { seed, created_at, .. } = self.table.game.settings;
        ChainTime {
            unix_seconds: (created_at + self.elapsed / 1000).into(),
            // A rollup's slot numbers start anywhere.
            slot: u64::from(seed) + u64::from(self.elapsed / self.slot_ms),
        }
    }

    fn execute(&mut self, transaction: &Transaction) -> Result<Entry, String> {
        let (input, chain) = (self.input(transaction)?, self.time());
        let game = &mut self.table.game;
        let entry = Entry { time: game.live.clock.advance(game.settings.created_at, chain), input };
        self.table.apply(&entry).map(|()| entry).map_err(name)
    }

    fn input(&self, Transaction { client, system, args }: &Transaction) -> Result<Input, String> {
        let (game, args, seat) = (&self.table.game, args.as_bytes(), self.seat_of(*client));
        let present = match seat {
            None => Err("NotSeated"),
            Some(seat) if game.seat(seat).life == Life::Left => Err("PlayerLeft"),
            Some(seat) => Ok(seat),
        };
        let joiner = |bot| Joiner { wallet: self.wallets[*client], host: *client == 0, bot };
        let input = match system {
            System::MoveMonster => parse_nothing(args).map(|()| Ok(Input::Tick)),
            System::EndGame => parse_nothing(args).map(|()| Ok(Input::End)),
            System::MovePlayer => {
                parse_move(args).map(|steps| present.map(|seat| Input::Move(seat, steps)))
            }
            System::SpawnPlayer => parse_seat_action(args).map(|action| match action {
                SeatAction::Join { .. } if seat.is_some() => Err("AlreadyInUse"),
                SeatAction::Join { bot } => Ok(Input::Join(joiner(bot))),
                SeatAction::Start => present.map(Input::Start),
                SeatAction::Leave => present.map(Input::Leave),
            }),
        }
        .map_err(name)?;
        if game.status == Status::Finished { Err("MatchOver") } else { input }.map_err(String::from)
    }
}

fn name(variant: impl Debug) -> String {
    format!("{variant:?}")
}
